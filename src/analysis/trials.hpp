// Short runs of the real step on an endless flat floor, from which figures are read.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace hangtime {

// A trial that is still going after this many steps (ten minutes) is given up.
constexpr int kMostTrialSteps = 10 * 60 * kStepsPerSecond;

// Further than any trial can go. Trials start at the origin, where doubles are finest.
constexpr double kFar = 1e9;  // px

// A floor at y = 0, from the far left to `right_end`.
Room trial_floor(double right_end);

// Whether the same input would keep this velocity for ever, in the open.
inline bool is_steady(const World& before, const World& after) {
  return before.motor.velocity == after.motor.velocity && before.motor == after.motor;
}

// The input on step `frame`, counted from 1, of a jump that is held for `held_frames`.
constexpr Input jump_input(double dir, int frame, int held_frames) {
  return {dir, Buttons{}.with(Button::jump, frame <= held_frames),
          Buttons{}.with(Button::jump, frame == 1)};
}

struct Rise {
  double height = 0;  // px
  int frames = 0;     // steps up to and including the one that reaches it
  bool ended = false;
};

struct TrialEnd {
  World world;  // at its end
  int frames = 0;
};

// The floor has no tiles, so nothing is scaled and figures are in the movement's own pixels. A
// result is empty if its trial was given up.
class Trials {
 public:
  [[nodiscard]] World at_rest(const Movement& movement) const {
    return start_world(floor_, Physics{movement});
  }

  // Follows it for at most `most_frames`, and one step more to see whether it has ended.
  [[nodiscard]] Rise rise(World world, const Movement& movement, double dir, int held_frames,
                          int most_frames = kMostTrialSteps) const;

  // A held jump, to its landing.
  [[nodiscard]] std::optional<TrialEnd> flight(World world, const Movement& movement,
                                               double dir) const;

  // From rest. It ends at the origin.
  [[nodiscard]] std::optional<TrialEnd> run_up(const Movement& movement) const;

  // The px that `runner` still goes to the right with `dir` held.
  [[nodiscard]] std::optional<double> braking(World runner, const Movement& movement,
                                              double dir) const;

 private:
  Room floor_ = trial_floor(kFar);
};

}  // namespace hangtime
