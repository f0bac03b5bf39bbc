// The motor's rules for horizontal speed: running, sprinting, slopes and moving platforms.
#pragma once

#include "sim/motor.hpp"

namespace hangtime {

// Starts or stops a sprint as its button is held. In flight this isn't called, so a jump keeps it.
void note_sprint(Motor& motor, const Physics& physics, const Input& input, Events& events);

// On landing, removes the speed that the jump took from a moving platform. Otherwise each hop on
// one would be faster than the last.
void give_back_platform_speed(Motor& motor, const Physics& physics, const Contacts& contacts);

// Moves the horizontal velocity toward what `dir` asks for.
void run(Motor& motor, const Physics& physics, double dir, const Contacts& contacts);

// Throws a fast body that has just run over the top of a slope.
void leave_crest(Motor& motor, const Physics& physics, const Contacts& contacts, Events& events);

// Turns a fall onto a slope that is too steep to stand on into a slide down it.
void slip(Motor& motor, const Contacts& contacts, Events& events);

}  // namespace hangtime
