// Turns Ctrl shortcuts, Esc and the bound hotkeys into commands.
#pragma once

#include <SDL.h>

#include <optional>

#include "platform/devices.hpp"
#include "ui/gui.hpp"
#include "ui/panel/panel.hpp"

namespace hangtime {

class Shortcuts {
 public:
  Shortcuts(CommandQueue& commands, Panel& panel, const Gui& gui)
      : commands_(commands), panel_(panel), gui_(gui) {}

  // Shortcuts go by the letter on the key, as in any program. Says whether the key was one.
  bool handle_key(const SDL_KeyboardEvent& key);
  [[nodiscard]] bool has_pending_shortcut() const { return pending_.has_value(); }
  // Once a frame, after the events.
  void take_presses(Devices& devices);

 private:
  void press(Action hotkey);

  CommandQueue& commands_;
  Panel& panel_;
  const Gui& gui_;
  std::optional<FileTask> pending_;  // waits until the letters typed before it have arrived
};

}  // namespace hangtime
