// What the route check prints and writes. docs/route-check.md describes it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "analysis/route/search.hpp"

namespace hangtime {

struct CheckedLevel {
  std::string level;   // as it was named
  std::string tuning;  // a preset's name or a file's
  std::optional<routing::Answer> answer{};
  std::string error{};  // why there is none
};

std::string check_line(const CheckedLevel& checked);
std::string check_json(std::span<const CheckedLevel> levels);

// An input script, with each window in a comment. The level must have a route.
std::string route_script(const CheckedLevel& checked);

}  // namespace hangtime
