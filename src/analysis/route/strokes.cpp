#include "analysis/route/strokes.hpp"

#include <array>
#include <span>

namespace hangtime::routing {
namespace {

constexpr std::array<std::int8_t, 3> kWays{1, -1, 0};

// Steps for which a jump off a floor is held. Other lengths come from letting go in the air.
constexpr std::array kFewHops{5, 10};
constexpr std::array kManyHops{1, 2, 3, 5, 7, 10, 14};

bool jump_can_vary(const Tuning& tuning) {
  return tuning.jump_cut != 1 || tuning.jump_cut_speed != 0 || tuning.jump_hold_frames > 0 ||
         tuning.release_grav_scale != 1;
}

bool may_dash(const Pose& pose, const Tuning& tuning) {
  const Motor& motor = pose.world.motor;
  return tuning.dash_speed != 0 && !pose.held.dash && !motor.dashing() &&
         motor.dash_wait_left == 0 &&
         (!motor.dash_spent || !tuning.dash_refill_on_landing || pose.world.contacts.grounded());
}

void add_steering(const Pose& pose, const Tuning& tuning, std::size_t grain,
                  std::vector<Stroke>& strokes) {
  const World& world = pose.world;
  const bool falls_faster = tuning.fast_fall_speed != 0 || tuning.fast_fall_grav_scale != 1;
  const bool down =
      world.motor.climbing || (world.contacts.grounded() && world.contacts.ladder_below) ||
      (grain > 0 && falls_faster && !world.contacts.grounded() && world.motor.velocity.y > 0);
  // Held again, jump slows the top of a throw or of a cut jump too.
  const bool jump = pose.held.jump
                        ? jump_helps(world, tuning)
                        : grain > 1 && tuning.apex_speed != 0 && !world.contacts.grounded();
  for (const std::int8_t dir : kWays) {
    if (jump) {
      strokes.push_back({{dir, 0, true}});
    }
    strokes.push_back({{dir}});
    if (world.contacts.ladder) {
      strokes.push_back({{dir, -1}});
    }
    if (down) {
      strokes.push_back({{dir, 1}});
    }
  }
}

void add_jumps(const World& world, const Tuning& tuning, std::size_t grain,
               std::vector<Stroke>& strokes) {
  const Motor& motor = world.motor;
  const bool footed = world.contacts.grounded() || motor.climbing || motor.coyote_left > 0;
  const bool walled =
      tuning.wall_jump_speed != 0 && (world.contacts.wall_side != 0 || motor.wall_left > 0);
  if (!footed && !walled && motor.air_jumps_used >= tuning.air_jumps) {
    return;
  }
  for (const std::int8_t dir : kWays) {
    strokes.push_back({{dir, 0, true}});
    if (footed && jump_can_vary(tuning)) {
      for (const int steps : grain == 0 ? std::span<const int>(kFewHops) : kManyHops) {
        strokes.push_back({{dir, 0, true}, steps});
      }
    }
    if (world.contacts.floor == Floor::one_way || motor.climbing) {
      strokes.push_back({{dir, 1, true}, 1});
    }
  }
}

void add_dashes(const Pose& pose, const Tuning& tuning, std::size_t grain,
                std::vector<Stroke>& strokes) {
  // Jump that is kept down through a dash slows the top of what follows.
  const bool jump = pose.held.jump && tuning.apex_speed != 0 && !pose.world.contacts.grounded();
  for (const std::int8_t vertical : kWays) {
    const bool aims =
        tuning.dash_eight_way && (vertical < 0 || (grain > 0 && !pose.world.contacts.grounded()));
    for (const std::int8_t dir : kWays) {
      if (vertical == 0 ? dir != 0 : aims) {
        strokes.push_back({{dir, vertical, jump, true}});
      }
    }
  }
}

}  // namespace

bool jump_helps(const World& world, const Tuning& tuning) {
  return !world.contacts.grounded() && !world.motor.climbing &&
         (world.motor.velocity.y < tuning.apex_speed ||
          (world.motor.jump == Jump::held && world.motor.hold_left > 0));
}

void list_strokes(const Pose& pose, const Tuning& tuning, std::size_t grain,
                  std::vector<Stroke>& strokes) {
  strokes.clear();
  add_steering(pose, tuning, grain, strokes);
  if (!pose.held.jump) {
    add_jumps(pose.world, tuning, grain, strokes);
  }
  if (may_dash(pose, tuning)) {
    add_dashes(pose, tuning, grain, strokes);
  }
}

}  // namespace hangtime::routing
