#include "ui/panel/overlay_switches.hpp"

#include <array>
#include <utility>

#include "ui/overlays/trail.hpp"
#include "ui/widgets/setting_toggle.hpp"

namespace hangtime {

void draw_overlay_switches(Widgets& widgets, const Settings& settings, CommandQueue& commands) {
  using Switch = std::pair<const char*, bool Settings::*>;
  constexpr std::array kOverlays{Switch{"Jump arcs", &Settings::show_arcs},
                                 Switch{"Also from a standstill", &Settings::show_standing_arcs},
                                 Switch{"Grid", &Settings::show_grid},
                                 Switch{"Hitboxes", &Settings::show_hitbox},
                                 Switch{"Trail of steps", &Settings::show_trail},
                                 Switch{"Velocity", &Settings::show_velocity}};
  for (std::size_t index = 0; index < kOverlays.size(); ++index) {
    if (index % 2 == 1) {
      ImGui::SameLine(widgets.theme.units(150));
    }
    draw_setting_toggle(widgets, kOverlays[index].first, settings, kOverlays[index].second,
                        commands);
  }
  if (settings.show_trail) {
    draw_trail_legend(widgets.theme);
  }
}

}  // namespace hangtime
