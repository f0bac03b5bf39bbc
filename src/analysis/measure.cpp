#include "analysis/measure.hpp"

#include <algorithm>
#include <array>

#include "sim/world.hpp"

namespace hangtime {
namespace {

// Trials start at the origin, where doubles are finest. No trial can run as far as the walls.
Room flat_floor(double tile_size) {
  constexpr double kFar = 1e9;
  const std::array floor{Shape{ShapeKind::solid, {-kFar, 0, kFar, tile_size}}};
  return make_room(floor[0].box, tile_size, {0, 0}, floor);
}

struct Flight {
  std::optional<double> height;
  std::optional<int> steps;
  std::optional<double> distance;
};

class Trials {
 public:
  explicit Trials(const Tuning& tuning) : tuning_(tuning), room_(flat_floor(tuning.tile_size)) {}

  [[nodiscard]] World at_rest() const { return start_world(room_, tuning_); }

  [[nodiscard]] Flight jump(World world, double dir, int held_steps) const {
    Flight flight;
    double height = 0;
    for (int steps = 1; steps <= kMostTrialSteps && !flight.steps; ++steps) {
      const Input input{.dir = dir, .jump = steps <= held_steps, .jump_pressed = steps == 1};
      world = step(world, room_, tuning_, input);
      height = std::max(height, -world.body.feet.y);
      if (world.motor.velocity.y >= 0) {
        flight.height = height;
      }
      if (world.contacts.grounded()) {
        flight.steps = height > 0 ? steps : 0;
        flight.distance = height > 0 ? world.body.feet.x : 0;
      }
    }
    return flight;
  }

  // Steps `world` until it moves at `speed`, and says how many steps that took.
  std::optional<int> run_until(World& world, double dir, double speed) const {
    for (int steps = 0; steps <= kMostTrialSteps; ++steps) {
      if (world.motor.velocity.x == speed) {
        return steps;
      }
      world = step(world, room_, tuning_, {.dir = dir});
    }
    return std::nullopt;
  }

 private:
  Tuning tuning_;
  Room room_;
};

}  // namespace

Measurements measure(const Tuning& tuning) {
  const Trials trials(tuning);
  Measurements result;
  const Flight held = trials.jump(trials.at_rest(), 0, kMostTrialSteps);
  result.jump_height = held.height;
  result.air_frames = held.steps;
  result.short_hop_height = trials.jump(trials.at_rest(), 0, 1).height;

  World runner = trials.at_rest();
  result.frames_to_top_speed = trials.run_until(runner, 1, tuning.max_speed);
  if (result.frames_to_top_speed) {
    runner.body.feet.x = 0;
    result.jump_distance = trials.jump(runner, 1, kMostTrialSteps).distance;
    if (trials.run_until(runner, 0, 0)) {
      result.stop_distance = runner.body.feet.x;
    }
  }
  return result;
}

}  // namespace hangtime
