#include "analysis/route/widener.hpp"

#include <utility>

#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

constexpr int kMostFruitlessTrials = 250;       // in a row
constexpr std::size_t kLaterLandingSteps = 40;  // by which a trial may outlast its presses
constexpr double kSamePlaceTiles = 2;
// Steering has no windows, so without this limit a flight could hide its difficulty there.
constexpr std::size_t kMostAddedChanges = 3;

}  // namespace

Widener::Widener(Problem& problem, Flight flight, const World& end, int wanted, std::uint32_t seed)
    : problem_(problem),
      wanted_(wanted),
      best_(std::move(flight)),
      run_up_(best_.tail.start),
      end_(end.body),
      footing_(problem.outcome_of(end)),
      most_changes_(changes_in(best_.tail.presses) + kMostAddedChanges),
      variation_(problem.physics, seed) {
  for (std::size_t step = 0; step < best_.first; ++step) {
    problem.advance(run_up_, best_.tail.presses[step]);
  }
  consider(after_context());
}

ButtonSequence Widener::after_context() const {
  const ButtonSequence& presses = best_.tail.presses;
  return {presses.begin() + static_cast<std::ptrdiff_t>(best_.first), presses.end()};
}

bool Widener::is_at_the_end(const World& world) const {
  return problem_.footing_of(world) == footing_ &&
         (is_one_place(footing_) || distance_between(world.body.box(), end_.box()) <
                                        kSamePlaceTiles * problem_.room.tile_size);
}

// Plays `presses` from the run-up, and cuts them off where the body lands in the wanted place,
// or reaches the goal. Returns false if it does neither.
bool Widener::cut_at_landing(ButtonSequence& presses) {
  presses.resize(presses.size() + kLaterLandingSteps, presses.back());
  PlayerState player = run_up_;
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const World before = player.world;
    problem_.advance(player, presses[step]);
    const bool arrived = problem_.has_arrived(player.world);
    if (!arrived && player.world.events.has(Event::die)) {
      break;
    }
    if (arrived || (is_landing(before, player.world) && is_at_the_end(player.world))) {
      presses.resize(step + 1);
      return true;
    }
  }
  return false;
}

// `trial` starts at the run-up. It replaces the best flight if it lands and is no tighter.
void Widener::consider(ButtonSequence trial) {
  if (!cut_at_landing(trial)) {
    return;
  }
  ButtonSequence& best = best_.tail.presses;
  trial.insert(trial.begin(), best.begin(),
               best.begin() + static_cast<std::ptrdiff_t>(best_.first));
  const std::size_t changes = changes_in(trial);
  if (changes > most_changes_) {
    return;
  }
  // A trial with more changes of buttons has to be better, and not only as good.
  const int most = tightness_ - (changes > changes_in(best) ? 1 : 0);
  if (const int tightness =
          tightness_of(problem_, best_.tail.start, trial, wanted_, most, best_.first);
      tightness <= most) {
    fruitless_ = tightness < tightness_ ? 0 : fruitless_;
    tightness_ = tightness;
    best = std::move(trial);
  }
}

bool Widener::widen() {
  if (!has_succeeded()) {
    ButtonSequence trial = after_context();
    variation_.rephrase(trial);
    ++fruitless_;
    if (trial != after_context()) {
      consider(std::move(trial));
    }
  }
  return !has_succeeded() && fruitless_ < kMostFruitlessTrials;
}

}  // namespace hangtime::routing
