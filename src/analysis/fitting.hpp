// Numerical searches that the solver uses to find a parameter's value where no formula gives it.
#pragma once

#include <cmath>
#include <optional>
#include <string_view>

#include "sim/geometry.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

constexpr double kNear = 0.001;     // px by which a length may exceed its target
constexpr double kSmallest = 1e-9;  // the smallest positive value that a search tries
constexpr int kMostDecimals = 13;

// A length may fall short of its target only by a rounding error, or a three-tile jump could miss a
// three-tile ledge.
constexpr double kMostShort = kTouch / 2;

constexpr bool is_close(double found, double target) {
  return found >= target - kMostShort && found < target + kNear - kTouch;
}

inline double most_of(std::string_view key) {
  return find_parameter(key)->limits.max;
}

// Bisects for the lowest value for which `is_enough` holds, to a relative error of `share`. Returns
// `most` if there is none. It splits at the geometric mean, as the answer may be of any magnitude.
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
