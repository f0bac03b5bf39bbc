#include "analysis/route/macro_actions.hpp"

#include <array>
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

void add_steering(const PlayerState& player, const Physics& physics, std::size_t resolution,
                  std::vector<MacroAction>& actions) {
  const World& world = player.world;
  const bool falls_faster = physics.fast_fall_speed != 0 || physics.fast_fall_grav_scale != 1;
  const bool down =
      world.motor.climbing || (world.contacts.grounded() && world.contacts.ladder_below) ||
      (resolution > 0 && falls_faster && !world.contacts.grounded() && world.motor.velocity.y > 0);
  // Holding jump again also lowers gravity at the apex of a spring's throw or of a cut jump, so the
  // finest resolution tries that.
  const bool jump = player.held.has(Button::jump)
                        ? holding_jump_matters(world.motor, physics, world.contacts)
                        : resolution > 1 && physics.apex_speed != 0 && !world.contacts.grounded();
  for (const int dir : kWays) {
    if (jump) {
      actions.push_back({arrows(dir).with(Button::jump)});
    }
    actions.push_back({arrows(dir)});
    if (world.contacts.ladder) {
      actions.push_back({arrows(dir, -1)});
    }
    if (down) {
      actions.push_back({arrows(dir, 1)});
    }
  }
}

void add_jumps(const World& world, const Physics& physics, std::size_t resolution,
               std::vector<MacroAction>& actions) {
  const Motor& motor = world.motor;
  const bool footed = can_ground_jump(motor, world.contacts);
  if (!can_jump(motor, physics, world.contacts)) {
    return;
  }
  for (const int dir : kWays) {
    actions.push_back({arrows(dir).with(Button::jump)});
    if (footed && jump_can_vary(physics)) {
      for (const int steps : resolution == 0 ? std::span<const int>(kFewHops) : kManyHops) {
        actions.push_back({arrows(dir).with(Button::jump), steps});
      }
    }
    if (can_drop(motor, world.contacts)) {
      actions.push_back({arrows(dir, 1).with(Button::jump), 1});
    }
  }
}

// For a move that is started by a press: that press with each direction that could matter.
void add_taps(Button button, const PlayerState& player, const Physics& physics,
              std::size_t resolution, std::vector<MacroAction>& actions) {
  // Keeping jump held through the move lowers gravity at the apex that follows it.
  const bool jump =
      player.held.has(Button::jump) && physics.apex_speed != 0 && !player.world.contacts.grounded();
  for (const int vertical : kWays) {
    const bool aims = is_aimed_vertically(button, physics) &&
                      (vertical < 0 || (resolution > 0 && !player.world.contacts.grounded()));
    for (const int dir : kWays) {
      if (vertical == 0 ? dir != 0 : aims) {
        actions.push_back({arrows(dir, vertical).with(Button::jump, jump).with(button)});
      }
    }
  }
}

// For a move that lasts while its button is held: every action so far, again with that button.
void repeat_while_holding(Button button, std::vector<MacroAction>& actions) {
  const std::size_t count = actions.size();
  for (std::size_t index = 0; index < count; ++index) {
    actions.push_back({actions[index].buttons.with(button), actions[index].jump_steps});
  }
}

}  // namespace

void list_actions(const PlayerState& player, const Physics& physics, std::size_t resolution,
                  std::vector<MacroAction>& actions) {
  actions.clear();
  add_steering(player, physics, resolution, actions);
  if (!player.held.has(Button::jump)) {
    add_jumps(player.world, physics, resolution, actions);
  }
  for (const ButtonInfo& info : kButtonTable) {
    if (!is_switched_on(info, physics) ||
        !can_use(info.button, player.world.motor, physics, player.world.contacts)) {
      continue;
    }
    if (info.reads_hold) {
      repeat_while_holding(info.button, actions);
    } else if (!player.held.has(info.button)) {
      add_taps(info.button, player, physics, resolution, actions);
    }
  }
}

}  // namespace hangtime::routing
