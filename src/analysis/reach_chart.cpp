#include "analysis/reach_chart.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/flight.hpp"
#include "analysis/reach.hpp"

namespace hangtime {
namespace {

constexpr int kRowsBelow = 4;
constexpr double kMostRowsAbove = 12;  // a higher jump gets a row for every few tiles
constexpr int kTimingsTried = 24;      // for each move, when two are combined

// Calls `go_on` with the flight as it is at each moment of its fall to the lowest ledge, or at
// about `most` of them.
template <class GoOn>
void at_each_moment(Flight flight, int most, GoOn go_on) {
  flight.top_out();
  const int steps = Flight(flight).fall_short();
  const int stride = 1 + steps / most;
  for (int waited = 0; waited <= steps; ++waited, flight.coast()) {
    if (waited % stride == 0) {
      go_on(flight, waited);
    }
  }
}

// Each air jump after the first comes `delay` steps after the top of the one before.
Flight after_air_jumps(Flight flight, const Physics& physics, int delay) {
  flight.jump();
  for (int jumps = 1; jumps < physics.air_jumps; ++jumps) {
    flight.top_out(delay);
    flight.jump();
  }
  return flight;
}

// Calls `go_on` with the flight on the first step of a dash in each useful direction.
template <class GoOn>
void dash_each_way(const Flight& flight, const Physics& physics, GoOn go_on) {
  const auto dash = [&](double dir, bool upward) {
    Flight dashing = flight;
    dashing.steer(dir);
    dashing.dash(upward);
    dashing.steer(1);
    go_on(dashing);
  };
  dash(1, false);
  if (has_upward_dash(physics)) {
    dash(1, true);
    dash(0, true);
  }
}

// An air jump on a dash's last step keeps the dash's speed.
void fly_dash_then_air_jumps(Flight dashing, const Physics& physics, int delay) {
  for (int frame = 2; frame < physics.dash_frames; ++frame) {
    dashing.coast();
  }
  after_air_jumps(dashing, physics, delay).fall_short();
}

void fly_with_moves(Flight flight, const Physics& physics) {
  const bool dashes = physics.dash_speed != 0;
  const bool jumps = physics.air_jumps > 0;
  const int most = dashes && jumps ? kTimingsTried : 4 * kTimingsTried;
  const auto dash_and_fall = [&](const Flight& falling, int /*waited*/) {
    dash_each_way(falling, physics, [](Flight dashing) { dashing.fall_short(); });
  };
  flight.jump();
  at_each_moment(flight, most, [&](const Flight& falling, int waited) {
    if (!jumps) {
      return dash_and_fall(falling, waited);
    }
    Flight jumped = after_air_jumps(falling, physics, waited);
    if (dashes) {
      at_each_moment(jumped, most, dash_and_fall);
      dash_each_way(falling, physics, [&](const Flight& dashing) {
        fly_dash_then_air_jumps(dashing, physics, waited);
      });
    }
    jumped.fall_short();
  });
}

// Makes the edge's flights widen the `gap` of every row that they are high enough for.
void record_in(std::vector<ReachRow>& rows, std::optional<double> ReachRow::*gap, Edge& edge) {
  edge.watch = [&rows, gap, &physics = edge.physics](double y, double right) {
    for (ReachRow& row : rows) {
      if (!past(y, physics.step_up - row.tiles_up * physics.tile_size)) {
        row.*gap = std::max((row.*gap).value_or(right), right);
      }
    }
  };
}

// Jumps from the edge, and on each step of coyote time. Returns the flight before the last jump.
Flight fly_each_jump(Edge& edge, const World& runner) {
  Flight flight(edge, runner, 1);
  for (int late = 0;; ++late, flight.coast()) {
    Flight jumping = flight;
    jumping.jump();
    if (jumping.fall_short() == 0 || late == edge.physics.coyote_frames) {
      return flight;
    }
  }
}

void fly_every_way(Edge& edge, const World& runner) {
  const Physics& physics = edge.physics;
  const Flight latest = fly_each_jump(edge, runner);
  if (physics.air_jumps > 0 || physics.dash_speed != 0) {
    fly_with_moves(Flight(edge, runner, 1), physics);
    fly_with_moves(latest, physics);
  }
  if (physics.dash_speed != 0) {
    fly_with_moves(dash_off_the_edge(edge, runner), physics);
  }
}

std::vector<ReachRow> empty_rows(double highest_tiles) {
  const int stride =
      static_cast<int>(std::clamp(std::ceil(highest_tiles / kMostRowsAbove), 1.0, 1e6));
  std::vector<ReachRow> rows;
  for (auto row = static_cast<int>(std::min(highest_tiles / stride + kTouch, kMostRowsAbove));
       row >= -kRowsBelow; --row) {
    rows.push_back({row * stride});
  }
  return rows;
}

}  // namespace

int ReachChart::tiles_across() const {
  double widest = 0;
  for (const ReachRow& row : rows) {
    widest = std::max(widest, row.gap_with_moves.value_or(0));
  }
  return static_cast<int>(std::min(widest / tile_size, 1e9)) + 1;
}

ReachChart reach_chart(const Movement& movement) {
  const Physics physics = without_walls({movement});
  const Style style = furthest_style(physics);
  ReachChart chart{
      {}, physics.tile_size, physics.air_jumps > 0 || physics.dash_speed != 0 || style != Style{}};
  const Trials trials;
  const auto run_up = trials.run_up(physics);
  const Reach reach = run_up ? reach_of(physics, trials.at_rest(physics), run_up->world) : Reach{};
  if (!run_up || !reach.ledge_with_moves || !reach.gap_with_moves) {
    return chart;
  }
  std::vector<ReachRow>& rows = chart.rows = empty_rows(*reach.ledge_with_moves / chart.tile_size);
  const Room room = trial_floor(0);
  Edge edge{room, physics, 4 * kMostFlightSteps, -rows.back().tiles_up * chart.tile_size};
  record_in(rows, &ReachRow::gap, edge);
  fly_each_jump(edge, run_up->world);
  for (ReachRow& row : rows) {
    row.gap_with_moves = row.tiles_up == 0 ? reach.gap_with_moves : row.gap;
  }
  record_in(rows, &ReachRow::gap_with_moves, edge);
  fly_every_way(edge, run_up->world);
  if (const auto styled = style == Style{} ? std::nullopt : trials.run_up(physics, style)) {
    edge.style = style;
    edge.steps_left = 4 * kMostFlightSteps;
    fly_every_way(edge, styled->world);
  }
  return chart;
}

}  // namespace hangtime
