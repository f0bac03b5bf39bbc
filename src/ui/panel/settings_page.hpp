// The panel's page for sound and controls.
#pragma once

#include <optional>

#include "formats/settings.hpp"
#include "platform/bindings.hpp"
#include "platform/devices.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

class SettingsPage {
 public:
  SettingsPage(const Settings& settings, const Devices& devices, const Bindings& shipped_bindings,
               CommandQueue& commands, Widgets& widgets)
      : settings_(settings),
        devices_(devices),
        shipped_bindings_(shipped_bindings),
        commands_(commands),
        widgets_(widgets) {}

  // Call this on every frame, even while the page is hidden. It applies the binding changes
  // requested during drawing. If the page is waiting for a control, it binds the one pressed or
  // times out.
  void update_devices(Devices& devices, double now);
  // Stops waiting for a control to bind. Returns true if the page was waiting.
  bool stop_listening();

  void draw(double now);

 private:
  [[nodiscard]] Bindings bindings_with(const Control& control, Action action) const;
  void draw_action(Action action, double now);
  bool draw_chip(const std::string& label, Colour colour, float indent);

  const Settings& settings_;
  const Devices& devices_;
  const Bindings& shipped_bindings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  std::optional<Bindings> new_bindings_;
  std::optional<double> new_dead_zone_;
  std::optional<Action> listening_for_;
  double gives_up_at_ = 0;
};

}  // namespace hangtime
