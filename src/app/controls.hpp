// Carries out the shortcuts, and the actions that the simulation doesn't see.
#pragma once

#include <optional>

#include "ui/gui.hpp"
#include "ui/panel/panel.hpp"

namespace hangtime {

class Controls {
 public:
  Controls(const Workspace& workspace, Panel& panel, const Gui& gui)
      : workspace_(workspace), devices_(workspace.devices), panel_(panel), gui_(gui) {}

  // Shortcuts go by the letter on the key, as in any program. Says whether the key was one.
  bool handle_shortcut(const SDL_KeyboardEvent& key);

  // Later events have to wait for it, as it may open a page that takes the keyboard.
  [[nodiscard]] bool has_pending_shortcut() const { return shortcut_.has_value(); }

  // Once a frame, after the events.
  void handle_actions();

  // Sixty times a second, so that a held step key scrubs at the same rate on any display.
  void tick();

 private:
  void handle_switches();
  void handle_level_actions();
  void handle_workbench_actions();

  const Workspace& workspace_;
  Devices& devices_;
  Panel& panel_;
  const Gui& gui_;
  std::optional<FileCommand> shortcut_;  // waits for the typing that came before it
  int scrub_ticks_ = 0;
};

}  // namespace hangtime
