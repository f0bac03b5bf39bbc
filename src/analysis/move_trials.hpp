// Trials of the moves that need more than a floor: a ledge, a wall, a slope or a creature. Each
// builds the smallest room that has one. A result is empty if its trial was given up.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace hangtime {

// How far a slope is run along before the speed is read.
constexpr int kSlopeTrialTiles = 10;

// The highest ledge that a held jump from its foot catches, in px, to a thousandth. `speed` is the
// body's at take-off, and `cleared` is a height that the jump gets onto with no grab.
double highest_grab(const Physics& physics, double speed, double cleared);

// The px that the body rises by climbing a wall from its foot until the stamina runs out.
std::optional<double> climb_height(const Physics& physics);

// The horizontal speed after kSlopeTrialTiles of a slope that is entered at top speed, or 0 if the
// body stalls. The slope is of 45°, or the steepest that can be walked if that is less.
std::optional<double> slope_speed(const Physics& physics, bool uphill);

// The px that the body bounces above the back of a creature.
std::optional<double> stomp_height(const Physics& physics, bool holds_jump);

}  // namespace hangtime
