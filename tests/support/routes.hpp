// Helpers for tests of the route check.
#pragma once

#include "analysis/route/search.hpp"
#include "cli/route_report.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {

inline InputScript written(const routing::Answer& answer) {
  return parse_script(route_script({"room", "tuning", answer}), "route");
}

// Fails the test unless the script, as it would be written, plays to the goal with no death before.
inline std::optional<Trace> route_through(const Room& room, const Movement& tuning) {
  const routing::Answer answer = search_to_the_end(room, {Physics{tuning}});
  if (!answer.route) {
    EXPECT_EQ(answer.verdict, routing::Verdict::no_route);
    return std::nullopt;
  }
  Trace trace = play_script(room, written(answer), tuning);
  const int last = static_cast<int>(trace.size()) - 1;
  EXPECT_THAT(frames_with(trace, Event::goal), ElementsAre(last));
  EXPECT_THAT(frames_with(trace, Event::die), testing::Each(last));
  return trace;
}

// Two floors, the second `gap` px on and `rise` px higher, with a goal at its far end.
inline Room room_with_gap(double gap, double rise, double tile = 16, double run_up_tiles = 8) {
  const double edge = run_up_tiles * tile;
  const double end = edge + gap + 8 * tile;
  const double floor = rise + 8 * tile;
  const std::vector<Shape> shapes{
      {ShapeKind::solid, {0, floor, edge, floor + tile}},
      {ShapeKind::solid, {edge + gap, floor - rise, end, floor + tile}},
      {ShapeKind::goal, {end - tile, floor - rise - tile, end, floor - rise}}};
  return make_room({0, 0, end, floor + tile}, tile, {tile, floor}, shapes);
}

}  // namespace hangtime
