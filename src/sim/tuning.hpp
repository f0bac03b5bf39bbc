// The parameters that set how the game feels, with their defaults. parameter_table.cpp describes
// each parameter.
#pragma once

namespace hangtime {

constexpr int kStepsPerSecond = 60;

// The numbers that decide how the body moves. They are in the pixels of a tile of `tile_size`.
// Speeds are magnitudes, in px/frame. A scale multiplies the value that it is named for.
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): grouped for the reader
struct Movement {
  double grav = 0.35;      // px/frame²
  double accel = 0.4;      // px/frame²
  double friction = 0.35;  // px/frame²
  double max_speed = 3.5;
  double jump_speed = 6.5;
  double max_fall = 8;
  double jump_cut = 0.45;  // share of the rise that is kept
  int coyote_frames = 6;
  int buffer_frames = 6;

  bool instant_run = false;
  double turn_scale = 1;
  double overspeed_scale = 1;
  double air_accel_scale = 1;
  double air_turn_scale = 1;
  double air_friction_scale = 1;
  double air_speed_scale = 1;
  double sprint_speed = 0;    // 0 is off
  double sprint_accel = 0.4;  // px/frame²

  double max_slope = 0;  // rise over run; 0 is off
  double uphill_speed_scale = 1;
  double downhill_speed_scale = 1;
  double slope_pull = 0;          // px/frame²
  double crest_launch_speed = 0;  // 0 is off

  int jump_hold_frames = 0;
  bool ceiling_ends_hold = false;
  double jump_cut_speed = 0;  // 0 is off
  double max_rise = 0;        // 0 is off
  double run_jump_speed = 0;
  double run_jump_grav_scale = 1;
  double jump_boost = 0;

  double release_grav_scale = 1;
  double fall_grav_scale = 1;
  double apex_speed = 0;  // 0 is off
  double apex_grav_scale = 1;

  int air_jumps = 0;
  double air_jump_scale = 1;
  double fast_fall_speed = 0;  // 0 is off
  double fast_fall_grav_scale = 1;
  double glide_fall_speed = 0;  // 0 is off

  double corner_correction = 0;  // px
  double step_up = 0;            // px
  double dash_nudge = 0;         // px
  double crush_nudge = 0;        // px
  double floor_jump_reach = 0;   // px
  bool land_on_slopes = false;

  double wall_slide_speed = 0;  // 0 is off
  double wall_jump_speed = 0;   // 0 is off
  double wall_jump_push = 3.5;
  double wall_jump_reach = 2;  // px
  int wall_grace_frames = 0;
  int wall_lock_frames = 0;
  int wall_stick_frames = 0;
  bool wall_slide_auto = false;
  bool steady_wall_slide = false;
  bool wall_needs_approach = false;
  bool one_wall_climb = true;
  bool wall_refills_air_jumps = false;
  bool wall_refills_dash = false;
  double wall_climb_speed = 0;    // 0 is off
  int wall_stamina_frames = 180;  // 0 is endless

  bool ledge_grab = false;
  double ledge_reach = 4;  // px
  double ledge_rise_speed = 1.5;
  double ledge_climb_speed = 1.5;

  double dash_speed = 0;  // 0 is off
  int dash_frames = 10;
  double dash_end_speed = 3.5;
  int dash_cooldown_frames = 12;
  bool dash_eight_way = false;
  bool dash_refill_on_landing = true;

  double spring_speed = 10;
  double bumper_speed = 7;
  double knock_lift = 4.5;
  int knock_lock_frames = 10;
  double climb_speed = 1.5;
  double ice_grip = 0.12;
  double platform_momentum = 1;
  double stomp_speed = 4.5;
  double stomp_held_speed = 7;

  double body_width = 12;   // px
  double body_height = 14;  // px
  double tile_size = 16;    // px

  bool operator==(const Movement&) const = default;
};

// The top speed on level ground, with or without the sprint button.
constexpr double fastest_run(const Movement& movement) {
  return movement.sprint_speed > movement.max_speed ? movement.sprint_speed : movement.max_speed;
}

// The numbers that change only what is seen, heard and felt. None of them depends on the tile size.
struct Presentation {
  bool juice = true;
  double squash = 1;
  double lean = 1;
  double dust = 1;
  double trail = 1;
  double shake = 1;
  double rumble = 1;
  double sound = 1;

  double camera_dead_zone_x = 0;  // tiles
  double camera_dead_zone_y = 4;  // tiles
  int camera_lag_x_frames = 3;
  int camera_lag_y_frames = 9;
  int camera_look_ahead_frames = 15;
  bool camera_platform_snap = true;
  double camera_zoom = 1;

  bool operator==(const Presentation&) const = default;
};

// All of the parameters, as the panel edits them and a file stores them.
struct Tuning : Movement, Presentation {
  constexpr Tuning() = default;
  constexpr explicit Tuning(const Movement& movement) : Movement(movement) {}

  bool operator==(const Tuning&) const = default;
};

// The movement in the pixels of the room that is being played: all that the step reads. It is a
// type of its own so that an unscaled Tuning can't reach the step. physics_for() makes one.
struct Physics : Movement {
  bool operator==(const Physics&) const = default;
};

}  // namespace hangtime
