// Finds a number that passes a test, where no formula gives it.
#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "sim/geometry.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

constexpr double kNear = 0.001;     // px
constexpr double kSmallest = 1e-9;  // above 0 that a search tries
constexpr int kMostDecimals = 13;

// A length is never short, or a three-tile jump could miss a three-tile ledge.
constexpr double kMostShort = kTouch / 2;

constexpr bool is_close(double found, double target) {
  return found >= target - kMostShort && found < target + kNear - kTouch;
}

inline double most_of(std::string_view key) {
  return find_parameter(key)->limits.max;
}

// The lowest value for which `is_enough` holds, to within `share` of itself, or else `most`.
// It halves the ratio of the bounds, as values of any magnitude are wanted.
template <class Test>
double threshold(double least, double most, double share, Test is_enough) {
  while (most > least * (1 + share)) {
    const double middle = std::sqrt(least * most);
    (is_enough(middle) ? most : least) = middle;
  }
  return most;
}

// The number with the fewest decimals near `value` for which `will_do` holds.
template <class Test>
std::optional<double> shortest(double value, double most, Test will_do) {
  double scale = 1;
  for (int decimals = 0; decimals <= kMostDecimals; ++decimals) {
    const double nearest = std::round(value * scale);
    for (const double digits : {nearest, nearest + (nearest < value * scale ? 1 : -1)}) {
      if (digits >= 0 && digits / scale <= most && will_do(digits / scale)) {
        return digits / scale;
      }
    }
    scale *= 10;
  }
  return std::nullopt;
}

}  // namespace hangtime
