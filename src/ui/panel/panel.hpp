// The panel. It is docked at the right, and the room is drawn only in what it leaves.
#pragma once

#include <cstdint>
#include <optional>

#include "ui/panel/file_actions.hpp"
#include "ui/panel/level_list.hpp"
#include "ui/panel/map_page.hpp"
#include "ui/panel/outcome_rows.hpp"
#include "ui/panel/parameter_rows.hpp"
#include "ui/panel/preset_picker.hpp"
#include "ui/panel/settings_page.hpp"

namespace hangtime {

class Panel {
 public:
  Panel(const Workspace& workspace, Widgets& widgets);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  // In points; 0 when hidden.
  [[nodiscard]] float width() const;
  void toggle();
  [[nodiscard]] bool covers_room() const { return shown_ && files_.has_preview(); }
  [[nodiscard]] bool asks_for_text() const { return shown_ && files_.asks_for_text(); }

  // Whether a pad is working the panel.
  [[nodiscard]] bool has_pad() const { return widgets_.pad.active(); }
  void give_pad(bool given);

  // Runs at the end of the next draw, so that it takes in a value that is still being typed.
  void request(FileCommand command) { command_ = command; }

  void toggle_shortcuts() { shows_shortcuts_ = !shows_shortcuts_; }

  // Ends a wait for a control, or closes a list or page, or else stops the route's ghost and gives
  // the pad back to the game.
  void go_back();

  // `now` is in seconds.
  void draw(double now);

  // Part of it is drawn over the room.
  MapPage& map_page() { return map_; }

 private:
  enum class Tab : std::uint8_t { feel, moves, measure, compare, look, levels, settings };

  void turn_to_a_new_map();
  void draw_tabs(double now);
  void draw_tab(double now);
  void draw_footer();
  void draw_tools();

  const Workspace& workspace_;
  Widgets& widgets_;
  PresetPicker presets_;
  ParameterRows rows_;
  OutcomeRows outcomes_;
  LevelList levels_;
  MapPage map_;
  SettingsPage settings_;
  FileActions files_;
  std::optional<FileCommand> command_;
  fs::path level_path_;  // as last drawn
  bool scrolls_up_ = false;
  Tab tab_ = Tab::feel;
  bool shown_ = true;
  bool shows_shortcuts_ = false;
  float footer_height_ = 0;  // as last drawn; a long path wraps
};

}  // namespace hangtime
