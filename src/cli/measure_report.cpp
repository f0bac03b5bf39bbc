#include "cli/measure_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <optional>
#include <vector>

namespace hangtime {

std::string measurements_json(const Measurements& measurements, double tile_size,
                              Warnings& warnings) {
  // Twelve digits leave out the rounding error of the sum: 57.15, not 57.150000000000006.
  const auto line = [](std::string_view key, std::string_view suffix, std::optional<double> figure,
                       double over) {
    return fmt::format("  \"{}{}\": {}", key, suffix,
                       figure ? fmt::format("{:.12g}", *figure / over + 0.0) : "null");
  };
  std::vector<std::string> lines;
  std::vector<std::string> in_tiles;
  for (const Outcome& outcome : outcomes()) {
    if (!outcome.is_in(measurements)) {
      continue;
    }
    const std::optional<double> figure = measurements.*outcome.figure;
    lines.push_back(line(outcome.key, "", figure, 1));
    if (outcome.dimension == Dimension::length) {
      in_tiles.push_back(line(outcome.key, "_tiles", figure, tile_size));
    }
    if (!figure) {
      warnings.push_back(fmt::format("{} is null: the body {} within the steps allowed",
                                     outcome.key, why_empty(outcome, measurements)));
    }
  }
  return fmt::format("{{\n{},\n{}\n}}\n", fmt::join(lines, ",\n"), fmt::join(in_tiles, ",\n"));
}

}  // namespace hangtime
