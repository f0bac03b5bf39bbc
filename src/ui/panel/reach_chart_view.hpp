// Draws the reach chart at the top of the Measure tab.
#pragma once

#include <optional>

#include "analysis/reach_chart.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangtime {

class ReachChartView {
 public:
  // Returns true if the user asked for the sheet.
  bool draw(Widgets& widgets, const Movement& movement);

 private:
  void draw_rows(const Theme& theme) const;

  // The chart is worked out here and not with the previews, as it is slow and seldom in view.
  std::optional<Movement> charted_;
  ReachChart chart_;
};

}  // namespace hangtime
