// The reach chart: for each height above or below the take-off, the widest gap that can be cleared.
#pragma once

#include <optional>
#include <vector>

#include "sim/tuning.hpp"

namespace hangtime {

// A gap is in px, from the take-off's edge to the ledge's, and is empty if the ledge is too high.
struct ReachRow {
  int tiles_up = 0;             // negative for a ledge below the take-off
  std::optional<double> gap{};  // by one jump from top speed, with coyote time and step-up
  std::optional<double> gap_with_moves{};  // with sprint, air jumps, dash and glide as well
};

struct ReachChart {
  std::vector<ReachRow> rows;  // highest first; none if the body never gets to top speed or lands
  double tile_size = 0;        // px
  bool has_moves = false;

  // The width of the grid that holds every gap.
  [[nodiscard]] int tiles_across() const;
};

// Every gap in the chart was cleared by a simulated flight. This takes a few milliseconds.
ReachChart reach_chart(const Movement& movement);

}  // namespace hangtime
