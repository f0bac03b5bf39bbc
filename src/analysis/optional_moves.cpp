#include "analysis/optional_moves.hpp"

#include <algorithm>

namespace hangtime {
namespace {

// clang-format off
constexpr auto kOptionalMoves = std::to_array<OptionalMove>({
  {"Sprint", "Run faster while a button of its own is held. A jump keeps the speed.",
   {"sprint_speed"}, {"sprint_accel"},
   [](Movement& m) { m.sprint_speed = 1.5 * m.max_speed; m.sprint_accel = 0.75 * m.accel; }},
  {"Dash", "A short, straight burst of speed, on a button of its own.",
   {"dash_speed"},
   {"dash_frames", "dash_end_speed", "dash_cooldown_frames", "dash_eight_way",
    "dash_refill_on_landing"},
   [](Movement& m) { m.dash_speed = 2.2 * m.max_speed; m.dash_end_speed = m.max_speed; }},
  {"Slope physics", "Run slower uphill and faster downhill, fly off crests, and slide down cliffs.",
   {"max_slope", "uphill_speed_scale", "downhill_speed_scale", "slope_pull", "crest_launch_speed"},
   {},
   [](Movement& m) {
     m.max_slope = 1.5;
     m.uphill_speed_scale = 0.75;
     m.downhill_speed_scale = 1.25;
     m.slope_pull = 0.25 * std::min(m.accel, m.grav);
     m.crest_launch_speed = 1.05 * m.max_speed;
   }},

  {"Air jump", "Jump again in mid-air: a double jump, or more.",
   {"air_jumps"}, {"air_jump_scale"},
   [](Movement& m) { m.air_jumps = 1; m.air_jump_scale = 0.9; }, true},
  {"Glide", "Hold jump to fall slowly.",
   {"glide_fall_speed"}, {},
   [](Movement& m) { m.glide_fall_speed = 0.15 * std::min(m.jump_speed, m.max_fall); }},
  {"Fast fall", "Hold down to drop faster.",
   {"fast_fall_speed", "fast_fall_grav_scale"}, {},
   [](Movement& m) { m.fast_fall_speed = 1.5 * m.max_fall; m.fast_fall_grav_scale = 1.5; }},
  {"Hang time", "Less gravity at the top of a held jump, for a moment to aim the landing.",
   {"apex_speed"}, {"apex_grav_scale"},
   [](Movement& m) { m.apex_speed = 0.17 * m.jump_speed; m.apex_grav_scale = 0.5; }},

  {"Wall slide", "Fall slowly while pushing against a wall.",
   {"wall_slide_speed"}, {"wall_slide_auto", "steady_wall_slide"},
   [](Movement& m) { m.wall_slide_speed = 0.22 * m.jump_speed; }, true},
  {"Wall jump", "Jump up and away from a wall.",
   {"wall_jump_speed"},
   {"wall_jump_push", "wall_jump_reach", "wall_grace_frames", "wall_lock_frames",
    "wall_stick_frames", "one_wall_climb", "wall_needs_approach"},
   [](Movement& m) {
     m.wall_jump_speed = 0.95 * m.jump_speed;
     m.wall_jump_push = m.max_speed;
     m.wall_jump_reach = m.tile_size / 4;
     m.wall_grace_frames = 6;
     m.wall_lock_frames = 10;
   }},
  {"Wall climb", "Hold grab to cling to a wall, and climb it for as long as the stamina lasts.",
   {"wall_climb_speed"}, {"wall_stamina_frames"},
   [](Movement& m) { m.wall_climb_speed = m.tile_size / 16; m.wall_stamina_frames = 120; }},
  {"Wall refill", "Touching a wall gives back the air jumps, the dash or both.",
   {"wall_refills_air_jumps", "wall_refills_dash"}, {},
   [](Movement& m) { m.wall_refills_air_jumps = m.wall_refills_dash = true; }},
  {"Ledge grab", "Push toward a ledge to hang from it. Then climb up, jump or let go.",
   {"ledge_grab"}, {"ledge_reach", "ledge_rise_speed", "ledge_climb_speed"},
   [](Movement& m) {
     m.ledge_grab = true;
     m.ledge_reach = m.tile_size / 4;
     m.ledge_rise_speed = 0.23 * m.jump_speed;
     m.ledge_climb_speed = 0.094 * m.tile_size;
   }},

  {"Corner correction", "A jump that only clips a ceiling's corner is nudged round it.",
   {"corner_correction"}, {},
   [](Movement& m) { m.corner_correction = m.body_width / 2; }, true},
  {"Step-up", "A body that only just misses a ledge is lifted onto it.",
   {"step_up"}, {},
   [](Movement& m) { m.step_up = m.tile_size / 4; }},
});
// clang-format on

bool is_switch_of(const OptionalMove& move, const Parameter& parameter) {
  return std::ranges::count(move.switch_keys, parameter.key) > 0;
}

// A default may or may not have been rescaled with the rest of the tuning.
bool is_at_default(const Tuning& tuning, const Parameter& parameter) {
  const double value = value_of(tuning, parameter);
  return value == value_of({}, parameter) ||
         value == value_of(scaled_to_tile({}, tuning.tile_size), parameter);
}

double suggested_value(const Tuning& suggested, const Parameter& parameter) {
  const double value = on_notch(value_of(suggested, parameter) / parameter.notch, parameter);
  return std::clamp(value, parameter.limits.min, parameter.limits.max);
}

}  // namespace

bool OptionalMove::has(const Parameter& parameter) const {
  return is_switch_of(*this, parameter) || std::ranges::count(other_keys, parameter.key) > 0;
}

bool OptionalMove::is_on(const Tuning& tuning) const {
  return with_move_off(tuning, *this) != tuning;
}

std::span<const OptionalMove> optional_moves() {
  return kOptionalMoves;
}

Tuning with_move_off(Tuning tuning, const OptionalMove& move) {
  for (const std::string_view key : move.switch_keys) {
    if (const Parameter* parameter = find_parameter(key)) {
      set_value(tuning, *parameter, value_of({}, *parameter));
    }
  }
  return tuning;
}

Tuning with_move_on(Tuning tuning, const OptionalMove& move, const Tuning& earlier) {
  const Tuning before = scaled_to_tile(earlier, tuning.tile_size);
  const bool was_on = move.is_on(before) && is_within_limits(before);
  Tuning suggested = tuning;
  move.suggest(suggested);
  for (const Parameter& parameter : parameters()) {
    if (is_switch_of(move, parameter)) {
      set_value(tuning, parameter,
                was_on ? value_of(before, parameter)
                       : std::max(suggested_value(suggested, parameter), parameter.notch));
    } else if (!was_on && move.has(parameter) && is_at_default(tuning, parameter)) {
      set_value(tuning, parameter, suggested_value(suggested, parameter));
    }
  }
  return tuning;
}

}  // namespace hangtime
