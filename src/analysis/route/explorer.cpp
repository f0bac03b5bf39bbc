#include "analysis/route/explorer.hpp"

#include <utility>

#include "analysis/route/easing.hpp"
#include "analysis/route/windows.hpp"

namespace hangtime::routing {
namespace {

// Prices and delays are in steps of play. They were settled on the shipped levels, under several
// presets, for wide windows at little work.
constexpr double kChangePrice = 24;
constexpr double kDashPrice = 50;
constexpr double kHurryPrice = 16;  // for each step by which a change comes too soon after the last
constexpr int kUnhurriedSteps = 6;
constexpr double kWayWeight = 5;  // of the steps still to go at top speed, against those gone

constexpr float kFinerDelay = 3000;      // for each grain
constexpr float kBackwaterDelay = 3000;  // for a state that is far from anything new
constexpr float kTightDelay = 200;       // for each frame by which a window is not easy
constexpr int kEasyWindow = 8;
constexpr std::size_t kJudgedSteps = 240;  // before a landing

// Easing is dear, and after a tight landing on a floor the next is often an easy one.
constexpr int kEasedOneIn = 4;
constexpr int kMostEasings = 4;  // for one floor

// A stroke is dropped after more cells that others had first than its grain's number, or after this
// many steps with no new cell.
constexpr int kMostIdleSteps = 1200;
// A node is never more steps than this, and one spell of idling, from a stored world.
constexpr int kLongestReplay = 48;

double price_of(Stroke stroke, const Node& from, Buttons held) {
  if (stroke.at(0) == held) {
    return 0;
  }
  return kChangePrice + (stroke.buttons.dash ? kDashPrice : 0) +
         kHurryPrice * (std::max(kUnhurriedSteps - from.steps, 0) +
                        std::max(kUnhurriedSteps - stroke.jump_steps, 0));
}

}  // namespace

// A stroke as it is followed.
struct Explorer::Flight {
  Origin* origin;
  Stroke stroke;
  Pose pose;
  double cost;  // at the origin, with the stroke's price
  Cell cell;
  bool committed = false;      // it is followed to its landing, whatever cells it passes
  bool gathers_speed = false;  // in a long run-up, which may yet pass those that had its cells
  int steps = 0;               // since the origin
  int idle_steps = 0;
  std::size_t taken_cells = 0;
  std::optional<Origin> relay{};  // a later origin, on the way
};

Explorer::Explorer(Trip& trip, const GoalField& field, Discoveries& discoveries)
    : trip_(trip),
      field_(field),
      discoveries_(discoveries),
      way_price_(kWayWeight / std::max(trip.tuning.max_speed, trip.room.tile_size / 64)),
      tree_(trip),
      tasks_(kGrains.size()) {
  for (const Grain& grain : kGrains) {
    cells_.emplace_back(trip, grain);
  }
  discoveries_.note_distance(trip.start().world.body);
  tasks_.front().push({.kind = Kind::stopped});
}

std::size_t Explorer::bytes() const {
  std::size_t bytes = tree_.bytes();
  for (std::size_t grain = 0; grain < kGrains.size(); ++grain) {
    bytes += cells_[grain].bytes() + tasks_[grain].size() * sizeof(Task) * 9 / 8;
  }
  return bytes;
}

// With nowhere to head for, all that is coarse comes first.
std::optional<std::size_t> Explorer::next_grain(Grains grains) const {
  const auto due = [&](std::size_t grain) {
    return tasks_[grain].top().priority + kFinerDelay * static_cast<float>(grain);
  };
  std::optional<std::size_t> next;
  for (std::size_t grain = 0; grain < grains.size(); ++grain) {
    if (grains.at(grain) && !tasks_[grain].empty() &&
        (!next || (heads_on() && due(grain) < due(*next)))) {
      next = grain;
    }
  }
  return next;
}

std::optional<std::size_t> Explorer::explore(Grains grains) {
  const auto grain = next_grain(grains);
  if (grain) {
    const Task task = tasks_[*grain].top();
    tasks_[*grain].pop();
    take_up(task, *grain);
  }
  return grain;
}

void Explorer::take_up(const Task& task, std::size_t grain) {
  const Node& node = tree_.node(task.node);
  const bool may_wait = grain > 0 || (heads_on() && !task.put_off && task.kind != Kind::arrival);
  if (may_wait && !discoveries_.is_promising({node.x, node.y}, heads_on())) {
    if (grain == 0) {
      tasks_.front().push(
          {task.priority + kBackwaterDelay, task.node, task.kind, task.judged, true});
    }
    return;
  }
  const Pose pose = tree_.pose_of(task.node);
  if (!is_ready(task, grain, pose)) {
    return;
  }
  if (task.kind == Kind::arrival) {
    arrival_ = content_ ? arrival_ : task.node;
    content_ = true;
  }
  if (!pose.world.events.has(Event::die)) {
    expand(task, grain, pose);
  }
}

// If not, it is put back for later, or for a finer grain.
bool Explorer::is_ready(Task task, std::size_t grain, const Pose& pose) {
  if (task.kind == Kind::landing && cells_[grain].is_claimed(cells_[grain].cell_of(pose))) {
    if (grain + 1 < kGrains.size()) {
      tasks_[grain + 1].push(task);
    }
    return false;
  }
  return task.kind < Kind::landing || task.judged || !heads_on() || is_easy(task, grain, pose);
}

// If not, it is put back to wait, and an easier way to its floor is looked for.
bool Explorer::is_easy(Task task, std::size_t grain, const Pose& pose) {
  const NodeId root = tree_.tail_of(task.node, kJudgedSteps, tail_);
  const int lack =
      kEasyWindow - tightest_in_last_flight(trip_, tail_.start, tail_.presses, kEasyWindow);
  int& tight = tight_landings_[trip_.outcome_of(pose.world)];
  if (lack == 0) {
    tight = kMostEasings * kEasedOneIn;
    return true;
  }
  task.judged = true;
  task.priority += kTightDelay * static_cast<float>(lack);
  tasks_[grain].push(task);
  if (++tight <= kMostEasings * kEasedOneIn && tight % kEasedOneIn == 0) {
    if (const auto presses = eased(trip_, tail_, kEasyWindow, task.node)) {
      graft(root, *presses);
    }
  }
  return false;
}

void Explorer::expand(const Task& task, std::size_t grain, const Pose& pose) {
  cells_[grain].claim(cells_[grain].cell_of(pose));
  Origin origin{task.node, pose};
  list_strokes(pose, trip_.tuning, grain, strokes_);
  const bool hop_goes_on = tree_.node(task.node).jump_steps == kWhileItHelps || !pose.held.jump;
  for (const Stroke& stroke : strokes_) {
    if (task.kind != Kind::passed || stroke.buttons != pose.held || !hop_goes_on) {
      follow(origin, stroke, grain);
    }
  }
  if (grain + 1 < kGrains.size()) {
    tasks_[grain + 1].push({task.priority, task.node, Kind::stopped});
  }
}

void Explorer::follow(Origin& origin, Stroke stroke, std::size_t grain) {
  const Node& from = tree_.node(origin.node);
  Flight flight{&origin, stroke, origin.pose, from.cost + price_of(stroke, from, origin.pose.held),
                cells_[grain].cell_of(origin.pose)};
  const World& world = flight.pose.world;
  for (bool goes_on = true; goes_on;) {
    if (flight.pose.held.jump && flight.steps < flight.stroke.jump_steps &&
        !jump_helps(world, trip_.tuning)) {
      flight.stroke.jump_steps = flight.steps;
    }
    const bool had_footing = has_footing(world);
    const Vec2 was = world.body.feet;
    const double speed = world.motor.velocity.x;
    trip_.advance(flight.pose, flight.stroke.at(flight.steps++));
    discoveries_.note(world);
    if (!content_ && trip_.has_arrived(world)) {
      return offer_arrival(flight);
    }
    if (world.events.has(Event::die)) {
      return;
    }
    if (!had_footing && has_footing(world)) {
      return offer_landing(flight, grain);
    }
    flight.committed = flight.committed || (had_footing && !has_footing(world)) ||
                       world.events.has(Event::coyote) || world.events.has(Event::spring);
    flight.gathers_speed = cells_[grain].needs_long_run_up(world) && world.contacts.grounded() &&
                           stroke.buttons.dir * (world.motor.velocity.x - speed) > 0;
    const bool waits = was == world.body.feet && flight.idle_steps > kUnhurriedSteps &&
                       world.motor.dash_wait_left == 0;
    goes_on = visit(flight, grain) && (!waits || cells_[grain].is_near_platform(world));
  }
}

// Says whether the stroke is worth following further.
bool Explorer::visit(Flight& flight, std::size_t grain) {
  const Cell cell = cells_[grain].cell_of(flight.pose);
  if (std::exchange(flight.cell, cell) == cell) {
    return ++flight.idle_steps < kMostIdleSteps;
  }
  if (!cells_[grain].claim(cell)) {
    return ++flight.idle_steps < kMostIdleSteps &&
           (flight.committed || flight.gathers_speed || flight.pose.world.motor.dashing() ||
            ++flight.taken_cells <= grain);
  }
  std::size_t coarsest = grain;
  while (coarsest > 0 && cells_[coarsest - 1].claim(cells_[coarsest - 1].cell_of(flight.pose))) {
    --coarsest;
  }
  const NodeId node = keep(flight, Kind::passed, coarsest);
  flight.idle_steps = 0;
  flight.taken_cells = 0;
  if (flight.steps > kLongestReplay) {
    flight.origin = &flight.relay.emplace(Origin{node, flight.pose});
    flight.stroke.buttons.dash = false;
    if (flight.stroke.jump_steps != kWhileItHelps) {
      flight.stroke.jump_steps = std::max(flight.stroke.jump_steps - flight.steps, 0);
    }
    flight.cost += std::exchange(flight.steps, 0);
  }
  return true;
}

void Explorer::offer_arrival(Flight& flight) {
  const NodeId end = keep(flight, Kind::arrival, 0);
  arrival_ = arrival_.value_or(end);
}

void Explorer::offer_landing(Flight& flight, std::size_t grain) {
  for (std::size_t coarsest = 0; coarsest <= grain; ++coarsest) {
    if (!cells_[coarsest].is_claimed(cells_[coarsest].cell_of(flight.pose))) {
      keep(flight, Kind::landing, coarsest);
      return;
    }
  }
}

NodeId Explorer::add_node(Flight& flight) {
  Origin& origin = *flight.origin;
  if (!origin.anchor) {
    origin.anchor = tree_.anchor(origin.node, origin.pose);
  }
  return tree_.add(*origin.anchor, flight.stroke, flight.steps, flight.cost + flight.steps,
                   flight.pose.world.body.feet);
}

NodeId Explorer::keep(Flight& flight, Kind kind, std::size_t grain) {
  const Body& body = flight.pose.world.body;
  const double cost = flight.cost + flight.steps;
  const NodeId node = add_node(flight);
  const double to_go = kind == Kind::arrival ? 0 : way_price_ * field_.way_from(body);
  tasks_[grain].push({static_cast<float>(cost + to_go), node, kind});
  discoveries_.note_distance(body);
  return node;
}

void Explorer::graft(NodeId from, const Presses& presses) {
  Origin origin{from, tree_.pose_of(from)};
  for (std::size_t step = 0; step < presses.size(); ++step) {
    const Stroke stroke{presses[step]};
    const double price = presses[step] == origin.pose.held ? 0 : kChangePrice;
    Flight flight{&origin, stroke, origin.pose, tree_.node(origin.node).cost + price, {}};
    trip_.advance(flight.pose, stroke.at(flight.steps++));
    if (!content_ && trip_.has_arrived(flight.pose.world)) {
      return offer_arrival(flight);
    }
    const Kind end = has_footing(flight.pose.world) ? Kind::landing : Kind::stopped;
    origin = {step + 1 < presses.size() ? add_node(flight) : keep(flight, end, 0), flight.pose};
  }
}

}  // namespace hangtime::routing
