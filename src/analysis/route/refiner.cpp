#include "analysis/route/refiner.hpp"

namespace hangtime::routing {
namespace {

constexpr std::size_t kRefinedSteps = 120;
constexpr std::size_t kStepsAfter = 12;  // past the closest point, for a change that comes later

// Tries with no gain, after which a miss is left. One of a few pixels gets more.
constexpr int kMostFruitless = 1500;
constexpr int kMostFruitlessWhenClose = 12000;
constexpr double kCloseTiles = 0.25;
constexpr double kGainTiles = 1.0 / 256;
constexpr double kChangeTiles = 1.0 / 4096;  // what a change of buttons has to gain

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
  moments_.push_back({tail.start, std::numeric_limits<double>::max()});
  play(best_, 0, moments_);
}

// Adds a moment for each step after `from`. Says whether it found anything.
bool Refiner::play(const ButtonSequence& presses, std::size_t from, std::vector<Moment>& moments) {
  Moment moment = moments.back();
  for (std::size_t step = from; step < presses.size(); ++step) {
    problem_.advance(moment.player, presses[step]);
    const World& world = moment.player.world;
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
    if (const double distance = miss_.distance_of(world.body); distance < moment.distance) {
      moment.distance = distance;
      discoveries_.note_distance(world.body);
    }
    moments.push_back(moment);
  }
  return false;
}

double Refiner::score_of(const ButtonSequence& presses, const std::vector<Moment>& moments) const {
  return moments.back().distance +
         kChangeTiles * problem_.room.tile_size * static_cast<double>(changes_in(presses));
}

// `same` is the steps that it shares with the best so far.
void Refiner::adopt_trial(std::size_t same) {
  moments_.resize(same);
  moments_.insert(moments_.end(), tried_.begin(), tried_.end());
  const auto closest = std::ranges::find(moments_, moments_.back().distance, &Moment::distance);
  const auto steps = static_cast<std::size_t>(closest - moments_.begin()) + kStepsAfter;
  best_ = trial_;
  best_.resize(steps, trial_.back());
  moments_.resize(std::min(moments_.size(), steps + 1));
}

bool Refiner::refine() {
  trial_ = best_;
  variation_.vary(trial_);
  const auto same =
      static_cast<std::size_t>(std::ranges::mismatch(trial_, best_).in1 - trial_.begin());
  const double before = moments_.back().distance;
  if (same < moments_.size() && same < trial_.size()) {
    tried_.assign(1, moments_[same]);
    if (play(trial_, same, tried_)) {
      return false;
    }
    if (score_of(trial_, tried_) <= score_of(best_, moments_)) {
      adopt_trial(same);
    }
  }
  const double distance = moments_.back().distance;
  const double tile = problem_.room.tile_size;
  fruitless_ = distance < before - kGainTiles * tile ? 0 : fruitless_ + 1;
  return fruitless_ < (distance < kCloseTiles * tile ? kMostFruitlessWhenClose : kMostFruitless);
}

}  // namespace hangtime::routing
