// The user's application settings, such as volume and overlays, which are separate from any tuning.
// docs/formats.md describes the file.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "formats/controller.hpp"
#include "formats/engine.hpp"
#include "formats/units.hpp"

namespace hangtime {

struct Settings {
  double volume = 0.7;  // 0 to 1
  bool muted = false;
  bool fullscreen = false;
  bool show_aids = true;
  std::string level;  // the name of the built-in level last played
  Units units{};

  Engine engine = Engine::godot;                                        // last exported to
  std::array<std::string, kEngineNames.size()> engine_folders{};        // empty until one is chosen
  std::array<Stepping, kEngineNames.size()> stepping = kUsualStepping;  // of the user's own script

  bool show_arcs = true;
  bool show_standing_arcs = false;
  bool show_move_arcs = true;
  bool show_trail = false;
  bool show_grid = false;
  bool show_hitbox = false;
  bool show_velocity = false;
  bool show_timeline = false;  // whether the timeline also shows during play
  bool show_ghost = true;
  bool show_route = false;
  bool show_collision = true;  // over an imported level
  bool show_readout = false;
  bool offers_tour = true;  // until the user has taken it or turned it down

  bool last_direction_wins = false;  // with left and right both held; otherwise they cancel

  bool operator==(const Settings&) const = default;
};

// Returns the default settings if the file is missing.
Settings read_settings(const fs::path& path, Warnings& warnings);

// Saves what differs between `before` and `after`, and keeps the file's other settings as they are.
void save_settings(const fs::path& path, const Settings& before, const Settings& after,
                   Warnings& warnings);

}  // namespace hangtime
