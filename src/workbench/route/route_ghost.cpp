#include "workbench/route/route_ghost.hpp"

#include <utility>

namespace hangtime {
namespace {

constexpr std::size_t kLingerSteps = kStepsPerSecond;  // how long the ghost waits at the goal

}  // namespace

RouteGhost::RouteGhost(std::shared_ptr<const Level> level, const Tuning& tuning,
                       std::shared_ptr<const routing::Route> route)
    : play_(std::move(level), tuning), tuning_(tuning), route_(std::move(route)) {}

bool RouteGhost::step(const Input& player_input) {
  followed_ = followed_ && player_input == Input{};
  const routing::ButtonSequence& presses = route_->presses;
  if (steps_ < presses.size()) {
    play_.step(tuning_, input_of(presses[steps_], steps_ == 0 ? Buttons{} : presses[steps_ - 1]));
  }
  return ++steps_ < presses.size() + kLingerSteps;
}

Ghost RouteGhost::ghost(double blend) const {
  Ghost ghost{play_.world(), play_.animation()};
  ghost.world.body.feet =
      blended(play_.previous_world().body.feet, ghost.world.body.feet, this->blend(blend));
  return ghost;
}

}  // namespace hangtime
