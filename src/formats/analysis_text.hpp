// The words for what the solver and the route search found. The game and the commands share them.
#pragma once

#include <string>
#include <string_view>

#include "analysis/route/windows.hpp"
#include "analysis/solve.hpp"

namespace hangtime {

// Why no tuning meets the targets, and what would help. `tuning` is the one that it started from.
std::string refusal_text(const Refusal& refusal, const Tuning& tuning);

std::string_view name_of(routing::Manoeuvre move);  // "wall jump"
std::string_view key_of(routing::Manoeuvre move);   // "wall_jump"

// "1 frame", "12 frames", or "16+ frames" for a window that was not followed to its end.
std::string window_text(const routing::PressWindow& window);

}  // namespace hangtime
