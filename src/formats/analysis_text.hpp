// Text that describes the results of the solver and the route search, for both the UI and the CLI.
#pragma once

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

}  // namespace hangtime
