// The engines that a tuning can be exported to.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace hangtime {

enum class Engine : std::uint8_t { gamemaker, godot, unity };

// Both arrays are in the order of Engine. A name is both the argument of --to and the engine's
// folder in assets/exports.
constexpr auto kEngineNames = std::to_array<std::string_view>({"gamemaker", "godot", "unity"});
constexpr auto kEngineTitles = std::to_array<const char*>({"GameMaker", "Godot", "Unity"});

constexpr std::size_t index_of(Engine engine) {
  return static_cast<std::size_t>(engine);
}

constexpr std::optional<Engine> engine_named(std::string_view name) {
  for (std::size_t index = 0; index < kEngineNames.size(); ++index) {
    if (kEngineNames[index] == name) {
      return static_cast<Engine>(index);
    }
  }
  return std::nullopt;
}

}  // namespace hangtime
