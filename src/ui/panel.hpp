// The tuning panel. It is docked at the right, and the room is drawn only in what it leaves.
#pragma once

#include <optional>

#include "sim/world.hpp"
#include "ui/file_actions.hpp"
#include "ui/parameter_rows.hpp"
#include "ui/preset_picker.hpp"

namespace hangtime {

class Panel {
 public:
  Panel(const Shipped& shipped, Document& document, Notices& notices);
  Panel(const Panel&) = delete;
  Panel& operator=(const Panel&) = delete;

  // In points; 0 when hidden.
  [[nodiscard]] float width(const Theme& theme) const;
  void toggle();

  // Whether a pad is working the panel.
  [[nodiscard]] bool has_pad() const { return widgets_.pad.active(); }
  void give_pad(bool given);

  // Runs at the end of the next draw, so that it takes in a value that is still being typed.
  void request(FileCommand command) { command_ = command; }

  // Closes a page or, with none open, gives the pad back to the game.
  void go_back();

  // Returns a file that the user chose to open. `now` is in seconds.
  std::optional<fs::path> draw(const Theme& theme, const World& world, const MenuButtons& buttons,
                               double now);

 private:
  void draw_tuning(const World& world);

  Document& document_;
  Widgets widgets_;
  PresetPicker presets_;
  ParameterRows rows_;
  FileActions files_;
  std::optional<FileCommand> command_;
  bool shown_ = true;
  float footer_height_ = 0;  // as last drawn; a long path wraps
};

}  // namespace hangtime
