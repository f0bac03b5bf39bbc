#include "workbench/tour/tour.hpp"

#include <algorithm>

namespace hangtime {
namespace {

// A player who gets through without the remedy, or stalls, is shown it anyway.
constexpr int kLongestFirstTry = 20 * kStepsPerSecond;

// Every slider has come at least half of the way from the bad value to the good ones.
bool is_mended(const Tuning& tuning, const Lesson& lesson) {
  return std::ranges::all_of(lesson.remedies, [&](const Remedy& remedy) {
    const Parameter* parameter = find_parameter(remedy.key);
    if (parameter == nullptr) {
      return true;
    }
    const double bad = value_of(bad_feel(), *parameter);
    const double good = std::clamp(bad, remedy.good.min, remedy.good.max);
    return (value_of(tuning, *parameter) - bad) / (good - bad) >= 0.5;
  });
}

}  // namespace

void Tour::watch(const Play& play) {
  if (stage == Stage::done || is_at_the_export()) {
    return;
  }
  const World& world = play.world();
  const std::optional<Event> proof = lesson().proof;
  if (!is_mended(play.present().params->tuning, lesson())) {
    const bool has_met_fault = stage != Stage::trying || world.events.has(Event::die) ||
                               world.finished || world.run_steps > kLongestFirstTry;
    stage = has_met_fault ? Stage::mending : stage;
    return;
  }
  has_proof = has_proof || !proof || world.events.has(*proof);
  if (world.events.has(Event::goal) || (stage == Stage::unproven && has_proof)) {
    stage = has_proof ? Stage::done : Stage::unproven;
  } else if (stage != Stage::unproven) {
    stage = Stage::retrying;
  }
}

}  // namespace hangtime
