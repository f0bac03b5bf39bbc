// For a press that gave no jump: the nearest step on which it would have.
#pragma once

#include <cstddef>
#include <optional>

#include "analysis/history.hpp"

namespace hangtime {

// A press further off than this was not meant for that jump.
constexpr int kMostMissedFrames = 20;

// The frames by which the press on step `index` was too late, or below 0, too early. Empty if it
// gave a jump, is still in the buffer, or was near no chance of one.
std::optional<int> missed_by(const History& history, std::size_t index, const Room& room);

}  // namespace hangtime
