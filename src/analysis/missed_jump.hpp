// Works out how early or late a jump press was, when it gave no jump.
#pragma once

#include <cstddef>
#include <optional>

#include "analysis/history.hpp"

namespace hangtime {

// A press that misses a chance to jump by more than this is taken to be unrelated to it.
constexpr int kMostMissedFrames = 20;

// The frames by which the press on step `index` was too late (positive) or too early (negative).
// The result is empty if the press gave a jump, is still buffered, or was not near a chance to
// jump.
std::optional<int> missed_by(const History& history, std::size_t index, const Room& room);

}  // namespace hangtime
