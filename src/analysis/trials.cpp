#include "analysis/trials.hpp"

#include <array>

namespace hangtime {

// The floor is one-way, so that its end is not a wall to jump off. One huge tile keeps the room's
// grid small.
Room trial_floor(double right_end) {
  const std::array floor{Shape{ShapeKind::one_way, {-kFar, 0, right_end, 1}}};
  return make_room({-kFar, 0, kFar, kFar}, kFar, {0, 0}, floor);
}

Rise Trials::rise(World world, const Movement& movement, double dir, int held_frames,
                  int most_frames) const {
  const Physics physics{movement};
  Rise rise;
  for (int frame = 1; frame <= most_frames + 1; ++frame) {
    const Input input = jump_input(dir, frame, held_frames);
    const World next = step(world, floor_, physics, input);
    rise.ended = next.motor.velocity.y > -kTouch;
    if (rise.ended || frame > most_frames ||
        (most_frames == kMostTrialSteps && is_steady(world, next))) {
      break;
    }
    world = next;
    rise = {-world.body.feet.y, frame};
  }
  return rise;
}

std::optional<TrialEnd> Trials::flight(World world, const Movement& movement, double dir,
                                       Style style) const {
  const Physics physics{movement};
  for (int frame = 1; frame <= kMostTrialSteps; ++frame) {
    const Input input = jump_input(dir, frame, kMostTrialSteps);
    const World next = step_in_style(world, floor_, physics, input, style);
    if (next.contacts.grounded()) {
      return frame == 1 ? TrialEnd{world, 0} : TrialEnd{next, frame};
    }
    if (next.motor.velocity.y <= 0 && is_steady(world, next)) {
      break;
    }
    world = next;
  }
  return std::nullopt;
}

std::optional<TrialEnd> Trials::run_up(const Movement& movement, Style style) const {
  const Physics physics{movement};
  World world = at_rest(movement);
  for (int frame = 0; frame <= kMostTrialSteps; ++frame) {
    if (world.motor.velocity.x == (style.sprints ? physics.sprint_speed : physics.max_speed)) {
      world.body.feet.x = 0;
      return TrialEnd{world, frame};
    }
    const World next = step_in_style(world, floor_, physics, {.dir = 1}, style);
    if (is_steady(world, next)) {
      break;
    }
    world = next;
  }
  return std::nullopt;
}

std::optional<double> Trials::braking(World runner, const Movement& movement, double dir) const {
  const Physics physics{movement};
  for (int frame = 1; frame <= kMostTrialSteps; ++frame) {
    const World next = step(runner, floor_, physics, {.dir = dir});
    if (next.motor.velocity.x <= 0) {
      return runner.body.feet.x;
    }
    if (is_steady(runner, next)) {
      break;
    }
    runner = next;
  }
  return std::nullopt;
}

}  // namespace hangtime
