#include "analysis/route/explorer.hpp"

#include <utility>

#include "analysis/route/easing.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

// Prices and delays are in steps of play. They were settled on the shipped levels, under several
// presets, for wide windows at little work.
constexpr double kChangePrice = 24;
constexpr double kTapPrice = 50;    // for a move such as a dash, which is best saved until needed
constexpr double kHurryPrice = 16;  // for each step by which a change comes too soon after the last
constexpr int kUnhurriedSteps = 6;
constexpr double kWayWeight = 5;  // of the steps still to go at top speed, against those gone

constexpr float kFinerDelay = 3000;      // for each resolution
constexpr float kBackwaterDelay = 3000;  // for a state that is far from anything new
constexpr float kTightDelay = 200;       // for each frame by which a window is not easy
constexpr int kEasyWindow = 8;
constexpr std::size_t kJudgedSteps = 240;  // before a landing

// Easing is dear, and after a tight landing on a floor the next is often an easy one.
constexpr int kEasedOneIn = 4;
constexpr int kMostEasings = 4;  // for one floor

// An action is dropped after more cells that others had first than its resolution's number, or
// after this many steps with no new cell.
constexpr int kMostIdleSteps = 1200;
// A node is never more steps than this, and one spell of idling, from a stored world.
constexpr int kLongestReplay = 48;

double price_of(MacroAction action, const Node& from, Buttons held) {
  if (action.at(0) == held) {
    return 0;
  }
  return kChangePrice + (action.has_tap() ? kTapPrice : 0) +
         kHurryPrice * (std::max(kUnhurriedSteps - from.steps, 0) +
                        std::max(kUnhurriedSteps - action.jump_steps, 0));
}

}  // namespace

// An action as it is followed.
struct Explorer::Flight {
  Origin* origin;
  MacroAction action;
  PlayerState player;
  double cost;  // at the origin, with the action's price
  Cell cell;
  bool committed = false;      // it is followed to its landing, whatever cells it passes
  bool gathers_speed = false;  // in a long run-up, which may yet pass those that had its cells
  int steps = 0;               // since the origin
  int idle_steps = 0;
  std::size_t taken_cells = 0;
  std::optional<Origin> relay{};  // a later origin, on the way
};

Explorer::Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries)
    : problem_(problem),
      field_(field),
      discoveries_(discoveries),
      way_price_(kWayWeight / std::max(problem.physics.max_speed, problem.room.tile_size / 64)),
      tree_(problem),
      tasks_(kResolutions.size()) {
  for (const Resolution& resolution : kResolutions) {
    cells_.emplace_back(problem, resolution);
  }
  discoveries_.note_distance(problem.start().world.body);
  tasks_.front().push({.kind = Kind::stopped});
}

std::size_t Explorer::bytes() const {
  std::size_t bytes = tree_.bytes();
  for (std::size_t resolution = 0; resolution < kResolutions.size(); ++resolution) {
    bytes += cells_[resolution].bytes() + tasks_[resolution].size() * sizeof(Task) * 9 / 8;
  }
  return bytes;
}

// With nowhere to head for, all that is coarse comes first.
std::optional<std::size_t> Explorer::next_resolution(Resolutions resolutions) const {
  const auto due = [&](std::size_t resolution) {
    return tasks_[resolution].top().priority + kFinerDelay * static_cast<float>(resolution);
  };
  std::optional<std::size_t> next;
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    if (resolutions.at(resolution) && !tasks_[resolution].empty() &&
        (!next || (heads_on() && due(resolution) < due(*next)))) {
      next = resolution;
    }
  }
  return next;
}

std::optional<std::size_t> Explorer::explore(Resolutions resolutions) {
  const auto resolution = next_resolution(resolutions);
  if (resolution) {
    const Task task = tasks_[*resolution].top();
    tasks_[*resolution].pop();
    take_up(task, *resolution);
  }
  return resolution;
}

void Explorer::take_up(const Task& task, std::size_t resolution) {
  const Node& node = tree_.node(task.node);
  const bool may_wait =
      resolution > 0 || (heads_on() && !task.put_off && task.kind != Kind::arrival);
  if (may_wait && !discoveries_.is_promising({node.x, node.y}, heads_on())) {
    if (resolution == 0) {
      tasks_.front().push(
          {task.priority + kBackwaterDelay, task.node, task.kind, task.judged, true});
    }
    return;
  }
  const PlayerState player = tree_.player_at(task.node);
  if (!is_ready(task, resolution, player)) {
    return;
  }
  if (task.kind == Kind::arrival) {
    arrival_ = content_ ? arrival_ : task.node;
    content_ = true;
  }
  if (!player.world.events.has(Event::die)) {
    expand(task, resolution, player);
  }
}

// If not, it is put back for later, or for a finer resolution.
bool Explorer::is_ready(Task task, std::size_t resolution, const PlayerState& player) {
  if (task.kind == Kind::landing &&
      cells_[resolution].is_claimed(cells_[resolution].cell_of(player))) {
    if (resolution + 1 < kResolutions.size()) {
      tasks_[resolution + 1].push(task);
    }
    return false;
  }
  return task.kind < Kind::landing || task.judged || !heads_on() ||
         is_easy(task, resolution, player);
}

// If not, it is put back to wait, and an easier way to its floor is looked for.
bool Explorer::is_easy(Task task, std::size_t resolution, const PlayerState& player) {
  const NodeId root = tree_.tail_of(task.node, kJudgedSteps, tail_);
  const int lack =
      kEasyWindow - tightest_in_last_flight(problem_, tail_.start, tail_.presses, kEasyWindow);
  int& tight = tight_landings_[problem_.outcome_of(player.world)];
  if (lack == 0) {
    tight = kMostEasings * kEasedOneIn;
    return true;
  }
  task.judged = true;
  task.priority += kTightDelay * static_cast<float>(lack);
  tasks_[resolution].push(task);
  if (++tight <= kMostEasings * kEasedOneIn && tight % kEasedOneIn == 0) {
    if (const auto presses = eased(problem_, tail_, kEasyWindow, task.node)) {
      graft(root, *presses);
    }
  }
  return false;
}

void Explorer::expand(const Task& task, std::size_t resolution, const PlayerState& player) {
  cells_[resolution].claim(cells_[resolution].cell_of(player));
  Origin origin{task.node, player};
  list_actions(player, problem_.physics, resolution, actions_);
  const bool hop_goes_on =
      tree_.node(task.node).jump_steps == kWhileItHelps || !player.held.has(Button::jump);
  for (const MacroAction& action : actions_) {
    if (task.kind != Kind::passed || action.buttons != player.held || !hop_goes_on) {
      follow(origin, action, resolution);
    }
  }
  if (resolution + 1 < kResolutions.size()) {
    tasks_[resolution + 1].push({task.priority, task.node, Kind::stopped});
  }
}

void Explorer::follow(Origin& origin, MacroAction action, std::size_t resolution) {
  const Node& from = tree_.node(origin.node);
  Flight flight{&origin, action, origin.player,
                from.cost + price_of(action, from, origin.player.held),
                cells_[resolution].cell_of(origin.player)};
  const World& world = flight.player.world;
  for (bool goes_on = true; goes_on;) {
    if (flight.player.held.has(Button::jump) && flight.steps < flight.action.jump_steps &&
        !holding_jump_matters(world.motor, problem_.physics, world.contacts)) {
      flight.action.jump_steps = flight.steps;
    }
    const bool had_footing = has_footing(world);
    const Vec2 was = world.body.feet;
    const double speed = world.motor.velocity.x;
    problem_.advance(flight.player, flight.action.at(flight.steps++));
    discoveries_.note(world);
    if (!content_ && problem_.has_arrived(world)) {
      return offer_arrival(flight);
    }
    if (world.events.has(Event::die)) {
      return;
    }
    if (!had_footing && has_footing(world)) {
      return offer_landing(flight, resolution);
    }
    flight.committed = flight.committed || (had_footing && !has_footing(world)) ||
                       world.events.has(Event::coyote) || world.events.has(Event::spring);
    flight.gathers_speed = cells_[resolution].needs_long_run_up(world) &&
                           world.contacts.grounded() &&
                           action.buttons.x() * (world.motor.velocity.x - speed) > 0;
    const bool waits = was == world.body.feet && flight.idle_steps > kUnhurriedSteps &&
                       !is_cooling_down(world.motor);
    goes_on = visit(flight, resolution) && (!waits || cells_[resolution].is_near_platform(world));
  }
}

// Says whether the action is worth following further.
bool Explorer::visit(Flight& flight, std::size_t resolution) {
  const Cell cell = cells_[resolution].cell_of(flight.player);
  if (std::exchange(flight.cell, cell) == cell) {
    return ++flight.idle_steps < kMostIdleSteps;
  }
  if (!cells_[resolution].claim(cell)) {
    return ++flight.idle_steps < kMostIdleSteps &&
           (flight.committed || flight.gathers_speed || is_committed(flight.player.world.motor) ||
            ++flight.taken_cells <= resolution);
  }
  std::size_t coarsest = resolution;
  while (coarsest > 0 && cells_[coarsest - 1].claim(cells_[coarsest - 1].cell_of(flight.player))) {
    --coarsest;
  }
  const NodeId node = keep(flight, Kind::passed, coarsest);
  flight.idle_steps = 0;
  flight.taken_cells = 0;
  if (flight.steps > kLongestReplay) {
    flight.origin = &flight.relay.emplace(Origin{node, flight.player});
    flight.action.buttons = flight.action.buttons.without(kTapButtons);
    if (flight.action.jump_steps != kWhileItHelps) {
      flight.action.jump_steps = std::max(flight.action.jump_steps - flight.steps, 0);
    }
    flight.cost += std::exchange(flight.steps, 0);
  }
  return true;
}

void Explorer::offer_arrival(Flight& flight) {
  const NodeId end = keep(flight, Kind::arrival, 0);
  arrival_ = arrival_.value_or(end);
}

void Explorer::offer_landing(Flight& flight, std::size_t resolution) {
  for (std::size_t coarsest = 0; coarsest <= resolution; ++coarsest) {
    if (!cells_[coarsest].is_claimed(cells_[coarsest].cell_of(flight.player))) {
      keep(flight, Kind::landing, coarsest);
      return;
    }
  }
}

NodeId Explorer::add_node(Flight& flight) {
  Origin& origin = *flight.origin;
  if (!origin.anchor) {
    origin.anchor = tree_.anchor(origin.node, origin.player);
  }
  return tree_.add(*origin.anchor, flight.action, flight.steps, flight.cost + flight.steps,
                   flight.player.world.body.feet);
}

NodeId Explorer::keep(Flight& flight, Kind kind, std::size_t resolution) {
  const Body& body = flight.player.world.body;
  const double cost = flight.cost + flight.steps;
  const NodeId node = add_node(flight);
  const double to_go = kind == Kind::arrival ? 0 : way_price_ * field_.way_from(body);
  tasks_[resolution].push({static_cast<float>(cost + to_go), node, kind});
  discoveries_.note_distance(body);
  return node;
}

void Explorer::graft(NodeId from, const ButtonSequence& presses) {
  Origin origin{from, tree_.player_at(from)};
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const MacroAction action{presses[step]};
    const double price = presses[step] == origin.player.held ? 0 : kChangePrice;
    Flight flight{&origin, action, origin.player, tree_.node(origin.node).cost + price, {}};
    problem_.advance(flight.player, action.at(flight.steps++));
    if (!content_ && problem_.has_arrived(flight.player.world)) {
      return offer_arrival(flight);
    }
    const Kind end = has_footing(flight.player.world) ? Kind::landing : Kind::stopped;
    origin = {step + 1 < presses.size() ? add_node(flight) : keep(flight, end, 0), flight.player};
  }
}

}  // namespace hangtime::routing
