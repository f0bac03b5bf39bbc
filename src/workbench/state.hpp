// All of the application's state. Only Workbench::update changes it; everything else reads it.
#pragma once

#include <optional>

#include "formats/saved_session.hpp"
#include "formats/settings.hpp"
#include "workbench/character/characters.hpp"
#include "workbench/dialogs.hpp"
#include "workbench/level_rules.hpp"
#include "workbench/notices.hpp"
#include "workbench/play/level_catalogue.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/resources.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/route/route_ghost.hpp"
#include "workbench/sketch/sketch_pad.hpp"
#include "workbench/tour/tour.hpp"
#include "workbench/tuning/document.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

struct WorkbenchState {
  Resources resources;
  LevelCatalogue catalogue;
  Settings settings;
  Document document;  // the tuning, with undo and A/B
  Session session;    // the level and its play
  RouteCheck routes;
  Characters characters;
  bool is_in_browser = false;  // exports are then downloads
  SketchPad sketch_pad{};
  std::optional<RouteGhost> route_ghost{};
  ShownTuning shown{};  // as of the last update
  Previews previews{};
  Dialogs dialogs{};
  Notices notices{};
  RecentFiles recent{};
  std::optional<Tour> tour{};  // while it is on, `document` and `session` are the tour's
  fs::path resumed_level{};    // the file that was reopened from the last run, if any
  bool offers_tour = false;

  [[nodiscard]] const Level& level() const { return session.play().level(); }

  // A command needs this and not `shown`, as an earlier one may have changed the tuning.
  [[nodiscard]] ShownTuning tuning_to_show() const {
    return shown_tuning(document, export_tile_size(level()));
  }

  void note_export() {
    if (tour) {
      tour->note_export();
    }
  }

  // Returns the route ghost's Play while the camera follows the ghost, and otherwise the player's.
  [[nodiscard]] const Play& shown_play() const {
    return route_ghost && route_ghost->is_followed() ? route_ghost->play() : session.play();
  }
};

// Returns what to draw of the room. `between_ticks` is the frame's position between two clock
// ticks, from 0 to 1. `view_size` and `covered` are passed to Play::snapshot.
Snapshot snapshot_of(const WorkbenchState& state, double between_ticks, Vec2i view_size,
                     int covered);

}  // namespace hangtime
