#include "analysis/reach.hpp"

#include <algorithm>

#include "analysis/trials.hpp"

namespace hangtime {
namespace {

// The flights for the ledges share this many steps, as do those for the gaps, so that no tuning
// makes measuring slow.
constexpr int kMostSearchSteps = 4 * kMostTrialSteps;

// A room whose floor ends at x = 0, and the steps that may still be taken in it.
struct Edge {
  const Room& room;
  const Physics& physics;
  int steps_left = kMostSearchSteps;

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

  void let_go_of_direction() { dir_ = 0; }
  void coast() { take(next({})); }
  void jump() {
    holds_jump_ = true;
    take(next({.pressed = {Button::jump}}));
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

  // Advances until the body is too low to get onto a ledge level with the edge. Returns the steps
  // that this took from the apex.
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
    return !past(world_.body.feet.y, edge_->physics.step_up);
  }

 private:
  [[nodiscard]] bool goes_on() const { return edge_->steps_left > 0; }

  [[nodiscard]] World next(Input input) const {
    input.dir = dir_;
    input.held.set(Button::jump, holds_jump_);
    return step(world_, edge_->room, edge_->physics, input);
  }

  // A step moves along x before y, so the height at the start of the step decides whether the body
  // clears the far ledge.
  void take(const World& after) {
    const bool endless =
        after.motor.velocity.y <= 0 && !after.events.has(Event::jump) && is_steady(world_, after);
    edge_->steps_left = endless ? 0 : edge_->steps_left - 1;
    gap_ = is_high_enough() ? std::max(gap_, after.body.box().right) : gap_;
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

bool has_upward_dash(const Physics& physics) {
  return physics.dash_speed != 0 && physics.dash_eight_way;
}

// The height that a move adds doesn't depend on the speed before it, so each move is best made at
// the apex of the one before.
void find_ledges(Edge edge, const World& at_rest, const World& runner, Reach& reach) {
  Flight standing(edge, at_rest, 0);
  Flight running(edge, runner, 1);
  for (Flight* flight : {&standing, &running}) {
    flight->jump();
    flight->let_go_of_direction();
    flight->top_out();
  }
  Flight best = running.ledge() > standing.ledge() ? running : standing;
  reach.ledge = edge.unless_given_up(best.ledge());
  for (int jumps = 0; jumps < edge.physics.air_jumps; ++jumps) {
    best.jump();
    best.top_out();
  }
  if (has_upward_dash(edge.physics)) {
    best.dash(true);
    best.top_out();
  }
  reach.ledge_with_moves = edge.unless_given_up(best.ledge());
}

// A flight at the apex of its first jump, with the gap that it clears if no further move is made.
struct Opening {
  Flight at_top;
  double gap = 0;
  int falling_steps = 0;
};

Opening jump_from(Flight flight) {
  flight.jump();
  flight.top_out();
  Opening opening{flight};
  opening.falling_steps = flight.fall_short();
  opening.gap = flight.gap();
  return opening;
}

// Tries the jump up to `most_late` steps after the edge, until it no longer gets back up to the
// ledge. Among equal gaps it takes the latest jump, which leaves the most for further moves.
Opening latest_jump(Flight flight, Opening best, int most_late) {
  for (int late = 1; late <= most_late; ++late) {
    flight.coast();
    const Opening opening = jump_from(flight);
    best = past(best.gap, opening.gap) ? best : opening;
    if (opening.falling_steps == 0) {
      break;
    }
  }
  return best;
}

// Each move is made `delay` steps after the top of the one before.
double gap_after_moves(Flight flight, const Physics& physics, int delay) {
  for (int jumps = 0; jumps < physics.air_jumps; ++jumps) {
    flight.top_out(delay);
    flight.jump();
  }
  double upward_gap = 0;
  if (physics.dash_speed != 0) {
    flight.top_out(delay);
    if (has_upward_dash(physics)) {
      Flight upward = flight;
      upward.dash(true);
      upward.fall_short();
      upward_gap = upward.gap();
    }
    flight.dash(false);
  }
  flight.fall_short();
  return std::max(flight.gap(), upward_gap);
}

// Hill-climbs `delay` from the value given, halving the stride each round. Returns the widest gap.
double best_gap_after(const Opening& opening, const Physics& physics, int& delay, int stride) {
  double best = gap_after_moves(opening.at_top, physics, delay);
  for (stride = std::max(stride, 1); stride > 0; stride /= 2) {
    for (const int tried : {delay + stride, std::max(delay - stride, 0)}) {
      if (const double gap = gap_after_moves(opening.at_top, physics, tried); gap > best) {
        best = gap;
        delay = tried;
        break;
      }
    }
  }
  return std::max(best, opening.gap);
}

// The dash begins a step before the edge, so that the floor refills it. The jump then waits for as
// long as both the dash and coyote time last, as a dash loses no height.
Opening jump_out_of_dash(Edge& edge, World runner) {
  const Physics& physics = edge.physics;
  runner.body.feet.x = -kFar / 2;
  Flight flight(edge, step(runner, edge.room, physics, {.dir = 1, .pressed = {Button::dash}}), 1);
  for (int late = std::min(physics.coyote_frames, physics.dash_frames - 2); late > 0; --late) {
    flight.coast();
  }
  return jump_from(flight);
}

void find_gaps(Edge edge, const World& runner, Reach& reach) {
  const Physics& physics = edge.physics;
  const Flight at_edge(edge, runner, 1);
  const Opening prompt = jump_from(at_edge);
  reach.gap = edge.unless_given_up(prompt.gap);
  const Opening late = latest_jump(at_edge, prompt, physics.coyote_frames);
  reach.gap_with_coyote = edge.unless_given_up(late.gap);

  double best = late.gap;
  int delay = late.falling_steps;
  if (physics.air_jumps > 0 || physics.dash_speed != 0) {
    best = best_gap_after(late, physics, delay, late.falling_steps / 4);
  }
  if (physics.dash_speed != 0) {
    best = std::max(best, best_gap_after(jump_out_of_dash(edge, runner), physics, delay, 1));
  }
  reach.gap_with_moves = edge.unless_given_up(best);
}

}  // namespace

Reach reach_of(Physics physics, const World& at_rest, const std::optional<World>& runner) {
  // There are no walls here, and this saves each step from looking for them.
  physics.wall_jump_speed = physics.wall_slide_speed = 0;
  const Room room = trial_floor(0);
  Reach reach;
  find_ledges({room, physics}, at_rest, runner.value_or(at_rest), reach);
  if (runner) {
    find_gaps({room, physics}, *runner, reach);
  }
  return reach;
}

}  // namespace hangtime
