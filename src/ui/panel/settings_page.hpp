// The panel's page for sound, display and controls.
#pragma once

#include <optional>

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class SettingsPage {
 public:
  SettingsPage(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace), widgets_(widgets) {}

  // On every frame, shown or not: binds the control that was waited for, or gives up in time.
  void update(double now);

  // Says whether it was waiting for one.
  bool stop_listening();

  void draw(double now);

 private:
  void draw_action(Action action, double now);
  bool draw_chip(const std::string& label, SDL_Color colour, float indent);

  const Workspace& workspace_;
  Widgets& widgets_;
  std::optional<Action> listening_for_;
  double gives_up_at_ = 0;
};

}  // namespace hangtime
