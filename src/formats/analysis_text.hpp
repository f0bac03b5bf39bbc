// Text that describes the results of the solver and the route search, for both the UI and the CLI.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analysis/route/windows.hpp"
#include "analysis/solve.hpp"

namespace hangtime {

// Explains why no tuning meets the targets, and what would help. `tuning` is the solver's input.
std::string refusal_text(const Refusal& refusal, const Tuning& tuning);

std::string_view name_of(routing::Manoeuvre move);  // "wall jump"
std::string_view key_of(routing::Manoeuvre move);   // "wall_jump"

// Formats a timing window as "1 frame" or "12 frames", or as "16+ frames" if it may be wider than
// was measured.
std::string window_text(const routing::PressWindow& window);

// The same in plain words: "12 frames to jump", or "16 or more frames to dash".
std::string window_in_words(const routing::PressWindow& window);

constexpr std::string_view kReachChartNote =
    "Each is a perfect jump from top speed, with coyote time. Leave players a tile to spare.";
constexpr std::string_view kNoReachChart =
    "There is no reach chart, as the body never gets up to speed or never lands.";

// A row of the reach chart: "3 up", "level" or "2 down".
std::string height_text(int tiles_up);
// A gap in tiles, rounded down to a tenth so that it can be cleared, or "-" if there is none.
std::string gap_text(std::optional<double> gap, double tile_size);
// The tiles between a grid's lines: the least of 1, 2, 5, 10, 20... that gives at most
// `most_lines`.
int grid_stride(int tiles, int most_lines);

}  // namespace hangtime
