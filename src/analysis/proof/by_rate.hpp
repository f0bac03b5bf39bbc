// A number for each of the rates at which flight_limits.hpp values a frame in the air.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>

namespace hangtime::proving {

constexpr std::size_t kRateCount = 8;
using ByRate = std::array<double, kRateCount>;

inline ByRate operator+(ByRate a, const ByRate& b) {
  std::ranges::transform(a, b, a.begin(), [](double x, double y) { return x + y; });
  return a;
}

inline ByRate operator*(ByRate gain, double times) {
  std::ranges::transform(gain, gain.begin(), [&](double x) { return x * times; });
  return gain;
}

inline ByRate best_of(ByRate a, const ByRate& b) {
  std::ranges::transform(a, b, a.begin(), [](double x, double y) { return std::max(x, y); });
  return a;
}

}  // namespace hangtime::proving
