#include "analysis/route/refiner.hpp"

namespace hangtime::routing {
namespace {

constexpr std::size_t kRefinedSteps = 120;
constexpr std::size_t kStepsAfter = 12;  // kept past the closest point, to allow later changes

// A miss is given up after this many tries in a row that each gain less than kGainTiles. A miss
// within kCloseTiles of its target gets more tries.
constexpr int kMostFruitless = 1500;
constexpr int kMostFruitlessWhenClose = 12000;
constexpr double kCloseTiles = 0.25;
constexpr double kGainTiles = 1.0 / 256;
// The score's penalty for each change of buttons, so that the simpler of two equal trials wins.
constexpr double kChangeTiles = 1.0 / 4096;

}  // namespace

Refiner::Refiner(Problem& problem, Explorer& explorer, Discoveries& discoveries,
                 const NearMiss& miss)
    : problem_(problem),
      explorer_(explorer),
      discoveries_(discoveries),
      miss_(miss),
      variation_(problem.physics, miss.node + 1) {
  Tail tail;
  root_ = explorer.tree().tail_of(miss.node, kRefinedSteps, tail);
  best_ = tail.presses;
  best_.resize(best_.size() + kStepsAfter, best_.empty() ? Buttons{} : best_.back());
  snapshots_.push_back({tail.start, std::numeric_limits<double>::max()});
  play(best_, 0, snapshots_);
}

// Plays `presses` from step `from`, and adds a snapshot for each step. Returns whether the body
// reached the goal or anything else new.
bool Refiner::play(const ButtonSequence& presses, std::size_t from,
                   std::vector<Snapshot>& snapshots) {
  Snapshot snapshot = snapshots.back();
  for (std::size_t step = from; step < presses.size(); ++step) {
    problem_.advance(snapshot.player, presses[step]);
    const World& world = snapshot.player.world;
    const bool arrived = !explorer_.arrival() && problem_.has_arrived(world);
    const bool is_new = discoveries_.note(world);
    if (!arrived && world.events.has(Event::die)) {
      return is_new;
    }
    if (arrived || is_new) {
      explorer_.graft(root_,
                      {presses.begin(), presses.begin() + static_cast<std::ptrdiff_t>(step) + 1});
      return true;
    }
    if (const double distance = miss_.distance_of(world.body); distance < snapshot.distance) {
      snapshot.distance = distance;
      discoveries_.note_distance(world.body);
    }
    snapshots.push_back(snapshot);
  }
  return false;
}

double Refiner::score_of(const ButtonSequence& presses,
                         const std::vector<Snapshot>& snapshots) const {
  return snapshots.back().distance +
         kChangeTiles * problem_.room.tile_size * static_cast<double>(changes_in(presses));
}

// Makes the trial the new best. The two have their first `same` steps in common.
void Refiner::adopt_trial(std::size_t same) {
  snapshots_.resize(same);
  snapshots_.insert(snapshots_.end(), trial_snapshots_.begin(), trial_snapshots_.end());
  const auto closest =
      std::ranges::find(snapshots_, snapshots_.back().distance, &Snapshot::distance);
  const auto steps = static_cast<std::size_t>(closest - snapshots_.begin()) + kStepsAfter;
  best_ = trial_;
  best_.resize(steps, trial_.back());
  snapshots_.resize(std::min(snapshots_.size(), steps + 1));
}

bool Refiner::refine() {
  trial_ = best_;
  variation_.vary(trial_);
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(trial_, best_).in1 - trial_.begin());
  const double before = snapshots_.back().distance;
  if (same < snapshots_.size() && same < trial_.size()) {
    trial_snapshots_.assign(1, snapshots_[same]);
    if (play(trial_, same, trial_snapshots_)) {
      return false;
    }
    if (score_of(trial_, trial_snapshots_) <= score_of(best_, snapshots_)) {
      adopt_trial(same);
    }
  }
  const double distance = snapshots_.back().distance;
  const double tile = problem_.room.tile_size;
  fruitless_ = distance < before - kGainTiles * tile ? 0 : fruitless_ + 1;
  return fruitless_ < (distance < kCloseTiles * tile ? kMostFruitlessWhenClose : kMostFruitless);
}

}  // namespace hangtime::routing
