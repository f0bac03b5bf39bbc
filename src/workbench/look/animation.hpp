// The player's sprite animation. It follows the simulation and never affects it.
#pragma once

#include <cstdint>

#include "sim/world.hpp"

namespace hangtime {

// The fox has a frame for each. Another character has a clip for each group: see clips.hpp.
enum class Pose : std::uint8_t {
  idle,
  breathe,
  blink,
  run_1,
  run_2,
  run_3,
  run_4,
  rise,
  fall,
  skid,
  slide,
  climb_1,
  climb_2,
  dash,
  sprint_1,
  sprint_2,
  sprint_3,
  sprint_4,
  glide_1,
  glide_2,
  hang_1,
  hang_2,
  heave,
  step_on,
  wall_climb_1,
  wall_climb_2,
  slip_1,
  slip_2,
  soar,
  stomp,
  end
};

struct Animation {
  static constexpr int kLongAgo = 1'000;  // the `since_` counters stop at this many steps

  std::int64_t steps = 0;
  Pose pose = Pose::idle;
  int clip_steps = 0;  // that the pose's clip has played for
  bool faces_left = false;
  double stride = 0;  // position in the run cycle, in sprite frames
  double sink = 0;    // px that the fox is drawn below its box, to stand on a ramp
  int since_throw = kLongAgo;
  Vec2 thrown_at;        // the body's feet when a spring or bumper last threw it
  bool soaring = false;  // still rising from a crest
  int since_stomp = kLongAgo;
  int stomped = kNoId;  // the creature last landed on
  int since_respawn = kLongAgo;
  bool died = false;  // the last respawn was a death
};

Animation animate(Animation animation, const World& world, const Room& room, const Input& input);

}  // namespace hangtime
