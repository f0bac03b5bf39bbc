// The reach sheet: the reach chart and the key figures, as one A4 page of SVG.
#pragma once

#include <string>
#include <string_view>

#include "formats/preset_library.hpp"
#include "formats/units.hpp"

namespace hangtime {

// The tuning's own name, or else its preset's or file's, with a note if `values` differ from it.
std::string sheet_title(const OpenedTuning& opened, const Tuning& values);

// The parameters are listed in `units`, and the chart is in tiles.
std::string reach_sheet(const Tuning& tuning, std::string_view title, const Units& units);

}  // namespace hangtime
