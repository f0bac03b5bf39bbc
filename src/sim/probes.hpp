// Finds the contacts that a sweep does not report, by looking around a body that has moved.
#pragma once

#include "sim/contacts.hpp"
#include "sim/nearby.hpp"
#include "sim/surfaces.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

// Sets the ladder fields. Exactly between two ladders, it takes the one that the body faces.
void find_ladder(const Body& body, const Room& room, int facing, Contacts& contacts);

// Sets the gap to the wall on `contacts.wall_side`, and the wall's velocity. Returns the body moved
// flush with that wall.
Body inspect_wall(const Body& body, const Nearby& nearby, const Physics& physics,
                  Contacts& contacts);
Body inspect_wall(const Body& body, const Surfaces& surfaces, const Physics& physics,
                  Contacts& contacts);

// Sets the ledge fields, for the body that inspect_wall() returned. `vy` is how far it has just
// fallen, so that no speed falls past a ledge.
void find_ledge(const Body& flush, const Surfaces& surfaces, const Physics& physics, double vy,
                Contacts& contacts);

// For a body on a slope above `max_slope`: replaces its floor with `steep`, unless it is wedged.
void lose_footing(const Body& body, const Surfaces& surfaces, const Physics& physics,
                  Contacts& contacts);

// Whether the body would touch a hazard in `area`.
bool has_hazard(const Room& room, const Box& area);

// Sets `hopped` and `floor_velocity` if the body is above this mover.
void find_platform_below(const Body& body, const Surfaces& surfaces, int mover, Contacts& contacts);

}  // namespace hangtime
