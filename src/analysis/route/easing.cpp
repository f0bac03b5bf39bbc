#include "analysis/route/easing.hpp"

#include "analysis/route/variation.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

constexpr std::int64_t kEasingSteps = 60'000;
constexpr std::size_t kSpareSteps = 20;  // for a landing that comes later

// Says whether it lands there, or arrives.
bool cut_at_landing(Trip& trip, Pose pose, Presses& presses, Footing wanted) {
  presses.resize(presses.size() + kSpareSteps, presses.back());
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const bool had_footing = has_footing(pose.world);
    trip.advance(pose, presses[step]);
    const Footing outcome = trip.outcome_of(pose.world);
    if (outcome != kArrived && pose.world.events.has(Event::die)) {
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

std::optional<Presses> eased(Trip& trip, const Tail& tail, int enough, std::uint32_t seed) {
  Pose end = tail.start;
  for (const Buttons held : tail.presses) {
    trip.advance(end, held);
  }
  const Footing wanted = trip.outcome_of(end.world);
  const int first_strain = strain_of(trip, tail.start, tail.presses, enough);
  int strain = first_strain;
  Presses best = tail.presses;
  Variation variation(trip.tuning, seed);
  for (const std::int64_t stop = trip.steps + kEasingSteps; strain > 0 && trip.steps < stop;) {
    Presses trial = best;
    variation.retime(trial);
    if (cut_at_landing(trip, tail.start, trial, wanted)) {
      if (const int tried = strain_of(trip, tail.start, trial, enough, strain); tried <= strain) {
        strain = tried;
        best = trial;
      }
    }
  }
  return strain < first_strain ? std::optional(best) : std::nullopt;
}

}  // namespace hangtime::routing
