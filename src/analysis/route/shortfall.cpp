#include "analysis/route/shortfall.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <utility>

#include "analysis/route/leads.hpp"
#include "analysis/route/tidy.hpp"
#include "analysis/route/variation.hpp"

namespace hangtime::routing {
namespace {

// A px of height counts as this many across. So a jump at a gap is judged where it falls past the
// far edge, and not further down, where it may be nearer in a straight line.
constexpr double kHeightWeight = 4;
// A miss in both directions counts this many times over, as one figure is easier to act on.
constexpr double kBothWaysWeight = 1.5;

constexpr std::size_t kVariedSteps = 100;   // before the node that an attempt starts from
constexpr std::size_t kFollowThrough = 20;  // steps after the nearest one
constexpr std::size_t kAttemptsPerLead = 2;
constexpr double kAroundLeadTiles = 3;
// Hill climbing stops after this many tries in a row that each gain less than kLeastGainTiles.
constexpr int kRoughTries = 150;
constexpr int kFinalTries = 1500;
constexpr double kLeastGainTiles = 1.0 / 256;

// The way from the body to its target.
struct JumpMiss {
  Vec2 from;
  Vec2 to{kFar, 0};

  [[nodiscard]] double size() const {
    const double both = to.x != from.x && to.y != from.y ? kBothWaysWeight : 1;
    return both * (std::abs(to.x - from.x) + kHeightWeight * std::abs(to.y - from.y));
  }
};

// The nearest x of each, or an x that they share.
JumpMiss miss_across(const Box& body, const Box& target) {
  const double to = std::clamp(centre_of(body).x, target.left, target.right);
  return {{std::clamp(to, body.left, body.right), 0}, {to, 0}};
}

bool is_in_a_solid(const Room& room, const Box& box) {
  bool found = false;
  room.grid.for_each_near(box, [&](const Shape& shape) {
    found =
        found || (shape.kind == ShapeKind::solid && !shape.is_sloped() && overlap(shape.box, box));
  });
  return found;
}

class JumpTarget {
 public:
  JumpTarget(const Problem& problem, const Shape& target) : problem_(problem), target_(target) {
    const Physics& physics = problem.physics;
    if (target.is_surface() && is_in_a_solid(problem.room, grown(target.box, kRampTouch))) {
      catch_height_ = std::max(physics.step_up,
                               physics.ledge_grab ? physics.body_height + physics.ledge_reach : 0);
    }
  }

  [[nodiscard]] const Shape& target() const { return target_; }

  // A step moves the body sideways first, so it can still land from the height that it had before:
  // `earlier_y`.
  [[nodiscard]] JumpMiss miss_of(const Body& body, double earlier_y, std::int64_t clock) const {
    const Box box = body.box();
    const bool moves = target_.kind == ShapeKind::track;
    const Shape shape = moves ? problem_.room.mover(target_.id).at(clock) : target_;
    JumpMiss miss = miss_across(box, shape.box);
    if (moves || shape.is_surface()) {
      miss.to.y = shape.top_between(miss.to.x, miss.to.x);
      miss.from.y = std::max(std::min(box.bottom, earlier_y) - catch_height_, miss.to.y);
    } else {
      miss.to.y = std::clamp(box.top, shape.box.top, shape.box.bottom);
      miss.from.y = std::clamp(miss.to.y, box.top, box.bottom);
    }
    return miss;
  }

  // Whether a solid is in the way, so that making up the miss would be no use.
  [[nodiscard]] bool is_walled_off(const Body& body, const JumpMiss& miss) const {
    const Room& room = problem_.room;
    if (target_.kind == ShapeKind::track || target_.is_surface()) {
      const double above = miss.to.y - room.tile_size / 8;
      const Box across = hull(box_at({miss.from.x, above}, {}), box_at({miss.to.x, above}, {}));
      return miss.from.x != miss.to.x && is_in_a_solid(room, grown(across, -kRampTouch));
    }
    const Box there = moved(body.box(), miss.to - miss.from);
    const double inward = there.left < target_.box.left ? kRampTouch : -kRampTouch;
    return is_in_a_solid(room, moved(there, {overlap_x(there, target_.box) ? 0 : inward, 0}));
  }

 private:
  const Problem& problem_;
  Shape target_;
  double catch_height_ = 0;  // px that the feet may be below a ledge, and still get onto it
};

// Hill climbing on the last presses before one node, and on those after it.
class BestJump {
 public:
  BestJump(Problem& problem, const Tree& tree, const Lead& lead, NodeId node)
      : problem_(problem), aim_(problem, lead.target), variation_(problem.physics, node + 1) {
    Tail tail;
    root_ = tree.tail_of(node, kVariedSteps, tail);
    presses_ = tail.presses;
    presses_.resize(presses_.size() + kFollowThrough,
                    presses_.empty() ? Buttons{} : presses_.back());
    moments_.push_back({tail.start, {}, 0});
    play(presses_, 0, moments_);
  }

  [[nodiscard]] const JumpMiss& miss() const { return moments_.back().miss; }

  void improve(int most_fruitless) {
    const double least_gain = kLeastGainTiles * problem_.room.tile_size;
    for (int fruitless = 0; fruitless < most_fruitless && miss().size() > 0; ++fruitless) {
      const double before = miss().size();
      try_a_variation();
      fruitless = miss().size() < before - least_gain ? 0 : fruitless;
    }
  }

  // Plays the attempt from the start of the level, with no needless presses.
  [[nodiscard]] Shortfall replayed(const Tree& tree) const {
    ButtonSequence presses = tree.route_to(root_);
    const std::size_t nearest = presses.size() + moments_.back().nearest_step;
    presses.insert(presses.end(), presses_.begin(), presses_.end());
    Shortfall shortfall{{}, {}, {}, aim_.target().kind, miss().to, miss().from};
    PlayerState player = problem_.start();
    shortfall.flight = {shortfall.nearest = player.world.body};
    for (std::size_t step = 1; step <= presses.size(); ++step) {
      problem_.advance(player, presses[step - 1]);
      const World& world = player.world;
      if (step > nearest && (world.events.has(Event::die) || has_footing(world))) {
        break;
      }
      if (has_footing(world) || world.events.has(Event::spring)) {
        shortfall.flight.clear();
      }
      shortfall.flight.push_back(world.body);
      shortfall.nearest = step == nearest ? world.body : shortfall.nearest;
    }
    presses.resize(nearest);
    shortfall.presses = tidied(problem_, presses);
    return shortfall;
  }

  // Whether the miss is that of a flight, which only lacks reach.
  [[nodiscard]] bool is_a_jump() const {
    const std::size_t step = moments_.back().nearest_step;
    const World& world = moments_[step].player.world;
    return step > 0 && !has_footing(world) && !aim_.is_walled_off(world.body, miss());
  }

 private:
  // The state after some steps, and the least miss up to then.
  struct Moment {
    PlayerState player;
    JumpMiss miss;
    std::size_t nearest_step = 0;
  };

  void play(const ButtonSequence& presses, std::size_t from, std::vector<Moment>& moments) const {
    Moment moment = moments.back();
    const World& world = moment.player.world;
    for (std::size_t step = from; step < presses.size(); ++step) {
      const double earlier_y = world.body.feet.y;
      problem_.advance(moment.player, presses[step]);
      if (world.events.has(Event::die)) {
        return;
      }
      if (const JumpMiss miss = aim_.miss_of(world.body, earlier_y, world.clock);
          miss.size() < moment.miss.size()) {
        moment.miss = miss;
        moment.nearest_step = step + 1;
      }
      moments.push_back(moment);
    }
  }

  // A trial resumes from the last moment that it shares with the best presses.
  void try_a_variation() {
    ButtonSequence trial = presses_;
    variation_.vary(trial);
    const auto same =
        static_cast<std::size_t>(std::ranges::mismatch(trial, presses_).in1 - trial.begin());
    if (same >= std::min(moments_.size(), trial.size())) {
      return;
    }
    trial_moments_.assign(1, moments_[same]);
    play(trial, same, trial_moments_);
    if (std::pair{trial_moments_.back().miss.size(), changes_in(trial)} >
        std::pair{miss().size(), changes_in(presses_)}) {
      return;
    }
    moments_.resize(same);
    moments_.insert(moments_.end(), trial_moments_.begin(), trial_moments_.end());
    presses_ = trial;
    presses_.resize(moments_.back().nearest_step + kFollowThrough, trial.back());
    moments_.resize(std::min(moments_.size(), presses_.size() + 1));
  }

  Problem& problem_;
  JumpTarget aim_;
  Variation variation_;
  NodeId root_ = 0;
  ButtonSequence presses_;  // from `root_`
  std::vector<Moment> moments_;
  std::vector<Moment> trial_moments_;
};

// The nodes between the lead's two ends that are nearest to its target, best first.
std::vector<NodeId> nodes_toward(const Problem& problem, const Tree& tree, const Lead& lead) {
  const Box area = grown(hull(box_at(lead.from, {}), box_at(lead.to, {})),
                         kAroundLeadTiles * problem.room.tile_size);
  // A node has no clock, so a moving platform is taken to be wherever is nearest.
  const bool moves = lead.target.kind == ShapeKind::track;
  const JumpTarget aim(problem,
                       moves ? Shape{ShapeKind::one_way, box_at(lead.to, {})} : lead.target);
  std::map<double, NodeId> nearest;
  for (NodeId id = 0; id < tree.size(); ++id) {
    const Body body{{tree.node(id).x, tree.node(id).y},
                    {problem.physics.body_width, problem.physics.body_height}};
    if (touch(area, body.box())) {
      nearest.emplace(aim.miss_of(body, body.feet.y, 0).size(), id);
    }
    if (nearest.size() > kAttemptsPerLead) {
      nearest.erase(std::prev(nearest.end()));
    }
  }
  std::vector<NodeId> nodes;
  nodes.reserve(nearest.size());
  for (const auto& [size, id] : nearest) {
    nodes.push_back(id);
  }
  return nodes;
}

}  // namespace

std::optional<Shortfall> find_shortfall(Problem& problem, const Measurements& measured,
                                        const Tree& tree, const Reached& reached) {
  std::optional<BestJump> best;
  double least = kFar;
  for (const Lead& lead : leads_from(problem, measured, tree, reached)) {
    for (const NodeId node : nodes_toward(problem, tree, lead)) {
      BestJump attempt(problem, tree, lead, node);
      attempt.improve(kRoughTries);
      const JumpMiss& miss = attempt.miss();
      const double total =
          std::abs(miss.to.x - miss.from.x) + std::abs(miss.to.y - miss.from.y) + lead.beyond;
      if (total < least && attempt.is_a_jump()) {
        least = total;
        best.emplace(std::move(attempt));
      }
    }
  }
  if (!best) {
    return std::nullopt;
  }
  best->improve(kFinalTries);
  const JumpMiss& miss = best->miss();
  // A body that is above its target has not fallen short of it.
  const bool falls_short = miss.size() > 0 && miss.from.y >= miss.to.y && best->is_a_jump();
  return falls_short ? std::optional(best->replayed(tree)) : std::nullopt;
}

}  // namespace hangtime::routing
