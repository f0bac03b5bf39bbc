// Trials are short simulations on an endless flat floor. Measuring and solving read their figures
// from them.
#pragma once

#include <optional>

#include "sim/world.hpp"

namespace hangtime {

// A trial that is still going after this many steps (ten minutes) is given up.
constexpr int kMostTrialSteps = 10 * 60 * kStepsPerSecond;

// This is further than any trial can go. Trials start at the origin, where doubles are most
// precise.
constexpr double kFar = 1e9;  // px

// A floor at y = 0, from the far left to `right_end`.
Room trial_floor(double right_end);

// Whether a step left the motor unchanged, so that the same input would keep this velocity for ever
// unless the body hit something.
inline bool is_steady(const World& before, const World& after) {
  return before.motor.velocity == after.motor.velocity && before.motor == after.motor;
}

// The input on step `frame`, counted from 1, of a jump that is held for `held_frames`.
constexpr Input jump_input(double dir, int frame, int held_frames) {
  return {dir, Buttons{}.with(Button::jump, frame <= held_frames),
          Buttons{}.with(Button::jump, frame == 1)};
}

// Which of the moves that are made by holding a button a simulated player uses.
struct Style {
  bool sprints = false;
  bool glides = false;

  bool operator==(const Style&) const = default;
};

// The style that goes furthest. A sprint that is slower than the run is left out.
constexpr Style furthest_style(const Movement& movement) {
  return {movement.sprint_speed > movement.max_speed, movement.glide_fall_speed != 0};
}

// Steps with `input`, as a player of that style gives it. One who doesn't glide lets go of jump
// just as a glide would begin, and so keeps all of the jump's height and hang time.
inline World step_in_style(const World& world, const Room& room, const Physics& physics,
                           Input input, Style style) {
  input.held.set(Button::sprint, style.sprints);
  World next = step(world, room, physics, input);
  if (next.motor.gliding && !style.glides) {
    input.held.set(Button::jump, false);
    next = step(world, room, physics, input);
  }
  return next;
}

struct Rise {
  double height = 0;  // px
  int frames = 0;     // steps up to and including the one that reaches that height
  bool ended = false;
};

struct TrialEnd {
  World world;  // at the end of the trial
  int frames = 0;
};

// The floor has no tiles, so nothing is scaled and figures are in the movement's own pixels. A
// result is empty if its trial was given up.
class Trials {
 public:
  [[nodiscard]] World at_rest(const Movement& movement) const {
    return start_world(floor_, Physics{movement});
  }

  // Jumps from `world`, and follows the rise for at most `most_frames`, plus one step to see
  // whether it has ended.
  [[nodiscard]] Rise rise(World world, const Movement& movement, double dir, int held_frames,
                          int most_frames = kMostTrialSteps) const;

  // Follows a held jump to its landing.
  [[nodiscard]] std::optional<TrialEnd> flight(World world, const Movement& movement, double dir,
                                               Style style = {}) const;

  // Runs from rest to top speed, or to sprint speed. The body is then put back at the origin.
  [[nodiscard]] std::optional<TrialEnd> run_up(const Movement& movement, Style style = {}) const;

  // How far `runner` still travels to the right, in px, with `dir` held.
  [[nodiscard]] std::optional<double> braking(World runner, const Movement& movement,
                                              double dir) const;

 private:
  Room floor_ = trial_floor(kFar);
};

}  // namespace hangtime
