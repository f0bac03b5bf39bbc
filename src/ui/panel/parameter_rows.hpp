// The panel's parameter rows. Each has a name and unit, a slider, a text field and a reset button.
#pragma once

#include <optional>
#include <string_view>

#include "formats/settings.hpp"
#include "sim/parameters.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/tour/tour.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

class ParameterRows {
 public:
  ParameterRows(const ShownTuning& shown, const RouteCheck& routes, const Settings& settings,
                const std::optional<Tour>& tour, CommandQueue& commands, Widgets& widgets)
      : shown_(shown),
        routes_(routes),
        settings_(settings),
        tour_(tour),
        commands_(commands),
        widgets_(widgets) {}

  void draw_essentials();
  // A row that differs from the base is highlighted. `label_width` is in layout units.
  void draw_row(const Parameter& parameter, float label_width);

  // The next row that the tour points at is scrolled into view, and gets the pad's cursor.
  void scroll_to_the_lesson() { scrolls_to_lesson_ = true; }

 private:
  [[nodiscard]] const Remedy* remedy_shown_for(const Parameter& parameter) const;
  double draw_slider(const Parameter& parameter, const Unit& unit);
  void draw_field(const Parameter& parameter, const Unit& unit);
  void offer_slider_scan(const Parameter& parameter, Range range);
  void name_control(const Parameter& parameter, std::string_view kind);
  void explain(const Parameter& parameter);

  const ShownTuning& shown_;
  const RouteCheck& routes_;
  const Settings& settings_;
  const std::optional<Tour>& tour_;
  CommandQueue& commands_;
  Widgets& widgets_;
  bool scrolls_to_lesson_ = false;
};

}  // namespace hangtime
