// What a player might do next: the choices from which routes are built.
#pragma once

#include <cstddef>
#include <vector>

#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

constexpr int kWhileItHelps = 0xffff;

// Buttons such as dash, of which the step reads only the press. They are down for one step.
constexpr Buttons kTapButtons = kPressButtons.without(kHoldButtons);

// Buttons that are held from one decision of the search to the next, often for many steps.
struct MacroAction {
  Buttons buttons;
  int jump_steps = kWhileItHelps;  // after which jump is let go

  // `step` counts from 0.
  [[nodiscard]] constexpr Buttons at(int step) const {
    const Buttons down = step == 0 ? buttons : buttons.without(kTapButtons);
    return step < jump_steps ? down : down.without({Button::jump});
  }
  [[nodiscard]] constexpr bool has_tap() const { return (buttons & kTapButtons) != Buttons{}; }
};

// Every action that could differ from the others here. A finer `resolution` has more lengths of
// hop.
void list_actions(const PlayerState& player, const Physics& physics, std::size_t resolution,
                  std::vector<MacroAction>& actions);

}  // namespace hangtime::routing
