// The actions that a key or gamepad control can be bound to: the player's buttons and the hotkeys.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "sim/buttons.hpp"

namespace hangtime {

// The values below kButtonCount are the buttons: see action_of(). Only the hotkeys are named here.
enum class Action : std::uint8_t {
  restart = kButtonCount,
  next,
  preset,
  juice,
  mute,
  panel,
  tune,
  fullscreen,
  pause,
  step_back,
  step_forward,
  slow,
  timeline,
  arcs,
  swap,
  ghost,
  route,
  sketch,
  place,
  help,
};

constexpr Action action_of(Button button) {
  return static_cast<Action>(button);
}

constexpr std::size_t index_of(Action action) {
  return static_cast<std::size_t>(action);
}

struct HotkeyInfo {
  std::string_view name;   // in a bindings file
  std::string_view label;  // in the panel
};

// In the order of Action.
constexpr auto kHotkeyTable = std::to_array<HotkeyInfo>({
    {"restart", "Restart"},
    {"next", "Next level"},
    {"preset", "Level's preset"},
    {"juice", "Juice on, off"},
    {"mute", "Mute"},
    {"panel", "Panel"},
    {"tune", "Pad to panel"},
    {"fullscreen", "Fullscreen"},
    {"pause", "Pause"},
    {"step_back", "Step back"},
    {"step_forward", "Step forward"},
    {"slow", "Slow motion"},
    {"timeline", "Timeline"},
    {"arcs", "Arcs"},
    {"swap", "Pin B, swap"},
    {"ghost", "Ghost"},
    {"route", "Route check"},
    {"sketch", "Sketch pad"},
    {"place", "Play from here"},
    {"help", "All keys"},
});

constexpr std::size_t kActionCount = kButtonCount + kHotkeyTable.size();
static_assert(kActionCount == index_of(Action::help) + 1);

// Builds an array indexed by action from one field of the button table and the matching field of
// the hotkey table.
constexpr auto action_column(std::string_view ButtonInfo::*of_button,
                             std::string_view HotkeyInfo::*of_hotkey) {
  std::array<std::string_view, kActionCount> column{};
  for (std::size_t index = 0; index < kActionCount; ++index) {
    column[index] = index < kButtonCount ? kButtonTable[index].*of_button
                                         : kHotkeyTable[index - kButtonCount].*of_hotkey;
  }
  return column;
}

// Index both arrays with index_of(Action).
constexpr auto kActionNames = action_column(&ButtonInfo::name, &HotkeyInfo::name);
constexpr auto kActionLabels = action_column(&ButtonInfo::label, &HotkeyInfo::label);

// Returns true if a control stays with one action when it is bound to the other, which only up and
// jump allow.
constexpr bool may_share(Action a, Action b) {
  constexpr Action kUp = action_of(Button::up);
  constexpr Action kJump = action_of(Button::jump);
  return (a == kUp && b == kJump) || (a == kJump && b == kUp);
}

}  // namespace hangtime
