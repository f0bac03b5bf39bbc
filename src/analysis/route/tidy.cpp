#include "analysis/route/tidy.hpp"

#include <span>

namespace hangtime::routing {
namespace {

// Steps after a change, by which its timers have to be those of the route again.
constexpr std::size_t kSettlingSteps = 30;
constexpr std::size_t kMoment = 5;  // steps

// Whether holding `instead` for the first `steps` of `presses` comes to the same.
bool is_the_same(Trip& trip, Pose pose, std::span<const Buttons> presses, std::size_t steps,
                 Buttons instead) {
  Pose other = pose;
  for (std::size_t step = 0; step < std::min(presses.size(), steps + kSettlingSteps); ++step) {
    trip.advance(pose, presses[step]);
    trip.advance(other, step < steps ? instead : presses[step]);
    other.world.run_steps = pose.world.run_steps;
    // A step that ends in a death at the goal leaves any body at the spawn.
    if (pose.world.body != other.world.body || pose.world.finished != other.world.finished) {
      return false;
    }
    if (step >= steps && pose.world == other.world) {
      return true;
    }
  }
  return presses.size() <= steps + kSettlingSteps;
}

}  // namespace

Presses tidied(Trip& trip, Presses presses) {
  Pose pose = trip.start();
  for (std::size_t first = 0; first < presses.size();) {
    const std::span<Buttons> rest = std::span(presses).subspan(first);
    const auto next = std::ranges::find_if(rest, [&](Buttons held) { return held != rest[0]; });
    const auto steps = static_cast<std::size_t>(next - rest.begin());
    for (const Buttons instead : {next != rest.end() ? *next : pose.held, pose.held}) {
      // A jump is drawn out by a moment at most, or it would crowd the next.
      if (instead != rest[0] && (rest[0].jump || !instead.jump || steps <= kMoment) &&
          is_the_same(trip, pose, rest, steps, instead)) {
        std::fill(rest.begin(), next, instead);
      }
    }
    for (const Buttons held : rest.first(steps)) {
      trip.advance(pose, held);
    }
    first += steps;
  }
  return presses;
}

}  // namespace hangtime::routing
