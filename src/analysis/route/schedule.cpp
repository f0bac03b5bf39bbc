#include "analysis/route/schedule.hpp"

#include <utility>

namespace hangtime::routing {
namespace {

// The steps that each kind of work may have spent by the end of a round.
struct Round {
  Prospect least;  // the finer passes keep to places that have at least this prospect
  std::int64_t middle;
  std::int64_t refiner;
  std::int64_t fine;
  std::int64_t distant;
  std::int64_t patient;
};

// A finer search gains only a tile or so on a coarser one. So the large budgets are kept for the
// places where something is nearly in reach.
constexpr auto kRounds = std::to_array<Round>({
    {Prospect::front, 400'000, 400'000, 200'000, 300'000, 500'000},
    {Prospect::target, 3'000'000, 1'500'000, 1'000'000, 300'000, 8'000'000},
    {Prospect::close_miss, 8'000'000, 6'000'000, 4'000'000, 300'000, 8'000'000},
});

}  // namespace

Schedule::Schedule(Problem& problem, const GoalField& field, Discoveries& discoveries,
                   Explorer& explorer)
    : problem_(problem),
      discoveries_(discoveries),
      explorer_(explorer),
      misses_(problem, field, discoveries) {}

bool Schedule::explore(std::initializer_list<Pass> passes) {
  const std::int64_t before = problem_.steps;
  const auto pass = explorer_.explore(passes);
  if (pass) {
    spent_.at(static_cast<std::size_t>(*pass)) += problem_.steps - before;
  }
  return pass.has_value();
}

bool Schedule::explore_within(Pass pass, std::int64_t budget) {
  return spent_on(pass) < budget && explore({pass});
}

bool Schedule::refine_within(std::int64_t budget) {
  if (spent_refining_ >= budget) {
    return false;
  }
  if (refiner_) {
    const std::int64_t before = problem_.steps;
    if (!refiner_->refine()) {
      refiner_.reset();
    }
    spent_refining_ += problem_.steps - before;
    return true;
  }
  if (misses_.scan(explorer_.tree())) {
    return true;
  }
  if (const auto miss = misses_.take(explorer_.arrival().has_value())) {
    refiner_.emplace(problem_, explorer_, discoveries_, *miss);
  }
  return refiner_.has_value();
}

bool Schedule::work_in_round() {
  const Round& round = kRounds.at(round_);
  return explore_within(Pass::middle, round.middle) || refine_within(round.refiner) ||
         explore_within(Pass::fine, round.fine) || explore_within(Pass::distant, round.distant) ||
         explore_within(Pass::patient, round.patient);
}

void Schedule::start_round(std::size_t round) {
  if (std::exchange(round_, round) != round) {
    explorer_.keep_to(kRounds.at(round).least);
  }
}

bool Schedule::work() {
  if (std::exchange(progress_, discoveries_.progress()) != discoveries_.progress()) {
    spent_ = {};
    spent_refining_ = 0;
    start_round(0);
  }
  if (explore({Pass::scouting, Pass::coarse}) || work_in_round()) {
    return true;
  }
  if (round_ + 1 == kRounds.size()) {
    return false;
  }
  start_round(round_ + 1);
  return true;
}

}  // namespace hangtime::routing
