#include "analysis/route/explorer.hpp"

#include <utility>

#include "analysis/route/easing.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

// The heuristic is the steps to the goal at top speed, times this weight, as in weighted A*.
constexpr double kHeuristicWeight = 7;

// After this many steps without getting nearer the goal, the search is stalled. It then scouts the
// whole room before anything else, and spends little on making its jumps easy.
constexpr std::int64_t kStallSteps = 300'000;

// A tight landing moves back in its open list by this many steps of play, for each frame that its
// window is under kEasyWindow.
constexpr float kTightDelay = 200;
constexpr int kEasyWindow = 8;
constexpr int kCheckedRunUpSteps =
    40;  // replayed before a flight, so that its presses can be moved earlier
constexpr int kLongestChain = 8 * kStepsPerSecond;  // of the jumps in one flight that are checked

// Easing is expensive, and a tight landing on a floor is often followed by an easy one. So only
// every fourth tight landing is eased.
constexpr int kTightLandingsPerEasing = 4;
constexpr int kMostEasings = 4;  // for one floor

}  // namespace

Explorer::Explorer(Problem& problem, const GoalField& field, Discoveries& discoveries, Gate gate)
    : problem_(problem),
      field_(field),
      discoveries_(discoveries),
      gate_(std::move(gate)),
      heuristic_scale_(kHeuristicWeight /
                       std::max(typical_run_of(problem.physics), problem.room.tile_size / 64)),
      tree_(problem),
      regions_(problem, kResolutions.front()),
      prospects_(problem, field, discoveries) {
  for (const Resolution& resolution : kResolutions) {
    cells_.emplace_back(problem, resolution);
  }
  discoveries_.note_distance(problem.start().world.body);
  open_.push(Pass::scouting, {.kind = NodeKind::stopped});
}

std::size_t Explorer::bytes() const {
  std::size_t bytes = tree_.bytes() + regions_.bytes() + open_.bytes() + prospects_.bytes();
  for (const Cells& cells : cells_) {
    bytes += cells.bytes();
  }
  return bytes;
}

// A gate refuses most ways on, so a search that has one expects to go long without a gain.
bool Explorer::is_stalled() const {
  return !seeks_goal() || (!gate_ && problem_.steps - discoveries_.last_gain() > kStallSteps);
}

std::optional<Pass> Explorer::explore(std::initializer_list<Pass> passes) {
  const auto pass = is_stalled() ? open_.first_of(passes) : open_.best_of(passes);
  if (pass) {
    if (const OpenEntry entry = open_.pop(*pass); is_worth_expanding(entry, *pass)) {
      process(entry, *pass);
    }
  }
  return pass;
}

void Explorer::keep_to(Prospect least) {
  least_prospect_ = least;
  prospects_.outdate();
  open_.bring_back();
}

// A node that is not worth it now is put off, or dropped if it never will be.
bool Explorer::is_worth_expanding(const OpenEntry& entry, Pass pass) {
  const Node& node = tree_.node(entry.node);
  const Body body{{node.x, node.y}, {problem_.physics.body_width, problem_.physics.body_height}};
  if (pass == Pass::scouting || pass == Pass::distant ||
      (pass == Pass::coarse && seeks_goal() && discoveries_.is_at_the_front(body))) {
    return true;
  }
  const Prospect prospect = prospects_.at(body, seeks_goal());
  if (pass == Pass::coarse) {
    if (prospect == Prospect::none) {
      open_.push(Pass::distant, entry);
    }
    return prospect != Prospect::none;
  }
  if (prospect != Prospect::none && prospect < least_prospect_) {
    open_.set_aside(pass, entry);
  }
  return prospect >= least_prospect_;
}

void Explorer::process(const OpenEntry& entry, Pass pass) {
  const PlayerState player = tree_.player_at(entry.node);
  if (!is_ready(entry, pass, player)) {
    return;
  }
  if (entry.kind == NodeKind::arrival) {
    arrival_ = has_accepted_route_ ? arrival_ : entry.node;
    has_accepted_route_ = true;
  }
  if (!player.world.events.has(Event::die)) {
    expand(entry, resolution_of(pass), player);
  }
}

// Returns whether the node should be expanded now. A landing in a claimed cell moves to the next
// finer open list, if there is one, and a tight landing is delayed.
bool Explorer::is_ready(OpenEntry entry, Pass pass, const PlayerState& player) {
  const std::size_t resolution = resolution_of(pass);
  if (entry.kind == NodeKind::landing) {
    if (cells_[resolution].is_claimed(cells_[resolution].cell_of(player))) {
      if (resolution < kFinest) {
        open_.push(pass_of(resolution + 1), entry);
      }
      return false;
    }
    if (pass == Pass::scouting && regions_.is_claimed(regions_.region_of(player.world))) {
      open_.push(Pass::coarse, entry);
      return false;
    }
  }
  return entry.kind < NodeKind::landing || entry.window_checked || !seeks_goal() ||
         (gate_ ? gate_(entry.node, player) : is_easy(entry, pass, player));
}

// Returns whether every press in the flight to this node has an easy window. If one does not, the
// node goes back on its open list with a delay, and the flight may be eased.
bool Explorer::is_easy(OpenEntry entry, Pass pass, const PlayerState& player) {
  const Footing footing = problem_.outcome_of(player.world);
  Landings& landings = landings_[footing];
  if (is_stalled() && pass <= Pass::coarse && footing >= 0 && landings.has_easy) {
    // Walking from the easy landing leads to nearly the same states, and needs no check.
    open_.push(Pass::middle, entry);
    return false;
  }
  const bool flies_long = has_long_flights(problem_.physics);
  const int checked =
      kCheckedRunUpSteps +
      tree_.steps_in_flight(entry.node, flies_long ? kLongestFlight : kLongestChain);
  const NodeId root = tree_.tail_of(entry.node, static_cast<std::size_t>(checked), tail_);
  const int shortfall =
      kEasyWindow - tightest_in_last_flight(problem_, tail_.start, tail_.presses, kEasyWindow);
  if (shortfall == 0) {
    landings.has_easy = true;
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
  // A tight landing must not scout, or a stalled search would take it before any easier way.
  open_.push(pass == Pass::scouting && entry.kind != NodeKind::arrival ? Pass::coarse : pass,
             entry);
  if (!landings.has_easy && ++landings.tight <= kMostEasings * kTightLandingsPerEasing &&
      landings.tight % kTightLandingsPerEasing == 0 &&
      (!is_stalled() || discoveries_.is_at_the_front(player.world.body))) {
    if (const auto presses = eased(problem_, tail_, kEasyWindow, entry.node)) {
      graft(root, *presses);
    }
  }
  return false;
}

void Explorer::expand(const OpenEntry& entry, std::size_t resolution, const PlayerState& player) {
  cells_[resolution].claim(cells_[resolution].cell_of(player));
  regions_.claim(regions_.region_of(player.world));
  Origin origin{entry.node, player};
  list_actions(
      {player, problem_.physics, detail_of(resolution), cells_[resolution].may_stomp(player.world)},
      actions_);
  const bool hop_goes_on =
      tree_.node(entry.node).jump_steps == kWhileItHelps || !player.held.has(Button::jump);
  for (const MacroAction& action : actions_) {
    if (entry.kind != NodeKind::passed || action.buttons != player.held || !hop_goes_on) {
      follow(origin, action, resolution);
    }
  }
  const OpenEntry again{entry.priority, entry.node, NodeKind::stopped};
  if (resolution < kFinest) {
    open_.push(pass_of(resolution + 1), again);
  }
  if (resolution == 0 && has_footing(player.world) &&
      cells_[kPatient].may_need_long_wait(player.world)) {
    open_.push(Pass::patient, again);
  }
}

}  // namespace hangtime::routing
