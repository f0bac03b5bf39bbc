// The actions that the search can take from a state. A macro action holds its buttons for many
// steps, which keeps the search tree far shallower than a choice on every step would.
#pragma once

#include <cstddef>
#include <vector>

#include "analysis/route/player_state.hpp"

namespace hangtime::routing {

// As MacroAction::jump_steps, this holds jump for as long as holding it changes the flight.
constexpr int kWhileItHelps = 0xffff;

// Buttons such as dash, of which the step reads only the press. An action holds them for one step.
constexpr Buttons kTapButtons = kPressButtons.without(kHoldButtons);

// Buttons that are held from one decision of the search to the next, often for many steps.
struct MacroAction {
  Buttons buttons;
  int jump_steps = kWhileItHelps;  // steps after which jump is released

  // The buttons that are down on `step` of the action, counted from 0.
  [[nodiscard]] constexpr Buttons at(int step) const {
    const Buttons down = step == 0 ? buttons : buttons.without(kTapButtons);
    return step < jump_steps ? down : down.without({Button::jump});
  }
  [[nodiscard]] constexpr bool has_tap() const { return (buttons & kTapButtons) != Buttons{}; }
};

// Whether the tuning can glide or climb, and so stay off the floor far longer than a jump does.
inline bool has_long_flights(const Physics& physics) {
  return physics.glide_fall_speed != 0 || physics.wall_climb_speed != 0;
}

// Such a flight is followed for at most this many steps.
constexpr int kLongestFlight = 30 * kStepsPerSecond;

// A state that the search is about to expand.
struct Decision {
  const PlayerState& player;
  const Physics& physics;
  // An index into kResolutions. A finer one adds more lengths of jump, fast falls, more dash
  // directions, and jumps out of a pull-up.
  std::size_t resolution = 0;
  bool may_stomp = false;  // a creature is below, so holding jump may raise a bounce
};

// Replaces `actions` with the actions worth trying from this state.
void list_actions(const Decision& decision, std::vector<MacroAction>& actions);

}  // namespace hangtime::routing
