#include "platform/frame_clock.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <utility>

#include "sim/tuning.hpp"

namespace hangtime {
namespace {

// These are fractions of the display's refresh period.
constexpr double kSnapReach = 0.3;
constexpr double kForgivenDrift = 0.002;  // per frame; lets 59.94 Hz run one step a frame
constexpr double kShortestRest = 0.1;

// Returns the display's refresh period in steps. Rates within 1 Hz of 60 count as 60, because
// systems report 59.94 Hz as 59 or 60.
double display_period(double display_hz) {
  return std::abs(display_hz - kStepsPerSecond) <= 1 ? 1 : kStepsPerSecond / display_hz;
}

}  // namespace

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

// Snaps the elapsed time to a whole number of refresh periods when it is close, because the frame
// was on screen for exactly that long. The difference is carried to the next frame, so that the
// game keeps time at any frame rate.
double FrameClock::snapped(double elapsed, double period) {
  const double owed = elapsed + std::exchange(jitter_, 0);
  const double shown = std::round(owed / period) * period;
  const double difference = owed - shown;
  if (shown > 0 && std::abs(difference) > kSnapReach * period) {
    return owed;
  }
  if (shown <= 0) {
    jitter_ = std::min(owed, 0.0);
    return std::max(owed, 0.0);
  }
  const double forgiven = kForgivenDrift * period;
  jitter_ = difference - std::clamp(difference, -forgiven, forgiven);
  return shown;
}

int FrameClock::advance(double now, double display_hz) {
  const double elapsed = std::max(now - last_frame_.value_or(now), 0.0) * kStepsPerSecond;
  last_frame_ = now;
  backlog_ += std::min<double>(snapped(elapsed, display_period(display_hz)), kMostStepsPerFrame);
  const double steps = std::floor(backlog_);
  backlog_ -= steps;
  return static_cast<int>(steps);
}

double FrameLimiter::rest_after_frame(double now, double display_hz) {
  const double period = display_period(display_hz) / kStepsPerSecond;
  due_ += period;
  const double rest = due_ - now;
  // A frame that took about its period was held by vsync, or is late. Start afresh from it.
  if (rest < kShortestRest * period || rest > 2 * period) {
    due_ = now;
    return 0;
  }
  return rest;
}

}  // namespace hangtime
