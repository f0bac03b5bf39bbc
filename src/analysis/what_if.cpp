#include "analysis/what_if.hpp"

#include <algorithm>

namespace hangtime {
namespace {

constexpr std::size_t kRecentSteps = std::size_t{2} * kStepsPerSecond;

// The index at which the replay starts. It goes back past a death if no jump has been made since,
// because the player then wants to see whether the change would have avoided that death.
std::size_t first_recent(const History& history, std::size_t last) {
  std::size_t first = last;
  bool has_jump = false;
  for (; first > 0; --first) {
    const World& world = history[first].world;
    const std::size_t most = world.contacts.grounded() ? kRecentSteps : 2 * kRecentSteps;
    const bool parted =
        world.events.has(Event::respawn) ? first < last : has_respawned(world) && has_jump;
    if (parted || (last - first >= most && !has_respawned(world))) {
      break;
    }
    has_jump = has_jump || world.events.has(Event::jump);
  }
  return first;
}

}  // namespace

WhatIf what_if(const History& history, std::size_t index, const Room& room,
               const Physics& physics) {
  const std::size_t active = last_activity(history, index);
  WhatIf path;
  path.first = first_recent(history, active);
  path.last = history[path.first].world;
  path.points.push_back(path.last.body.feet);
  const std::size_t last = std::min(index, active + kRecentSteps);
  for (std::size_t at = path.first + 1;
       at <= last && !history[at].input.pressed.has(Button::respawn); ++at) {
    const World world = step(path.last, room, physics, history[at].input);
    path.differs = path.differs || world.body != history[at].world.body;
    if (world.events.has(Event::die)) {
      path.end = Track::End::died;
      break;
    }
    path.shared += path.differs ? 0 : 1;
    path.last = world;
    path.points.push_back(world.body.feet);
  }
  return path;
}

}  // namespace hangtime
