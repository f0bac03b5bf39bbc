// The side panel and its tabs. It is docked at the right, or at the bottom of an upright phone, and
// the room is drawn in the remaining space.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "ui/panel/adopt_page.hpp"
#include "ui/panel/character_page.hpp"
#include "ui/panel/file_pages.hpp"
#include "ui/panel/level_list.hpp"
#include "ui/panel/map_page.hpp"
#include "ui/panel/menus.hpp"
#include "ui/panel/moves_page.hpp"
#include "ui/panel/outcome_rows.hpp"
#include "ui/panel/parameter_rows.hpp"
#include "ui/panel/preset_picker.hpp"
#include "ui/panel/reach_chart_view.hpp"
#include "ui/panel/settings_page.hpp"
#include "workbench/state.hpp"

namespace hangtime {

class Panel {
 public:
  Panel(const WorkbenchState& state, const Devices& devices, const Bindings& shipped_bindings,
        CommandQueue& commands, Widgets& widgets, SDL_Renderer* renderer);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  // Returns the size in points of what the panel leaves free, from the window's top-left corner.
  [[nodiscard]] ImVec2 room_size() const;
  [[nodiscard]] bool is_below_room() const;
  [[nodiscard]] bool is_shown() const { return shown_; }
  void toggle();
  [[nodiscard]] bool covers_room() const {
    return shown_ && files_.has_preview() && !is_below_room();
  }
  [[nodiscard]] bool asks_for_text() const { return shown_ && files_.asks_for_text(); }

  // Returns true while a pad is controlling the panel.
  [[nodiscard]] bool has_pad() const { return widgets_.pad.active(); }
  void give_pad(bool given);

  // The task is issued at the end of the next draw, so that a value still being typed is applied
  // first.
  void request(FileTask task) { task_ = task; }

  void toggle_shortcuts() { shows_shortcuts_ = !shows_shortcuts_; }

  // Returns true once after Play from here was chosen in a menu.
  bool take_start_request() { return std::exchange(asks_for_start_, false); }
  // Returns true while a list, a file page or a rebinding has the first claim on Esc and other
  // keys.
  [[nodiscard]] bool is_busy() const;

  // Handles Esc or the pad's back button. It cancels a rebinding or a placement, or closes the open
  // list or page. If there is none, it stops the route ghost and returns the pad to the game.
  void go_back();

  // Call this before drawing each frame. It switches to the page for a newly opened dialog or map.
  void follow_state();
  // `now` is in seconds.
  void draw(double now);

  // The screen needs these pages, to draw the map's overlay and to apply changes of bindings.
  MapPage& map_page() { return map_; }
  SettingsPage& settings_page() { return settings_; }

 private:
  // The last four have a tab only at times: while B is pinned, or while that page is open.
  enum class Tab : std::uint8_t {
    feel,
    moves,
    look,
    measure,
    levels,
    compare,
    settings,
    adopt,
    character
  };

  [[nodiscard]] bool is_on_a_passing_tab() const { return tab_ >= Tab::settings; }

  void act(PanelAction action);
  void follow_tour();
  void draw_main_page(double now);
  void draw_preset_row();
  void draw_tabs();
  void draw_tab(double now);
  void draw_footer();
  void draw_top_row();

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  Widgets& widgets_;
  PresetPicker presets_;
  ParameterRows rows_;
  MovesPage moves_;
  OutcomeRows outcomes_;
  ReachChartView chart_;
  LevelList levels_;
  MapPage map_;
  SettingsPage settings_;
  AdoptPage adopt_;
  CharacterPage character_;
  FilePages files_;
  Menus menus_;
  MenuBar menu_bar_;
  std::optional<FileTask> task_;
  // True if the last frame issued a file task. The panel is then shown if the task opened a dialog.
  bool began_task_ = false;
  fs::path level_path_;  // the level on the last frame
  bool tour_was_pointing_ = false;
  bool asks_for_start_ = false;
  bool scrolls_up_ = false;
  Tab tab_ = Tab::feel;
  bool shown_ = true;
  bool shows_shortcuts_ = false;
  float footer_height_ = 0;  // measured on the last frame, as a long path may wrap
};

}  // namespace hangtime
