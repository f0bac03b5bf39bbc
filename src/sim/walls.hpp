// The motor's rules for walls: sliding, sticking, climbing, and hanging from a ledge.
#pragma once

#include "sim/motor.hpp"

namespace hangtime {

// In the air: starts the grace time for a wall jump, and refills what a wall refills.
void note_wall(Motor& motor, const Physics& physics, const Contacts& contacts);

void refill_at_wall(Motor& motor, const Physics& physics);

// Takes hold of a wall or ledge, or lets go.
void update_cling(Motor& motor, const Physics& physics, const Input& input,
                  const Contacts& contacts, Events& events);

// Sets the velocity of a body that clings. It takes the place of running and gravity.
void move_along_wall(Motor& motor, const Physics& physics, const Input& input,
                     const Contacts& contacts, Events& events);

// Slows a fall down a wall, and delays steering away from it.
void slide_on_wall(Motor& motor, const Physics& physics, const Input& input,
                   const Contacts& contacts);

}  // namespace hangtime
