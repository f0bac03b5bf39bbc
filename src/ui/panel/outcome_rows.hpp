// Rows of measured outcomes, each in two units. Those that can be wished for can be typed over.
#pragma once

#include <array>

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

// Pixels or metres and then tiles, or frames and then seconds.
std::array<Unit, 2> units_of(const Outcome& outcome, const Units& units, double tile_size);

class OutcomeRows {
 public:
  OutcomeRows(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace), widgets_(widgets) {}

  // Those of the jump that can be typed, for the first screen.
  void draw_few();

  // The choice of units, then every outcome.
  void draw_page();

 private:
  void draw_units();
  void draw_row(const Outcome& outcome, const Measurements& measurements);
  void draw_cell(const Outcome& outcome, Measurements::Figure figure, const Unit& unit);
  void wish_for(const Outcome& outcome, double figure) const;

  const Workspace& workspace_;
  Widgets& widgets_;
};

}  // namespace hangtime
