#include "game/animation.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

constexpr int kRunFrames = 4;

// A slide with nothing held keeps the feet still, and pushing off on ice keeps them moving.
Pose pose_of(const Animation& animation, const World& world, const Input& input) {
  if (!world.contacts.grounded()) {
    return world.motor.velocity.y < 0 ? Pose::rise : Pose::fall;
  }
  if (input.dir != 0 && !world.contacts.wall) {
    return static_cast<Pose>(static_cast<int>(Pose::run_1) + static_cast<int>(animation.stride));
  }
  if (animation.steps % 216 >= 208) {
    return Pose::blink;
  }
  return animation.steps / 36 % 2 == 1 ? Pose::idle : Pose::breathe;
}

int count_since(bool happened, int steps) {
  return happened ? 0 : std::min(steps + 1, Animation::kLongAgo);
}

}  // namespace

Animation animate(Animation animation, const World& world, const Input& input) {
  ++animation.steps;
  const double pace = std::clamp(std::abs(world.motor.velocity.x) / 15, 0.1, 0.34);
  animation.stride = std::fmod(animation.stride + pace, kRunFrames);
  animation.pose = pose_of(animation, world, input);
  if (input.dir != 0) {
    animation.faces_left = input.dir < 0;
  }

  animation.since_spring = count_since(world.events.has(Event::spring), animation.since_spring);
  if (animation.since_spring == 0) {
    animation.spring_at = world.body.feet;
  }
  const bool died = world.events.has(Event::die);
  animation.since_respawn =
      count_since(died || world.events.has(Event::respawn), animation.since_respawn);
  if (animation.since_respawn == 0) {
    animation.died = died;
  }
  return animation;
}

}  // namespace hangtime
