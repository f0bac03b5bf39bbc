#include "ui/panel/units_picker.hpp"

namespace hangtime {

void draw_units_picker(Widgets& widgets, const Units& units, CommandQueue& commands) {
  const auto system = static_cast<UnitSystem>(
      widgets.drop_down("Units", kUnitSystemTitles, static_cast<std::size_t>(units.system)));
  if (system != units.system) {
    commands.issue(command::SetUnitSystem{system});
  }
  if (widgets.is_pointed_at(widgets.pad.last_response())) {
    widgets.explain(&units, "The units of every number here, and of the scripts for that engine.",
                    "Times stay in frames, 60 to the second. JSON is always in pixels and frames.");
  }
}

void draw_scale_row(Widgets& widgets, const Units& units, double tile_size,
                    CommandQueue& commands) {
  widgets.pixels_row(
      units.system == UnitSystem::metres_second ? "Pixels per metre" : "Pixels per unit",
      units.unity_scale(tile_size),
      [&commands](double pixels) { commands.issue(command::SetPixelsPerUnit{pixels}); });
}

}  // namespace hangtime
