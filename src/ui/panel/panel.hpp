// The panel. It is docked at the right, and the room is drawn only in what it leaves.
#pragma once

#include <cstdint>
#include <optional>

#include "ui/panel/file_pages.hpp"
#include "ui/panel/level_list.hpp"
#include "ui/panel/map_page.hpp"
#include "ui/panel/outcome_rows.hpp"
#include "ui/panel/parameter_rows.hpp"
#include "ui/panel/preset_picker.hpp"
#include "ui/panel/settings_page.hpp"
#include "workbench/state.hpp"

namespace hangtime {

class Panel {
 public:
  Panel(const WorkbenchState& state, const Devices& devices, const Bindings& shipped_bindings,
        CommandQueue& commands, Widgets& widgets);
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

  // It is issued at the end of the next draw, after a value that is still being typed.
  void request(FileTask task) { task_ = task; }

  void toggle_shortcuts() { shows_shortcuts_ = !shows_shortcuts_; }

  // Ends a wait for a control, or closes a list or page, or else stops the route's ghost and gives
  // the pad back to the game.
  void go_back();

  // Before each frame is drawn: turns to the page that a new dialog or level calls for.
  void follow_state();
  // `now` is in seconds.
  void draw(double now);

  // Part of it is drawn over the room.
  MapPage& map_page() { return map_; }
  SettingsPage& settings_page() { return settings_; }

 private:
  enum class Tab : std::uint8_t { feel, moves, measure, compare, look, levels, settings };

  void draw_tabs(double now);
  void draw_tab(double now);
  void draw_footer();
  void draw_tools();

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  Widgets& widgets_;
  PresetPicker presets_;
  ParameterRows rows_;
  OutcomeRows outcomes_;
  LevelList levels_;
  MapPage map_;
  SettingsPage settings_;
  FilePages files_;
  std::optional<FileTask> task_;
  bool began_task_ = false;  // on the last frame; the panel opens if that asks a question
  fs::path level_path_;      // as last drawn
  bool scrolls_up_ = false;
  Tab tab_ = Tab::feel;
  bool shown_ = true;
  bool shows_shortcuts_ = false;
  float footer_height_ = 0;  // as last drawn; a long path wraps
};

}  // namespace hangtime
