#include "analysis/route/flight.hpp"

#include <algorithm>

#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

// Enough for a buffered press to be moved as early as a window goes.
constexpr std::size_t kContextSteps = 2 * std::size_t{kWidestLeeway};
constexpr std::size_t kRunUpSteps = 2 * std::size_t{kStepsPerSecond};

// The part of `tail`, which starts at the node `root`, whose run-up begins on step `first`.
Flight flight_from(Problem& problem, NodeId root, const Tail& tail, std::size_t first) {
  const std::size_t context = std::min(first, kContextSteps);
  const auto cut = tail.presses.begin() + static_cast<std::ptrdiff_t>(first - context);
  Flight flight{
      root, {tail.presses.begin(), cut}, {tail.start, {cut, tail.presses.end()}}, context};
  for (const Buttons held : flight.lead_in) {
    problem.advance(flight.tail.start, held);
  }
  return flight;
}

}  // namespace

int Flight::tightness(Problem& problem, int enough, int most) const {
  return tightness_of(problem, tail.start, tail.presses, enough, most, first);
}

ButtonSequence Flight::presses_from_root() const {
  ButtonSequence presses = lead_in;
  presses.insert(presses.end(), tail.presses.begin(), tail.presses.end());
  return presses;
}

Flight flight_on_from(Problem& problem, const Tree& tree, NodeId node,
                      std::span<const Buttons> presses) {
  Tail tail;
  const NodeId root = tree.tail_of(node, kContextSteps, tail);
  const std::size_t first = tail.presses.size();
  tail.presses.insert(tail.presses.end(), presses.begin(), presses.end());
  return flight_from(problem, root, tail, first);
}

Flight flight_to(Problem& problem, const Tree& tree, NodeId node) {
  const auto in_the_air = static_cast<std::size_t>(tree.steps_in_flight(node, kLongestFlight));
  Tail tail;
  const NodeId root = tree.tail_of(node, in_the_air + kRunUpSteps + kContextSteps, tail);
  std::size_t first = root == 0 ? 0 : kContextSteps;
  PlayerState player = tail.start;
  for (std::size_t steps = 1; steps < tail.presses.size(); ++steps) {
    const World before = player.world;
    problem.advance(player, tail.presses[steps - 1]);
    if (is_landing(before, player.world) && !is_committed(player.world.motor)) {
      first = std::max(first, steps);
    }
  }
  return flight_from(problem, root, tail, first);
}

}  // namespace hangtime::routing
