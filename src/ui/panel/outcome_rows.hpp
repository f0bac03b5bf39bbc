// The panel's rows of measured outcomes, such as jump height. Where the solver supports an outcome,
// the user can type a new value for it.
#pragma once

#include <array>

#include "analysis/measure.hpp"
#include "formats/settings.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

// Returns the two units that an outcome is shown in: pixels (or units, or metres) and tiles for a
// length, or frames and seconds for a time.
std::array<Unit, 2> units_of(const Outcome& outcome, const Units& units, double tile_size);

class OutcomeRows {
 public:
  OutcomeRows(const Previews& previews, const ShownTuning& shown, const Settings& settings,
              CommandQueue& commands, Widgets& widgets)
      : previews_(previews),
        shown_(shown),
        settings_(settings),
        commands_(commands),
        widgets_(widgets) {}

  // Draws the editable jump outcomes, for the Feel tab.
  void draw_jump_rows();

  // Draws every outcome, for the Measure tab.
  void draw_page();

 private:
  void draw_row(const Outcome& outcome, const Measurements& measurements);
  void draw_cell(const Outcome& outcome, Measurements::Figure figure, const Unit& unit);
  void solve_for(const Outcome& outcome, double figure) const;

  const Previews& previews_;
  const ShownTuning& shown_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
};

}  // namespace hangtime
