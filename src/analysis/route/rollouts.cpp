// The half of the explorer that plays macro actions, and turns what they reach into nodes.
#include <algorithm>
#include <utility>

#include "analysis/route/explorer.hpp"

namespace hangtime::routing {
namespace {

// Penalties are in steps of play, and add to the cost of a path. The values were tuned on the
// shipped levels, under several presets, to give wide windows for little work.
constexpr double kChangePenalty = 24;
constexpr double kTapPenalty = 50;  // for a move such as a dash, best saved until needed
// Two changes of buttons should be kUnhurriedSteps apart. This is charged for each step short.
constexpr double kHurryPenalty = 16;
constexpr int kUnhurriedSteps = 6;

// An action is abandoned after this many steps without a new cell. It is also abandoned on entering
// cells that are already claimed: the first at resolution 0, the second at 1, and so on.
constexpr int kMostIdleSteps = 1200;
// A rollout that adds a node after more than this many steps continues from that node as its
// origin. This bounds the steps that must be replayed to rebuild a node's state.
constexpr int kLongestReplay = 48;
// A long wait stands still for up to this many steps without a new cell. It must fit Node::steps.
constexpr int kLongestWait = 5 * 60 * kStepsPerSecond;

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
  bool waits_long = false;  // so may a long wait, for the laps that come after them
  int steps = 0;            // since the origin
  int idle_steps = 0;
  std::size_t taken_cells = 0;
  std::optional<Origin> later_origin{};  // replaces the first origin; see kLongestReplay
};

// One body that stands still on each footing is enough, as it comes to every lap in turn.
bool Explorer::starts_long_wait(MacroAction action, const World& world) {
  return action.buttons == Buttons{} && world.contacts.grounded() && world.motor.velocity.x == 0 &&
         waited_on_.insert(problem_.footing_of(world)).second;
}

void Explorer::follow(Origin& origin, MacroAction action, std::size_t resolution) {
  const Node& from = tree_.node(origin.node);
  Rollout rollout{&origin, action, origin.player,
                  from.cost + penalty_of(action, from, origin.player.held),
                  cells_[resolution].cell_of(origin.player)};
  const World& world = rollout.player.world;
  rollout.waits_long = resolution == kPatient && starts_long_wait(action, world);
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
  const World& world = rollout.player.world;
  if (world.motor.dashing() && !can_jump(world.motor, problem_.physics, world.contacts)) {
    return true;  // there is nothing to choose until the dash ends
  }
  const Cell cell = cells_[resolution].cell_of(rollout.player);
  const int most_idle_steps = rollout.waits_long ? kLongestWait : kMostIdleSteps;
  if (std::exchange(rollout.cell, cell) == cell) {
    return ++rollout.idle_steps < most_idle_steps;
  }
  if (!cells_[resolution].claim(cell)) {
    return ++rollout.idle_steps < most_idle_steps &&
           (rollout.committed || rollout.waits_long || rollout.gathers_speed ||
            is_committed(rollout.player.world.motor) ||
            ++rollout.taken_cells <= detail_of(resolution));
  }
  std::size_t coarsest = resolution;
  const auto claims = [&](Cells& cells) { return cells.claim(cells.cell_of(rollout.player)); };
  while (coarsest > 0 && claims(cells_[coarser_than(coarsest)])) {
    coarsest = coarser_than(coarsest);
  }
  const NodeId node = keep(rollout, NodeKind::passed, coarsest);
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
  const NodeId end = keep(rollout, NodeKind::arrival, 0);
  arrival_ = arrival_.value_or(end);
}

void Explorer::offer_landing(Rollout& rollout, std::size_t resolution) {
  for (std::size_t coarsest = 0; coarsest <= resolution; ++coarsest) {
    if ((coarsest <= detail_of(resolution) || coarsest == resolution) &&
        !cells_[coarsest].is_claimed(cells_[coarsest].cell_of(rollout.player))) {
      keep(rollout, NodeKind::landing, coarsest);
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
                   rollout.player);
}

// A landing claims its region only on expansion, as it does its cell.
Pass Explorer::pass_for(const World& world, NodeKind kind, std::size_t resolution) {
  if (resolution > 0) {
    return pass_of(resolution);
  }
  const Cell region = regions_.region_of(world);
  bool scouts = true;
  if (kind == NodeKind::landing) {
    scouts = !regions_.is_claimed(region);
  } else if (kind == NodeKind::passed) {
    scouts = !is_committed(world.motor) && regions_.claim(region);
  }
  return scouts ? Pass::scouting : Pass::coarse;
}

// Adds a node for the rollout's current state, and puts it on the open list of `resolution`.
NodeId Explorer::keep(Rollout& rollout, NodeKind kind, std::size_t resolution) {
  const Body& body = rollout.player.world.body;
  const double cost = rollout.cost + rollout.steps;
  const NodeId node = add_node(rollout);
  const double heuristic =
      kind == NodeKind::arrival ? 0 : heuristic_scale_ * field_.distance_from(body);
  open_.push(pass_for(rollout.player.world, kind, resolution),
             {static_cast<float>(cost + heuristic), node, kind});
  discoveries_.note_distance(body);
  prospects_.note(rollout.player.world);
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
    const NodeKind end = has_hold(rollout.player.world) ? NodeKind::landing : NodeKind::stopped;
    origin = {step + 1 < presses.size() ? add_node(rollout) : keep(rollout, end, 0),
              rollout.player};
  }
}

}  // namespace hangtime::routing
