#include "analysis/proof/prover.hpp"

#include <algorithm>
#include <utility>

namespace hangtime::proving {
namespace {

constexpr std::int64_t kWorkPerSlice = 8'000;
// These two keep the time linear in the room.
constexpr int kMostFloods = 12;
constexpr std::int64_t kMostVisitsPerSpan = 100;

std::vector<Box> goal_boxes(const Room& room, const std::optional<Box>& target) {
  if (target) {
    return {*target};
  }
  std::vector<Box> goals;
  for (const Shape& shape : room.triggers.shapes()) {
    if (shape.kind == ShapeKind::goal) {
      goals.push_back(shape.box);
    }
  }
  return goals;
}

Encounters joined(const Encounters& before, const Encounters& now, bool is_first) {
  // A faster body finds a longer run-up, which makes it faster still. Overshooting ends that soon.
  const double run_up =
      now.run_up > before.run_up ? now.run_up * (is_first ? 1 : 2) : before.run_up;
  return {before.features | now.features,
          std::max(before.steepest, now.steepest),
          {std::max(before.mover_speed.x, now.mover_speed.x),
           std::max(before.mover_speed.y, now.mover_speed.y)},
          run_up};
}

}  // namespace

Prover::Prover(const Room& room, const Physics& physics, const std::optional<Box>& target,
               std::size_t most_bytes)
    : room_(room), physics_(physics), goals_(goal_boxes(room, target)), most_bytes_(most_bytes) {
  met_.add(Feature::floor);
  limits_ = flight_limits(physics_, met_);
  start_flood();
}

void Prover::start_flood() {
  flood_.reset();
  auto zones = zones_of(room_, physics_, limits_, goals_);
  if (zones && ++floods_ <= kMostFloods) {
    flood_.emplace(room_, physics_, limits_, std::move(*zones));
  } else {
    stage_ = Stage::finished;
  }
}

void Prover::widen_or_explain() {
  met_ = joined(met_, flood_->met(), floods_ == 1);
  const FlightLimits wider = flight_limits(physics_, met_);
  if (std::exchange(limits_, wider) != wider) {
    start_flood();
  } else {
    stage_ = goals_.empty() ? Stage::bounded : Stage::explaining;
  }
}

void Prover::advance() {
  if (flood_->has_reached_goal()) {
    if (stage_ == Stage::explaining) {
      proof_ = flood_->last_obstacle();
    }
    stage_ = Stage::finished;
  } else if (flood_->spread()) {
    return;
  } else if (stage_ == Stage::bounding) {
    widen_or_explain();
  } else if (!flood_->help()) {
    proof_ = Proof{Reason::walled_in, feet_of(goals_.front())};
    stage_ = Stage::finished;
  }
}

bool Prover::run_slice() {
  const int flood = floods_;
  const std::int64_t end = flood_ ? flood_->work() + kWorkPerSlice : 0;
  while (stage_ <= Stage::explaining && floods_ == flood && flood_->work() < end) {
    advance();
  }
  if (stage_ != Stage::bounded && flood_) {
    peak_bytes_ = std::max(peak_bytes_, flood_->bytes());
    const auto spans = static_cast<std::int64_t>(flood_->span_count());
    if (peak_bytes_ > most_bytes_ || flood_->visits() > kMostVisitsPerSpan * spans) {
      stage_ = Stage::finished;
    }
  }
  return stage_ <= Stage::explaining;
}

bool Prover::may_reach(Vec2 feet) const {
  return stage_ != Stage::bounded || flood_->holds(feet);
}

}  // namespace hangtime::proving
