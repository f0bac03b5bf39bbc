#include "analysis/route/macro_actions.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace hangtime::routing {
namespace {

constexpr std::array kWays{1, -1, 0};

// Steps for which a jump off a floor is held. Other lengths come from letting go in the air.
constexpr std::array kFewHops{5, 10};
constexpr std::array kManyHops{1, 2, 3, 5, 7, 10, 14};

bool jump_can_vary(const Physics& physics) {
  return physics.jump_cut != 1 || physics.jump_cut_speed != 0 || physics.jump_hold_frames > 0 ||
         physics.release_grav_scale != 1;
}

constexpr Buttons arrows(int x, int y = 0) {
  return Buttons{}.with_x(x).with_y(y);
}

// Whether to try steering with jump down, other than to make a jump.
bool steers_with_jump(const Decision& at) {
  const World& world = at.player.world;
  if (at.player.held.has(Button::jump)) {
    return at.may_stomp || holding_jump_matters(world.motor, at.physics, world.contacts);
  }
  // Holding jump again opens a glide or raises a stomp. Where it would jump, add_jumps() tries it.
  if ((at.may_stomp || at.physics.glide_fall_speed != 0) && world.motor.velocity.y >= 0 &&
      !can_jump(world.motor, at.physics, world.contacts)) {
    return true;
  }
  // It also lowers gravity at the apex of a spring's throw or of a cut jump, so the finest
  // resolution tries that.
  return at.resolution > 1 && at.physics.apex_speed != 0 && !world.contacts.grounded();
}

void add_steering(const Decision& at, std::vector<MacroAction>& actions) {
  const World& world = at.player.world;
  const bool hangs = world.motor.cling == Cling::ledge;
  const bool falls_faster = at.physics.fast_fall_speed != 0 || at.physics.fast_fall_grav_scale != 1;
  const bool down = hangs || world.motor.climbing ||
                    (world.contacts.grounded() && world.contacts.ladder_below) ||
                    (at.resolution > 0 && falls_faster && !world.contacts.grounded() &&
                     world.motor.velocity.y > 0);
  const bool jump = steers_with_jump(at);
  for (const int dir : kWays) {
    if (jump) {
      actions.push_back({arrows(dir).with(Button::jump)});
    }
    actions.push_back({arrows(dir)});
    if (world.contacts.ladder || hangs) {
      actions.push_back({arrows(dir, -1)});
    }
    if (down) {
      actions.push_back({arrows(dir, 1)});
    }
  }
}

// About how long a held jump rises, in steps.
int rising_steps(const Physics& physics) {
  constexpr double kMostRisingSteps = 600;
  const double steps = physics.grav > 0 ? physics.jump_speed / physics.grav : kMostRisingSteps;
  return physics.jump_hold_frames +
         static_cast<int>(std::ceil(std::clamp(steps, 1.0, kMostRisingSteps)));
}

void add_jumps(const Decision& at, std::vector<MacroAction>& actions) {
  const World& world = at.player.world;
  const Motor& motor = world.motor;
  if (!can_jump(motor, at.physics, world.contacts) ||
      (at.resolution == 0 && motor.cling >= Cling::pull_up)) {
    return;
  }
  const bool footed = can_ground_jump(motor, world.contacts);
  for (const int dir : kWays) {
    // With wall jumps off, a climber can only jump while still holding on.
    const Buttons jump =
        arrows(dir).with(Button::jump).with(Button::grab, motor.cling == Cling::wall);
    actions.push_back({jump});
    if (footed && jump_can_vary(at.physics)) {
      for (const int steps : at.resolution == 0 ? std::span<const int>(kFewHops) : kManyHops) {
        actions.push_back({jump, steps});
      }
    }
    if (footed && at.physics.glide_fall_speed != 0) {
      actions.push_back({jump, rising_steps(at.physics)});  // a full jump that does not glide
    }
    if (can_drop(motor, world.contacts)) {
      actions.push_back({arrows(dir, 1).with(Button::jump), 1});
    }
  }
}

// For a move that is started by a press: that press with each direction that could matter.
void add_taps(Button button, const Decision& at, std::vector<MacroAction>& actions) {
  const bool airborne = !at.player.world.contacts.grounded();
  // Keeping jump held through the move lowers gravity at the apex that follows it, or glides on.
  const bool jump =
      at.player.held.has(Button::jump) && airborne &&
      (at.physics.apex_speed != 0 || at.physics.glide_fall_speed != 0 || at.may_stomp);
  for (const int vertical : kWays) {
    const bool aims = is_aimed_vertically(button, at.physics) &&
                      (vertical < 0 || (at.resolution > 0 && airborne));
    for (const int dir : kWays) {
      if (vertical == 0 ? dir != 0 : aims) {
        actions.push_back({arrows(dir, vertical).with(Button::jump, jump).with(button)});
      }
    }
  }
}

// Climbing up, holding still and climbing down. Steering toward the wall goes on over its top.
void add_climbs(const Decision& at, std::vector<MacroAction>& actions) {
  const World& world = at.player.world;
  const Buttons grab = arrows(world.contacts.wall_side).with(Button::grab);
  actions.push_back({grab.with_y(-1)});
  if (world.contacts.grounded()) {
    return;
  }
  // The grab waits for the top of a jump, so the jump must not be cut short before then.
  if (at.player.held.has(Button::jump) && world.motor.jump == Jump::held &&
      world.motor.velocity.y < 0) {
    actions.push_back({grab.with_y(-1).with(Button::jump)});
  }
  actions.push_back({grab});
  actions.push_back({grab.with_y(1)});
}

// For a move that lasts while its button is held: every action so far, again with that button. At
// a wall, only a jump reads the button.
void repeat_while_holding(Button button, const Decision& at, std::vector<MacroAction>& actions) {
  const bool held = at.player.held.has(button);
  const std::size_t count = actions.size();
  for (std::size_t index = 0; index < count; ++index) {
    const MacroAction action = actions[index];
    if (has_footing(at.player.world) || action.buttons.without(at.player.held).has(Button::jump)) {
      actions.push_back({action.buttons.with(button), action.jump_steps});
    } else {
      actions[index].buttons.set(button, held);
    }
  }
}

}  // namespace

void list_actions(const Decision& decision, std::vector<MacroAction>& actions) {
  const PlayerState& player = decision.player;
  const auto works = [&](Button button) {
    return can_use(button, player.world.motor, decision.physics, player.world.contacts);
  };
  actions.clear();
  add_steering(decision, actions);
  if (!player.held.has(Button::jump)) {
    add_jumps(decision, actions);
  }
  if (works(Button::grab)) {
    add_climbs(decision, actions);
  }
  for (const ButtonInfo& info : kButtonTable) {
    if (!is_switched_on(info, decision.physics) || info.button == Button::grab) {
      continue;
    }
    if (!info.reads_hold) {
      if (works(info.button) && !player.held.has(info.button)) {
        add_taps(info.button, decision, actions);
      }
    } else if (works(info.button)) {
      repeat_while_holding(info.button, decision, actions);
    } else if (player.held.has(info.button)) {
      // Letting go would do nothing but add a change of buttons.
      for (MacroAction& action : actions) {
        action.buttons.set(info.button);
      }
    }
  }
}

}  // namespace hangtime::routing
