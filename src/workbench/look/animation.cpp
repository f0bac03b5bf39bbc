#include "workbench/look/animation.hpp"

#include <algorithm>
#include <cmath>

#include "sim/sweeps.hpp"
#include "workbench/look/art_scale.hpp"
#include "workbench/look/move_looks.hpp"

namespace hangtime {
namespace {

constexpr int kRunFrames = 4;

// The pose follows the input, not the speed. So the feet stay still while coasting, and keep
// running while pushing off on ice.
Pose floor_pose(const Animation& animation, const World& world, const Input& input) {
  if (input.dir * world.motor.velocity.x < 0) {
    return Pose::skid;
  }
  if (input.dir != 0 && !world.contacts.wall) {
    return static_cast<Pose>(static_cast<int>(Pose::run_1) + static_cast<int>(animation.stride));
  }
  if (animation.steps % 216 >= 208) {
    return Pose::blink;
  }
  return animation.steps / 36 % 2 == 1 ? Pose::idle : Pose::breathe;
}

Pose pose_of(const Animation& animation, const World& world, const Input& input, double unit) {
  const MoveLook& look = look_of(world);
  if (look.state == MoveState::grounded) {
    return floor_pose(animation, world, input);
  }
  if (look.state == MoveState::climbing) {
    const bool reaching =
        std::fmod(std::abs(world.body.feet.x + world.body.feet.y) / unit, 24) < 12;
    return reaching ? Pose::climb_1 : Pose::climb_2;
  }
  return look.pose;
}

// A box rests on a ramp by its corner. Returns the gap, in px, between the middle of the box's
// bottom edge and the ground.
double gap_under_middle(const World& world, const Room& room) {
  const Box box = world.body.box();
  const auto near = room.grid.shapes_in(grown(box, world.body.size.x / 16), ShapeKind::solid);
  if (!world.contacts.grounded() || std::ranges::none_of(near, &Shape::is_ramp)) {
    return 0;
  }
  Body middle{world.body.feet, {world.body.size.x / 4, world.body.size.y}};
  Contacts below;
  sweep_down(middle, {room, world.clock}, world.body.size.x, false, below);
  return below.grounded() ? middle.feet.y - box.bottom : 0;
}

int count_since(bool happened, int steps) {
  return happened ? 0 : std::min(steps + 1, Animation::kLongAgo);
}

}  // namespace

Animation animate(Animation animation, const World& world, const Room& room, const Input& input) {
  ++animation.steps;
  const double unit = art_pixel(room.tile_size);
  const double pace = std::clamp(std::abs(world.motor.velocity.x) / unit / 15, 0.1, 0.34);
  animation.stride = std::fmod(animation.stride + pace, kRunFrames);
  animation.pose = pose_of(animation, world, input, unit);
  animation.sink = std::lerp(animation.sink, gap_under_middle(world, room), 0.6);

  const Events events = world.events;
  const double heading = heading_of(world.motor);
  animation.faces_left = heading == 0 ? animation.faces_left : heading < 0;
  animation.since_throw =
      count_since(events.has(Event::spring) || events.has(Event::bumper), animation.since_throw);
  if (animation.since_throw == 0) {
    animation.thrown_at = world.body.feet;
  }
  const bool died = events.has(Event::die);
  animation.since_respawn =
      count_since(died || events.has(Event::respawn), animation.since_respawn);
  if (animation.since_respawn == 0) {
    animation.died = died;
  }
  return animation;
}

}  // namespace hangtime
