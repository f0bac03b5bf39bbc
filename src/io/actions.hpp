// What a key or pad control can be bound to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

namespace hangtime {

enum class Action : std::uint8_t { left, right, down, jump, respawn, panel, tune, fullscreen };

// As written in a bindings file, in the order of Action.
constexpr auto kActionNames = std::to_array<std::string_view>(
    {"left", "right", "down", "jump", "respawn", "panel", "tune", "fullscreen"});

constexpr std::size_t kActionCount = kActionNames.size();

constexpr std::size_t index_of(Action action) {
  return static_cast<std::size_t>(action);
}

}  // namespace hangtime
