#include "analysis/route/tidy.hpp"

#include <span>

namespace hangtime::routing {
namespace {

// Within this many steps after an edit, the whole world, timers included, must match the original
// route's again.
constexpr std::size_t kSettlingSteps = 30;
constexpr std::size_t kLongestJumpExtension = 5;  // steps

// Whether the body follows the same path if `instead` is held for the first `steps` of `presses`.
bool is_the_same(Problem& problem, PlayerState player, std::span<const Buttons> presses,
                 std::size_t steps, Buttons instead) {
  PlayerState other = player;
  for (std::size_t step = 0; step < std::min(presses.size(), steps + kSettlingSteps); ++step) {
    problem.advance(player, presses[step]);
    problem.advance(other, step < steps ? instead : presses[step]);
    other.world.run_steps = player.world.run_steps;
    // A body that dies at the goal is back at the spawn, so equal positions alone do not show that
    // both runs finished.
    if (player.world.body != other.world.body || player.world.finished != other.world.finished) {
      return false;
    }
    if (step >= steps && player.world == other.world) {
      return true;
    }
  }
  return presses.size() <= steps + kSettlingSteps;
}

// Whether the route still ends at the goal, by the same x on every step, if the jump that starts
// `presses` and is held for `steps` is left out.
bool is_idle_hop(Problem& problem, PlayerState player, std::span<const Buttons> presses,
                 std::size_t steps) {
  PlayerState other = player;
  for (std::size_t step = 0; step < presses.size(); ++step) {
    problem.advance(player, presses[step]);
    problem.advance(other, step < steps ? presses[step].without({Button::jump}) : presses[step]);
    if (problem.has_arrived(other.world)) {
      return step + 1 == presses.size();
    }
    if (player.world.body.feet.x != other.world.body.feet.x || other.world.events.has(Event::die)) {
      break;
    }
  }
  return false;
}

}  // namespace

ButtonSequence without_idle_hops(Problem& problem, ButtonSequence presses) {
  PlayerState player = problem.start();
  for (std::size_t step = 0; step < presses.size(); ++step) {
    if (presses[step].has(Button::jump) && !player.held.has(Button::jump)) {
      const std::span<Buttons> rest = std::span(presses).subspan(step);
      const std::span<Buttons> hold(rest.begin(), std::ranges::find_if(rest, [](Buttons held) {
                                      return !held.has(Button::jump);
                                    }));
      if (is_idle_hop(problem, player, rest, hold.size())) {
        std::ranges::for_each(hold, [](Buttons& held) { held.set(Button::jump, false); });
      }
    }
    problem.advance(player, presses[step]);
  }
  return presses;
}

ButtonSequence tidied(Problem& problem, ButtonSequence presses) {
  PlayerState player = problem.start();
  for (std::size_t first = 0; first < presses.size();) {
    const std::span<Buttons> rest = std::span(presses).subspan(first);
    const auto next = std::ranges::find_if(rest, [&](Buttons held) { return held != rest[0]; });
    const auto steps = static_cast<std::size_t>(next - rest.begin());
    for (const Buttons instead : {next != rest.end() ? *next : player.held, player.held}) {
      // Jump is held only a few steps longer, or it would narrow the window of the next press.
      if (instead != rest[0] &&
          (rest[0].has(Button::jump) || !instead.has(Button::jump) ||
           steps <= kLongestJumpExtension) &&
          is_the_same(problem, player, rest, steps, instead)) {
        std::fill(rest.begin(), next, instead);
      }
    }
    for (const Buttons held : rest.first(steps)) {
      problem.advance(player, held);
    }
    first += steps;
  }
  return presses;
}

}  // namespace hangtime::routing
