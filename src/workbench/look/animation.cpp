#include "workbench/look/animation.hpp"

#include <algorithm>
#include <cmath>

#include "sim/sweeps.hpp"
#include "workbench/look/art_scale.hpp"
#include "workbench/look/clips.hpp"
#include "workbench/look/creature_look.hpp"
#include "workbench/look/move_looks.hpp"

namespace hangtime {
namespace {

constexpr int kRunFrames = 4;
constexpr int kStompPoseSteps = 10;

Pose frame_of(Pose first, std::int64_t frame) {
  return static_cast<Pose>(static_cast<int>(first) + frame);
}

// The pose follows the input, not the speed. So the feet stay still while coasting, and keep
// running while pushing off on ice.
Pose floor_pose(const Animation& animation, const World& world, const Input& input) {
  if (input.dir * world.motor.velocity.x < 0) {
    return Pose::skid;
  }
  if (input.dir != 0 && !world.contacts.wall) {
    return frame_of(world.motor.sprinting ? Pose::sprint_1 : Pose::run_1,
                    static_cast<int>(animation.stride));
  }
  if (animation.steps % 216 >= 208) {
    return Pose::blink;
  }
  return animation.steps / 36 % 2 == 1 ? Pose::idle : Pose::breathe;
}

Pose pose_of(const Animation& animation, const World& world, const Input& input, double unit) {
  const MoveLook& look = look_of(world);
  const auto alternating = [&](int steps) {
    return frame_of(look.pose, animation.steps / steps % 2);
  };
  if (world.motor.cling == Cling::step_on) {  // the feet may be down already
    return Pose::step_on;
  }
  switch (look.state) {
    case MoveState::grounded:
      return floor_pose(animation, world, input);
    case MoveState::climbing:
      return std::fmod(std::abs(world.body.feet.x + world.body.feet.y) / unit, 24) < 12
                 ? Pose::climb_1
                 : Pose::climb_2;
    case MoveState::wall_climbing:  // by the input, as the wall itself may be moving
      return input.held.y() != 0 ? alternating(7) : look.pose;
    case MoveState::hanging:
      return alternating(30);
    case MoveState::gliding:
      return alternating(12);
    case MoveState::slipping:
      return alternating(5);
    case MoveState::coyote:
    case MoveState::rising:
      return animation.since_stomp < kStompPoseSteps ? Pose::stomp
             : animation.soaring                     ? Pose::soar
                                                     : look.pose;
    default:
      return look.pose;
  }
}

// A box rests on a ramp by its corner. Returns the gap, in px, between the middle of the box's
// bottom edge and the ground.
double gap_under_middle(const World& world, const Room& room) {
  const Box box = world.body.box();
  const auto near = room.grid.shapes_in(grown(box, world.body.size.x / 16), ShapeKind::solid);
  const bool rests = world.contacts.grounded() || world.contacts.steep;
  if (!rests || std::ranges::none_of(near, &Shape::is_ramp)) {
    return 0;
  }
  Body middle{world.body.feet, {world.body.size.x / 4, world.body.size.y}};
  Contacts below;
  sweep_down(middle, {room, world.clock}, world.body.size.x, false, below);
  if (world.contacts.steep) {
    // The whole gap would put the fox's head into a slope this steep.
    return std::min(middle.feet.y - box.bottom, world.body.size.y / 2);
  }
  return below.grounded() ? middle.feet.y - box.bottom : 0;
}

// A climber who has stopped holds the frame. A jump in the air starts its clip again.
int clip_steps_at(Pose pose, const Animation& before, const World& world, const Input& input) {
  constexpr int kLongestClip = 1 << 30;
  const Clip clip = clip_of(pose);
  if (clip != clip_of(before.pose) || world.events.has(Event::jump)) {
    return 0;
  }
  const bool rests =
      input.held.y() == 0 && (clip == Clip::wall_climb || (clip == Clip::climb && input.dir == 0));
  return (before.clip_steps + (rests ? 0 : 1)) % kLongestClip;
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
  const Events events = world.events;
  animation.soaring = (animation.soaring || events.has(Event::crest)) &&
                      world.motor.velocity.y < 0 && !events.has(Event::jump);
  animation.since_stomp = count_since(events.has(Event::stomp), animation.since_stomp);
  if (animation.since_stomp == 0) {
    animation.stomped = creature_under(world, room);
  }
  const Pose pose = pose_of(animation, world, input, unit);
  animation.clip_steps = clip_steps_at(pose, animation, world, input);
  animation.pose = pose;
  animation.sink = std::lerp(animation.sink, gap_under_middle(world, room), 0.6);

  const double heading = world.motor.slipping ? world.contacts.slope : heading_of(world.motor);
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
