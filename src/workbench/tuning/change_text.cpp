#include "workbench/tuning/change_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace hangtime {

std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units) {
  const double value = value_of(tuning, parameter);
  if (parameter.dimension == Dimension::flag) {
    return value != 0 ? "on" : "off";
  }
  const Unit unit = unit_for(parameter, units, tuning.tile_size);
  const bool bare =
      parameter.dimension == Dimension::factor || parameter.dimension == Dimension::count;
  return bare ? field_text(value, unit) : fmt::format("{} {}", field_text(value, unit), unit.name);
}

std::string changes_text(const Tuning& from, const Tuning& to, const Units& units) {
  constexpr std::size_t kMostNamed = 3;
  const std::vector<Edit> edits = edits_between(from, to);
  std::string text;
  for (std::size_t index = 0; index < std::min(edits.size(), kMostNamed); ++index) {
    const Parameter& parameter = *edits[index].parameter;
    text += fmt::format("{}{} {}", index == 0 ? "" : ", ", parameter.label,
                        value_text(parameter, to, units));
  }
  return edits.size() > kMostNamed ? fmt::format("{} and {} more", text, edits.size() - kMostNamed)
                                   : text;
}

}  // namespace hangtime
