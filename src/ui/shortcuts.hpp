// Turns Ctrl shortcuts, Esc and the bound hotkeys into commands.
#pragma once

#include <SDL.h>

#include <optional>

#include "platform/devices.hpp"
#include "ui/gui.hpp"
#include "ui/panel/panel.hpp"
#include "ui/sketch/sketch_screen.hpp"

namespace hangtime {

class Shortcuts {
 public:
  Shortcuts(CommandQueue& commands, Panel& panel, SketchScreen& sketch, const Gui& gui)
      : commands_(commands), panel_(panel), sketch_(sketch), gui_(gui) {}

  // Handles Esc and Ctrl shortcuts, which follow the key's letter and not its position. Returns
  // true if the key was a Ctrl shortcut, or one of the sketch pad's.
  bool handle_key(const SDL_KeyboardEvent& key);
  [[nodiscard]] bool has_pending_shortcut() const { return pending_.has_value(); }
  // Call this once a frame, after polling events.
  void take_presses(Devices& devices);

 private:
  void press(Action hotkey);

  CommandQueue& commands_;
  Panel& panel_;
  SketchScreen& sketch_;
  const Gui& gui_;
  std::optional<FileTask> pending_;  // waits until the letters typed before it have arrived
};

}  // namespace hangtime
