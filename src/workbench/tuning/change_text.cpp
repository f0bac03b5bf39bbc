#include "workbench/tuning/change_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace hangtime {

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
