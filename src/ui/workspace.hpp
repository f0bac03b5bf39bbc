// What the panel's pages work on, and the commands that keys and buttons share. The app owns it
// all.
#pragma once

#include "analysis/solve.hpp"
#include "game/devices.hpp"
#include "game/previews.hpp"
#include "game/route/route_check.hpp"
#include "game/route/route_ghost.hpp"
#include "game/session.hpp"
#include "io/document.hpp"
#include "io/settings.hpp"
#include "ui/notices.hpp"

namespace hangtime {

struct Workspace {
  const Shipped& shipped;
  const Bindings& shipped_bindings;
  Document& document;
  Session& session;
  Previews& previews;
  RouteCheck& routes;
  std::optional<RouteGhost>& route_ghost;
  Devices& devices;
  Settings& settings;
  Notices& notices;

  [[nodiscard]] const Course& course() const { return session.course(); }
  [[nodiscard]] const Play& play() const { return session.play(); }

  // Each of these turns a failure into a notice, and then changes nothing.
  void open_preset(std::string_view name) const;
  void open_built_in_level(std::string_view name) const;
  void open_next_level() const;
  void open_file(const fs::path& path) const;    // a tuning, a level, a replay or bindings
  void choose(const MapChoices& choices) const;  // for the Tiled or LDtk level being played

  // In such a level, the tile that an export is scaled to.
  [[nodiscard]] std::optional<double> export_tile_size() const;

  // Solves from the tuning `from`, and makes that the one in use. Says whether it could.
  [[nodiscard]] bool grant(const Wish& wish, const Tuning& from) const;

  void copy(const std::string& text, std::string_view what) const;  // to the clipboard

  void undo() const;
  void redo() const;
  void swap_sides() const;  // pins first if there is no B
  void toggle_pause() const;
  void toggle_route_ghost() const;  // there has to be a ghost, or a route for these numbers

  // The preset that the level was made for, unless the numbers already come from it. Else empty.
  [[nodiscard]] std::string_view offered_preset() const;
  void restart_with_offered_preset() const;
};

// "Gravity 0.35, Jump speed 6.5 px/frame": the first few values of `to` that differ from `from`.
std::string changes_text(const Tuning& from, const Tuning& to, const Units& units);

// In the units chosen, with their name: "390 px/s", "on".
std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units);

}  // namespace hangtime
