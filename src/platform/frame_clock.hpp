// The fixed timestep clock and the frame limiter. Callers pass the time, in seconds from any
// origin.
#pragma once

#include <optional>

namespace hangtime {

// Time beyond this many steps in one frame is dropped, so a stall is not followed by a burst.
constexpr int kMostStepsPerFrame = 5;

// Returns a monotonic time in seconds, from an arbitrary origin.
double seconds_now();

class FrameClock {
 public:
  // How many steps are due for a frame that begins at `now`, on a display of `display_hz`.
  int advance(double now, double display_hz);

  // How far the frame lies between the last two steps, from 0 up to 1.
  [[nodiscard]] double blend() const { return backlog_; }

 private:
  double snapped(double elapsed, double period);

  std::optional<double> last_frame_;
  double backlog_ = 0;  // steps
  double jitter_ = 0;   // real time that snapping has held back, in steps
};

// Limits the frame rate when vsync does not. Drivers may report vsync without providing it.
class FrameLimiter {
 public:
  // How long to sleep after a frame that was presented at `now`.
  double rest_after_frame(double now, double display_hz);

 private:
  double due_ = 0;
};

}  // namespace hangtime
