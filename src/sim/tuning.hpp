// The numbers that make a feel, with their defaults. parameters.cpp describes each one.
#pragma once

namespace hangtime {

constexpr int kStepsPerSecond = 60;

// Speeds are magnitudes. A limit of 0 is off where marked.
struct Tuning {
  double grav = 0.35;       // px/frame²
  double accel = 0.4;       // px/frame²
  double friction = 0.35;   // px/frame²
  double max_speed = 3.5;   // px/frame
  double jump_speed = 6.5;  // px/frame
  double max_fall = 8;      // px/frame
  double jump_cut = 0.45;   // share of the rise that is kept
  int coyote_frames = 6;
  int buffer_frames = 6;

  bool instant_run = false;

  int jump_hold_frames = 0;
  double jump_cut_speed = 0;  // px/frame, 0 is off
  double max_rise = 0;        // px/frame, 0 is off

  double release_grav_scale = 1;
  double fall_grav_scale = 1;
  double apex_speed = 0;  // px/frame, 0 is off
  double apex_grav_scale = 1;

  double spring_speed = 10;  // px/frame
  double body_width = 12;    // px
  double body_height = 14;   // px
  double tile_size = 16;     // px

  bool operator==(const Tuning&) const = default;
};

}  // namespace hangtime
