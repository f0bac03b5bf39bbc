#include "workbench/look/creature_look.hpp"

#include <cmath>
#include <cstddef>
#include <limits>

namespace hangtime {
namespace {

constexpr int kStepsPerWalkFrame = 7;
constexpr int kSquashedSteps = 16;

}  // namespace

CreatureLook look_of_creature(const Room& room, int id, std::int64_t clock, const Animation& fox) {
  const bool faces_left = room.creatures[static_cast<std::size_t>(id)].velocity_at(clock).x < 0;
  if (fox.stomped == id && fox.since_stomp < kSquashedSteps) {
    return {CreaturePose::squashed, faces_left};
  }
  // Adding the id keeps neighbours out of step.
  const auto frame = (clock / kStepsPerWalkFrame + id) % static_cast<int>(CreaturePose::squashed);
  return {static_cast<CreaturePose>(frame), faces_left};
}

int creature_under(const World& world, const Room& room) {
  int nearest = kNoId;
  double least = std::numeric_limits<double>::infinity();
  for (std::size_t id = 0; id < room.creatures.size(); ++id) {
    const Box box = room.creatures[id].at(world.clock).box;
    const Vec2 gap = Vec2{centre_of(box).x, box.top} - world.body.feet;
    if (const double distance = std::hypot(gap.x, gap.y);
        distance < least && !room.creatures[id].spiky) {
      least = distance;
      nearest = static_cast<int>(id);
    }
  }
  return nearest;
}

}  // namespace hangtime
