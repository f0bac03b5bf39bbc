#include "analysis/route/explorer.hpp"

#include <utility>

#include "analysis/route/easing.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

// Penalties and delays are in steps of play. A penalty adds to the cost of a path, while a delay
// only moves one node back in its open list. The values were tuned on the shipped levels, under
// several presets, to give wide windows for little work.
constexpr double kChangePenalty = 24;
constexpr double kTapPenalty = 50;  // for a move such as a dash, best saved until needed
// Two changes of buttons should be kUnhurriedSteps apart. This is charged for each step short.
constexpr double kHurryPenalty = 16;
constexpr int kUnhurriedSteps = 6;
// The heuristic is the steps to the goal at top speed, times this weight, as in weighted A*.
constexpr double kHeuristicWeight = 5;

constexpr float kFinerDelay = 3000;        // for each level of finer resolution
constexpr float kUnpromisingDelay = 3000;  // for a node that is far from anything new
constexpr float kTightDelay = 200;         // for each frame that a window is under kEasyWindow
constexpr int kEasyWindow = 8;
constexpr int kWindowCheckSteps = 240;  // replayed before a landing, to find its windows

// Easing is expensive, and a tight landing on a floor is often followed by an easy one. So only
// every fourth tight landing is eased.
constexpr int kTightLandingsPerEasing = 4;
constexpr int kMostEasings = 4;  // for one floor

// An action is abandoned after this many steps without a new cell. It is also abandoned on entering
// cells that are already claimed: the first at resolution 0, the second at 1, and so on.
constexpr int kMostIdleSteps = 1200;
// A rollout that adds a node after more than this many steps continues from that node as its
// origin. This bounds the steps that must be replayed to rebuild a node's state.
constexpr int kLongestReplay = 48;

double penalty_of(MacroAction action, const Node& from, Buttons held) {
  if (action.at(0) == held) {
    return 0;
  }
  return kChangePenalty + (action.has_tap() ? kTapPenalty : 0) +
         kHurryPenalty * (std::max(kUnhurriedSteps - from.steps, 0) +
                          std::max(kUnhurriedSteps - action.jump_steps, 0));
}

// Whether the step is part of something that is followed to its end, as a jump off a floor is. Many
// flights merge in one climb or glide, and only their landings show which was the easiest. Glides
// are many and long, so they count only `with_glides`.
bool is_worth_finishing(const World& world, bool with_glides) {
  return world.events.has(Event::coyote) || world.events.has(Event::spring) ||
         world.events.has(Event::stomp) || (with_glides && world.events.has(Event::glide)) ||
         (world.motor.cling == Cling::wall && world.motor.velocity.y < 0);
}

}  // namespace

// The simulation of one macro action from an origin, in progress.
struct Explorer::Rollout {
  Origin* origin;
  MacroAction action;
  PlayerState player;
  double cost;  // at the origin, including the action's penalty
  Cell cell;
  // Once the body has left its footing, the rollout may cross claimed cells to reach its landing.
  bool committed = false;
  // A long run-up may also cross claimed cells, as it can end faster than the states that claimed
  // them.
  bool gathers_speed = false;
  int steps = 0;  // since the origin
  int idle_steps = 0;
  std::size_t taken_cells = 0;
  std::optional<Origin> later_origin{};  // replaces the first origin; see kLongestReplay
};

Explorer::Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries, Gate gate)
    : problem_(problem),
      field_(field),
      discoveries_(discoveries),
      gate_(std::move(gate)),
      heuristic_scale_(kHeuristicWeight /
                       std::max(typical_run_of(problem.physics), problem.room.tile_size / 64)),
      tree_(problem),
      open_lists_(kResolutions.size()) {
  for (const Resolution& resolution : kResolutions) {
    cells_.emplace_back(problem, resolution);
  }
  discoveries_.note_distance(problem.start().world.body);
  open_lists_.front().push({.kind = Kind::stopped});
}

std::size_t Explorer::bytes() const {
  std::size_t bytes = tree_.bytes();
  for (std::size_t resolution = 0; resolution < kResolutions.size(); ++resolution) {
    bytes +=
        cells_[resolution].bytes() + open_lists_[resolution].size() * sizeof(OpenEntry) * 9 / 8;
  }
  return bytes;
}

// While the search seeks a goal, the open lists compete by priority. Otherwise the coarsest list
// that has nodes is emptied first.
std::optional<std::size_t> Explorer::next_resolution(Resolutions resolutions) const {
  const auto due = [&](std::size_t resolution) {
    return open_lists_[resolution].top().priority + kFinerDelay * static_cast<float>(resolution);
  };
  std::optional<std::size_t> next;
  for (std::size_t resolution = 0; resolution < resolutions.size(); ++resolution) {
    if (resolutions.at(resolution) && !open_lists_[resolution].empty() &&
        (!next || (seeks_goal() && due(resolution) < due(*next)))) {
      next = resolution;
    }
  }
  return next;
}

std::optional<std::size_t> Explorer::explore(Resolutions resolutions) {
  const auto resolution = next_resolution(resolutions);
  if (resolution) {
    const OpenEntry entry = open_lists_[*resolution].top();
    open_lists_[*resolution].pop();
    process(entry, *resolution);
  }
  return resolution;
}

void Explorer::process(const OpenEntry& entry, std::size_t resolution) {
  const Node& node = tree_.node(entry.node);
  const bool may_wait =
      resolution > 0 || (seeks_goal() && !entry.deferred && entry.kind != Kind::arrival);
  if (may_wait && !discoveries_.is_promising({node.x, node.y}, seeks_goal())) {
    if (resolution == 0) {
      open_lists_.front().push(
          {entry.priority + kUnpromisingDelay, entry.node, entry.kind, entry.window_checked, true});
    }
    return;
  }
  const PlayerState player = tree_.player_at(entry.node);
  if (!is_ready(entry, resolution, player)) {
    return;
  }
  if (entry.kind == Kind::arrival) {
    arrival_ = has_accepted_route_ ? arrival_ : entry.node;
    has_accepted_route_ = true;
  }
  if (!player.world.events.has(Event::die)) {
    expand(entry, resolution, player);
  }
}

// Returns whether the node should be expanded now. A landing in a claimed cell moves to the next
// finer open list, if there is one, and a tight landing is delayed.
bool Explorer::is_ready(OpenEntry entry, std::size_t resolution, const PlayerState& player) {
  if (entry.kind == Kind::landing &&
      cells_[resolution].is_claimed(cells_[resolution].cell_of(player))) {
    if (resolution + 1 < kResolutions.size()) {
      open_lists_[resolution + 1].push(entry);
    }
    return false;
  }
  return entry.kind < Kind::landing || entry.window_checked || !seeks_goal() ||
         (gate_ ? gate_(entry.node, player) : is_easy(entry, resolution, player));
}

// Returns whether every press in the flight to this node has an easy window. If one does not, the
// node goes back on its open list with a delay, and the flight may be eased.
bool Explorer::is_easy(OpenEntry entry, std::size_t resolution, const PlayerState& player) {
  const bool flies_long = has_long_flights(problem_.physics);
  const int checked = std::max(kWindowCheckSteps,
                               flies_long ? tree_.steps_in_flight(entry.node, kLongestFlight) : 0);
  const NodeId root = tree_.tail_of(entry.node, static_cast<std::size_t>(checked), tail_);
  const int shortfall =
      kEasyWindow - tightest_in_last_flight(problem_, tail_.start, tail_.presses, kEasyWindow);
  int& tight = tight_landings_[problem_.outcome_of(player.world)];
  if (shortfall == 0) {
    tight = kMostEasings * kTightLandingsPerEasing;
    return true;
  }
  entry.window_checked = true;
  entry.priority += kTightDelay * static_cast<float>(shortfall);
  if (flies_long) {
    // A glide gains more on the heuristic than that delay takes back. Without this, no other
    // way from its start would be tried.
    const double gain =
        field_.distance_from(tail_.start.world.body) - field_.distance_from(player.world.body);
    entry.priority += static_cast<float>(heuristic_scale_ * std::max(gain, 0.0));
  }
  open_lists_[resolution].push(entry);
  if (++tight <= kMostEasings * kTightLandingsPerEasing && tight % kTightLandingsPerEasing == 0) {
    if (const auto presses = eased(problem_, tail_, kEasyWindow, entry.node)) {
      graft(root, *presses);
    }
  }
  return false;
}

void Explorer::expand(const OpenEntry& entry, std::size_t resolution, const PlayerState& player) {
  cells_[resolution].claim(cells_[resolution].cell_of(player));
  Origin origin{entry.node, player};
  list_actions({player, problem_.physics, resolution, cells_[resolution].may_stomp(player.world)},
               actions_);
  const bool hop_goes_on =
      tree_.node(entry.node).jump_steps == kWhileItHelps || !player.held.has(Button::jump);
  for (const MacroAction& action : actions_) {
    if (entry.kind != Kind::passed || action.buttons != player.held || !hop_goes_on) {
      follow(origin, action, resolution);
    }
  }
  if (resolution + 1 < kResolutions.size()) {
    open_lists_[resolution + 1].push({entry.priority, entry.node, Kind::stopped});
  }
}

void Explorer::follow(Origin& origin, MacroAction action, std::size_t resolution) {
  const Node& from = tree_.node(origin.node);
  Rollout rollout{&origin, action, origin.player,
                  from.cost + penalty_of(action, from, origin.player.held),
                  cells_[resolution].cell_of(origin.player)};
  const World& world = rollout.player.world;
  for (bool goes_on = true; goes_on;) {
    if (rollout.player.held.has(Button::jump) && rollout.steps < rollout.action.jump_steps &&
        !holding_jump_matters(world.motor, problem_.physics, world.contacts) &&
        !cells_[resolution].may_stomp(world)) {
      rollout.action.jump_steps = rollout.steps;
    }
    const bool had_footing = has_footing(world);
    const bool had_hold = has_hold(world);
    const Vec2 was = world.body.feet;
    const double speed = world.motor.velocity.x;
    problem_.advance(rollout.player, rollout.action.at(rollout.steps++));
    discoveries_.note(world);
    if (!has_accepted_route_ && problem_.has_arrived(world)) {
      return offer_arrival(rollout);
    }
    if (world.events.has(Event::die)) {
      return;
    }
    if ((!had_footing && has_footing(world)) || (!had_hold && has_hold(world))) {
      return offer_landing(rollout, resolution);
    }
    rollout.committed = rollout.committed || (had_hold && !has_hold(world)) ||
                        is_worth_finishing(world, resolution == 0 && seeks_goal());
    rollout.gathers_speed = cells_[resolution].needs_long_run_up(world) &&
                            world.contacts.grounded() &&
                            action.buttons.x() * (world.motor.velocity.x - speed) > 0;
    const bool waits = was == world.body.feet && rollout.idle_steps > kUnhurriedSteps &&
                       !is_cooling_down(world.motor);
    goes_on = visit(rollout, resolution) && (!waits || cells_[resolution].is_near_mover(world));
  }
}

// Claims the cell that the rollout has entered, and adds a node if the cell is new. Returns whether
// the action is worth following further.
bool Explorer::visit(Rollout& rollout, std::size_t resolution) {
  const Cell cell = cells_[resolution].cell_of(rollout.player);
  if (std::exchange(rollout.cell, cell) == cell) {
    return ++rollout.idle_steps < kMostIdleSteps;
  }
  if (!cells_[resolution].claim(cell)) {
    return ++rollout.idle_steps < kMostIdleSteps &&
           (rollout.committed || rollout.gathers_speed ||
            is_committed(rollout.player.world.motor) || ++rollout.taken_cells <= resolution);
  }
  std::size_t coarsest = resolution;
  while (coarsest > 0 && cells_[coarsest - 1].claim(cells_[coarsest - 1].cell_of(rollout.player))) {
    --coarsest;
  }
  const NodeId node = keep(rollout, Kind::passed, coarsest);
  rollout.idle_steps = 0;
  rollout.taken_cells = 0;
  if (rollout.steps > kLongestReplay) {
    rollout.origin = &rollout.later_origin.emplace(Origin{node, rollout.player});
    rollout.action.buttons = rollout.action.buttons.without(kTapButtons);
    if (rollout.action.jump_steps != kWhileItHelps) {
      rollout.action.jump_steps = std::max(rollout.action.jump_steps - rollout.steps, 0);
    }
    rollout.cost += std::exchange(rollout.steps, 0);
  }
  return true;
}

void Explorer::offer_arrival(Rollout& rollout) {
  const NodeId end = keep(rollout, Kind::arrival, 0);
  arrival_ = arrival_.value_or(end);
}

void Explorer::offer_landing(Rollout& rollout, std::size_t resolution) {
  for (std::size_t coarsest = 0; coarsest <= resolution; ++coarsest) {
    if (!cells_[coarsest].is_claimed(cells_[coarsest].cell_of(rollout.player))) {
      keep(rollout, Kind::landing, coarsest);
      return;
    }
  }
}

NodeId Explorer::add_node(Rollout& rollout) {
  Origin& origin = *rollout.origin;
  if (!origin.anchor) {
    origin.anchor = tree_.anchor(origin.node, origin.player);
  }
  return tree_.add(*origin.anchor, rollout.action, rollout.steps, rollout.cost + rollout.steps,
                   rollout.player.world.body.feet);
}

// Adds a node for the rollout's current state, and puts it on the open list of `resolution`.
NodeId Explorer::keep(Rollout& rollout, Kind kind, std::size_t resolution) {
  const Body& body = rollout.player.world.body;
  const double cost = rollout.cost + rollout.steps;
  const NodeId node = add_node(rollout);
  const double heuristic =
      kind == Kind::arrival ? 0 : heuristic_scale_ * field_.distance_from(body);
  open_lists_[resolution].push({static_cast<float>(cost + heuristic), node, kind});
  discoveries_.note_distance(body);
  return node;
}

void Explorer::graft(NodeId from, const ButtonSequence& presses) {
  Origin origin{from, tree_.player_at(from)};
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const MacroAction action{presses[step]};
    const double penalty = presses[step] == origin.player.held ? 0 : kChangePenalty;
    Rollout rollout{&origin, action, origin.player, tree_.node(origin.node).cost + penalty, {}};
    problem_.advance(rollout.player, action.at(rollout.steps++));
    if (!has_accepted_route_ && problem_.has_arrived(rollout.player.world)) {
      return offer_arrival(rollout);
    }
    const Kind end = has_hold(rollout.player.world) ? Kind::landing : Kind::stopped;
    origin = {step + 1 < presses.size() ? add_node(rollout) : keep(rollout, end, 0),
              rollout.player};
  }
}

}  // namespace hangtime::routing
