#include "analysis/route/remedies.hpp"

#include <algorithm>
#include <array>

namespace hangtime::routing {
namespace {

constexpr std::size_t kMostSliderRemedies = 3;
constexpr std::size_t kMostMoveRemedies = 2;

// A lever is tried at these sizes, and then at its end. More is not always better: a higher jump
// may meet spikes.
constexpr std::array kProbeSizes{0.3, 1.0};

}  // namespace

RemedySearch::RemedySearch(const Room& room, const Question& question, const Tuning& tuning,
                           const NotchRule& notch_rule)
    : room_(room), question_(question), tuning_(tuning) {
  question_.whole_reach = question_.finds_shortfall = false;
  for (Lever& lever : levers_for(room, tuning, notch_rule)) {
    brackets_.push_back({std::move(lever)});
  }
}

// The brackets with a route that are worth showing, with the smallest change first.
std::vector<std::size_t> RemedySearch::best_brackets() const {
  std::vector<std::pair<double, std::size_t>> sized;
  for (std::size_t index = 0; index < brackets_.size(); ++index) {
    if (const Bracket& bracket = brackets_[index]; bracket.high) {
      sized.emplace_back(bracket.lever.sizes[*bracket.high], index);
    }
  }
  std::ranges::sort(sized);
  std::vector<std::size_t> best;
  std::size_t moves = 0;
  std::size_t sliders = 0;
  for (const auto& [size, index] : sized) {
    if (brackets_[index].lever.move != nullptr ? ++moves <= kMostMoveRemedies
                                               : ++sliders <= kMostSliderRemedies) {
      best.push_back(index);
    }
  }
  return best;
}

// For a lever with no route yet. Once there are enough remedies of its kind, it is tried only at
// its largest value that would beat one of them.
std::optional<std::size_t> RemedySearch::next_probe(const Bracket& bracket) const {
  const std::vector<double>& sizes = bracket.lever.sizes;
  const auto count_below = [&](double size) {
    return static_cast<std::size_t>(std::ranges::lower_bound(sizes, size) - sizes.begin());
  };
  const bool is_move = bracket.lever.move != nullptr;
  std::size_t rivals = 0;
  for (const std::size_t index : best_brackets()) {
    const Bracket& rival = brackets_[index];
    if ((rival.lever.move != nullptr) == is_move &&
        ++rivals == (is_move ? kMostMoveRemedies : kMostSliderRemedies)) {
      const std::size_t count = count_below(rival.lever.sizes[rival.high.value_or(0)]);
      return count > bracket.low ? std::optional(count - 1) : std::nullopt;
    }
  }
  for (const double size : kProbeSizes) {
    if (const std::size_t index = count_below(size); index >= bracket.low && index < sizes.size()) {
      return index;
    }
  }
  return bracket.low < sizes.size() ? std::optional(sizes.size() - 1) : std::nullopt;
}

std::optional<RemedySearch::Trial> RemedySearch::next_trial() const {
  for (std::size_t index = 0; index < brackets_.size(); ++index) {
    const Bracket& bracket = brackets_[index];
    if (bracket.high && bracket.low < *bracket.high) {
      return Trial{index, (bracket.low + *bracket.high) / 2};
    }
    if (const auto probe = bracket.high ? std::nullopt : next_probe(bracket)) {
      return Trial{index, *probe};
    }
  }
  // A search that fails is the slow kind, so these go down from the route in growing strides.
  for (const std::size_t index : best_brackets()) {
    const Bracket& bracket = brackets_[index];
    if (const std::size_t high = bracket.high.value_or(0); bracket.proven < high) {
      return Trial{index, high - std::min(bracket.stride, (high - bracket.proven + 1) / 2), true};
    }
  }
  return std::nullopt;
}

// If even a body that could fly would not get there, only a smaller one can.
void RemedySearch::rule_out_all_but_the_body() {
  for (Bracket& bracket : brackets_) {
    if (!bracket.lever.resizes_body()) {
      bracket.low = bracket.lever.values.size();
    }
  }
}

void RemedySearch::record(const Answer& answer) {
  Bracket& bracket = brackets_[trial_.bracket];
  if (answer.route) {
    bracket.high = trial_.index;
    bracket.route = answer.route;
    bracket.stride *= trial_.is_full ? 2 : 1;
  } else {
    bracket.low = std::max(bracket.low, trial_.index + 1);
    if (trial_.is_full || answer.verdict == Verdict::no_route) {
      bracket.proven = trial_.index + 1;
    }
  }
  if (answer.proof && answer.proof->reason == proving::Reason::walled_in &&
      !bracket.lever.resizes_body()) {
    rule_out_all_but_the_body();
  }
  ++trials_;
}

bool RemedySearch::run_slice() {
  if (!search_) {
    const auto trial = next_trial();
    if (!trial) {
      return false;
    }
    trial_ = *trial;
    const Tuning changed = brackets_[trial_.bracket].lever.applied_to(tuning_, trial_.index);
    question_.physics = physics_for(changed, room_.tile_size);
    search_.emplace(room_, question_);
  }
  if (!search_->run_slice() || search_->is_disproven() || search_->has_route() ||
      search_->is_disproven() || (!trial_.is_full && search_->is_stalled())) {
    record(search_->answer());
    search_.reset();
  }
  return true;
}

Remedies RemedySearch::remedies() const {
  Remedies remedies{tuning_, {}, !search_ && !next_trial()};
  for (const std::size_t index : best_brackets()) {
    const Bracket& bracket = brackets_[index];
    const Lever& lever = bracket.lever;
    remedies.found.push_back(
        {lever.move, lever.parameter,
         edits_between(tuning_, lever.applied_to(tuning_, bracket.high.value_or(0))),
         bracket.route});
  }
  return remedies;
}

}  // namespace hangtime::routing
