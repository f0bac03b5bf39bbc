// Formats the results of `hangtime check`. docs/route-check.md describes the output.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "analysis/route/remedies.hpp"
#include "analysis/route/search.hpp"
#include "cli/caveats.hpp"

namespace hangtime {

struct CheckedLevel {
  std::string level;   // as given on the command line
  std::string tuning;  // a preset's name or a file's
  std::optional<routing::Answer> answer{};
  std::string error{};                          // why there is no answer
  std::optional<Caveats> caveats{};             // of an imported level
  std::optional<routing::Remedies> remedies{};  // with --suggest, if there is no route
};

std::string check_line(const CheckedLevel& checked);
std::string check_json(std::span<const CheckedLevel> levels);

// Formats the route as an input script, with each timing window in a comment. `checked` must have a
// route.
std::string route_script(const CheckedLevel& checked);

}  // namespace hangtime
