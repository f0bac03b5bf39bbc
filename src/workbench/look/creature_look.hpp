// How a patrolling creature is shown. Like the fox's animation, it never affects the simulation.
#pragma once

#include <cstdint>

#include "workbench/look/animation.hpp"

namespace hangtime {

// The frames of the creature sheet, in order.
enum class CreaturePose : std::uint8_t { walk_1, walk_2, walk_3, walk_4, squashed, end };

struct CreatureLook {
  CreaturePose pose = CreaturePose::walk_1;
  bool faces_left = false;
};

CreatureLook look_of_creature(const Room& room, int id, std::int64_t clock, const Animation& fox);

// After a stomp, returns the id of the creature that was landed on.
int creature_under(const World& world, const Room& room);

}  // namespace hangtime
