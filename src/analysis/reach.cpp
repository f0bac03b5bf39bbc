#include "analysis/reach.hpp"

#include <algorithm>

#include "analysis/flight.hpp"

namespace hangtime {
namespace {

// The height that a move adds doesn't depend on the speed before it, so each move is best made at
// the apex of the one before.
void find_ledges(Edge edge, const World& at_rest, const World& runner, Reach& reach) {
  Flight standing(edge, at_rest, 0);
  Flight running(edge, runner, 1);
  for (Flight* flight : {&standing, &running}) {
    flight->jump();
    flight->steer(0);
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

// A dash straight up gives up distance for height, which a glide may more than pay back.
double gap_after_rising_dash(Flight flight, const Physics& physics) {
  if (physics.glide_fall_speed == 0) {
    return 0;
  }
  flight.steer(0);
  flight.dash(true);
  flight.steer(1);
  flight.fall_short();
  return flight.gap();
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
      upward_gap = std::max(upward.gap(), gap_after_rising_dash(flight, physics));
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
    best = std::max(best,
                    best_gap_after(jump_from(dash_off_the_edge(edge, runner)), physics, delay, 1));
  }
  reach.gap_with_moves = edge.unless_given_up(best);
}

Reach reach_in(const Edge& edge, const World& at_rest, const std::optional<World>& runner) {
  Reach reach;
  find_ledges(edge, at_rest, runner.value_or(at_rest), reach);
  if (runner) {
    find_gaps(edge, *runner, reach);
  }
  return reach;
}

// A trial that was given up might have gone any distance.
std::optional<double> further_of(std::optional<double> one, std::optional<double> other) {
  return one && other ? std::max(one, other) : std::nullopt;
}

}  // namespace

Reach reach_of(Physics physics, const World& at_rest, const std::optional<World>& runner) {
  physics = without_walls(physics);
  const Room room = trial_floor(0);
  Reach reach = reach_in({room, physics}, at_rest, runner);
  const Style style = furthest_style(physics);
  if (const auto run_up = style == Style{} ? std::nullopt : Trials().run_up(physics, style)) {
    const Reach styled =
        reach_in({.room = room, .physics = physics, .style = style}, at_rest, run_up->world);
    reach.ledge_with_moves = further_of(reach.ledge_with_moves, styled.ledge_with_moves);
    reach.gap_with_moves = further_of(reach.gap_with_moves, styled.gap_with_moves);
  }
  return reach;
}

}  // namespace hangtime
