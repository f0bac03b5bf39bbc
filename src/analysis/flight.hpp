// Simulated jumps from the edge of a floor, from which the reach and its chart are read.
#pragma once

#include <algorithm>
#include <functional>
#include <optional>

#include "analysis/trials.hpp"

namespace hangtime {

// The ledges' flights share this many steps, as do the gaps', so that no tuning makes measuring
// slow.
constexpr int kMostFlightSteps = 4 * kMostTrialSteps;

// A room whose floor ends at x = 0, and the steps that may still be taken in it.
struct Edge {
  const Room& room;
  const Physics& physics;
  int steps_left = kMostFlightSteps;
  double ledge_y = 0;  // the top of the ledge that flights try to reach
  // If set, this is told of each step: the height that it began at, and how far right it got.
  std::function<void(double y, double right)> watch{};
  Style style{};

  [[nodiscard]] std::optional<double> unless_given_up(double figure) const {
    return steps_left > 0 ? std::optional(figure) : std::nullopt;
  }
};

// A body that leaves the edge, and holds jump from its first press on. Copy a flight to try several
// moves from the same moment.
class Flight {
 public:
  // The body starts with its back edge at the very end of the floor.
  Flight(Edge& edge, const World& world, double dir) : edge_(&edge), world_(world), dir_(dir) {
    world_.body.feet.x = world_.body.size.x / 2;
  }

  void steer(double dir) { dir_ = dir; }
  void coast() {
    if (goes_on()) {
      take(next({}));
    }
  }
  void jump() {
    holds_jump_ = true;
    if (goes_on()) {
      take(next({.pressed = {Button::jump}}));
    }
  }

  // Waits out any cooldown first.
  void dash(bool upward) {
    do {
      take(next({.held = Buttons{}.with(Button::up, upward), .pressed = {Button::dash}}));
    } while (!world_.events.has(Event::dash) && goes_on());
  }

  // Advances to the last step of the rise or dash, and then `more` steps further.
  void top_out(int more = 0) {
    while (goes_on()) {
      const World after = next({});
      if (after.motor.velocity.y >= 0 && !is_committed(after.motor)) {
        break;
      }
      take(after);
    }
    for (; more > 0 && goes_on(); --more) {
      coast();
    }
  }

  // Advances until the body is too low to get onto the far ledge. Returns the steps that this took
  // from the apex.
  int fall_short() {
    top_out();
    int steps = 0;
    for (; is_high_enough() && goes_on(); ++steps) {
      coast();
    }
    return steps;
  }

  [[nodiscard]] double ledge() const { return height_ + edge_->physics.step_up; }
  [[nodiscard]] double gap() const { return gap_; }
  [[nodiscard]] bool is_high_enough() const {
    return !past(world_.body.feet.y, edge_->ledge_y + edge_->physics.step_up);
  }

 private:
  [[nodiscard]] bool goes_on() const { return edge_->steps_left > 0; }

  [[nodiscard]] World next(Input input) const {
    input.dir = dir_;
    input.held.set(Button::jump, holds_jump_);
    return step_in_style(world_, edge_->room, edge_->physics, input, edge_->style);
  }

  // A step moves along x before y, so the height at the start of the step decides whether the body
  // clears the far ledge.
  void take(const World& after) {
    const bool endless =
        after.motor.velocity.y <= 0 && !after.events.has(Event::jump) && is_steady(world_, after);
    edge_->steps_left = endless ? 0 : edge_->steps_left - 1;
    gap_ = is_high_enough() ? std::max(gap_, after.body.box().right) : gap_;
    if (edge_->watch) {
      edge_->watch(world_.body.feet.y, after.body.box().right);
    }
    world_ = after;
    height_ = std::max(height_, -world_.body.feet.y);
  }

  Edge* edge_;
  World world_;
  double dir_;
  bool holds_jump_ = false;
  double height_ = 0;
  double gap_ = 0;
};

inline bool has_upward_dash(const Physics& physics) {
  return physics.dash_speed != 0 && physics.dash_eight_way;
}

// There are no walls in these flights, and this saves each step from looking for them.
inline Physics without_walls(Physics physics) {
  physics.wall_jump_speed = physics.wall_slide_speed = physics.wall_climb_speed = 0;
  physics.wall_stick_frames = 0;
  physics.ledge_grab = physics.wall_refills_air_jumps = physics.wall_refills_dash = false;
  return physics;
}

// Returns a flight that is about to jump out of a dash. The dash begins a step before the edge, so
// that the floor refills it. The jump waits for as long as both the dash and coyote time last, as a
// dash loses no height.
inline Flight dash_off_the_edge(Edge& edge, World runner) {
  const Physics& physics = edge.physics;
  runner.body.feet.x = -kFar / 2;
  const Input dash{.dir = 1, .pressed = {Button::dash}};
  Flight flight(edge, step_in_style(runner, edge.room, physics, dash, edge.style), 1);
  for (int late = std::min(physics.coyote_frames, physics.dash_frames - 2); late > 0; --late) {
    flight.coast();
  }
  return flight;
}

}  // namespace hangtime
