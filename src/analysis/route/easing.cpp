#include "analysis/route/easing.hpp"

#include "analysis/route/variation.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

constexpr std::int64_t kEasingSteps = 60'000;
constexpr std::int64_t kLongEasingSteps = 180'000;  // where each trial may glide or climb
constexpr std::size_t kSpareSteps = 20;             // for a landing that comes later

// Plays `presses`, and cuts them off where the body lands on `wanted` or reaches the goal. Returns
// false if it does neither.
bool cut_at_landing(Problem& problem, PlayerState player, ButtonSequence& presses, Footing wanted) {
  presses.resize(presses.size() + kSpareSteps, presses.back());
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const bool had_footing = wanted == kOnWall ? has_hold(player.world) : has_footing(player.world);
    problem.advance(player, presses[step]);
    const Footing outcome = problem.outcome_of(player.world);
    if (outcome != kArrived && player.world.events.has(Event::die)) {
      break;
    }
    if (outcome == kArrived || (outcome == wanted && !had_footing)) {
      presses.resize(step + 1);
      return true;
    }
  }
  return false;
}

}  // namespace

std::optional<ButtonSequence> eased(Problem& problem, const Tail& tail, int enough,
                                    std::uint32_t seed) {
  PlayerState end = tail.start;
  for (const Buttons held : tail.presses) {
    problem.advance(end, held);
  }
  const Footing wanted = problem.outcome_of(end.world);
  const int first_tightness = tightness_of(problem, tail.start, tail.presses, enough);
  int tightness = first_tightness;
  ButtonSequence best = tail.presses;
  Variation variation(problem.physics, seed);
  const std::int64_t budget = has_long_flights(problem.physics) ? kLongEasingSteps : kEasingSteps;
  for (const std::int64_t stop = problem.steps + budget; tightness > 0 && problem.steps < stop;) {
    ButtonSequence trial = best;
    variation.retime(trial);
    if (cut_at_landing(problem, tail.start, trial, wanted)) {
      if (const int tried = tightness_of(problem, tail.start, trial, enough, tightness);
          tried <= tightness) {
        tightness = tried;
        best = trial;
      }
    }
  }
  return tightness < first_tightness ? std::optional(best) : std::nullopt;
}

}  // namespace hangtime::routing
