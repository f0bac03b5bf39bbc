// What a key or pad control can be bound to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hangtime {

enum class Action : std::uint8_t {
  left,
  right,
  up,
  down,
  jump,
  dash,
  respawn,
  restart,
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
  help,
};

// As written in a bindings file, in the order of Action.
constexpr auto kActionNames = std::to_array<std::string_view>(
    {"left",       "right", "up",        "down",         "jump", "dash",     "respawn",
     "restart",    "next",  "preset",    "juice",        "mute", "panel",    "tune",
     "fullscreen", "pause", "step_back", "step_forward", "slow", "timeline", "arcs",
     "swap",       "ghost", "route",     "help"});

constexpr std::size_t kActionCount = kActionNames.size();

constexpr std::size_t index_of(Action action) {
  return static_cast<std::size_t>(action);
}

// A control has one job, except that it may be both up and jump.
constexpr bool may_share(Action a, Action b) {
  return (a == Action::up && b == Action::jump) || (a == Action::jump && b == Action::up);
}

}  // namespace hangtime
