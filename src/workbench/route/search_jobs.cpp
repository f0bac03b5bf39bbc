#include "workbench/route/search_jobs.hpp"

#include <chrono>
#include <utility>

namespace hangtime {
namespace {

constexpr std::chrono::milliseconds kReportEvery{300};

class RouteSearchJob {
 public:
  RouteSearchJob(std::shared_ptr<const Level> level, const routing::Question& question)
      : level_(std::move(level)), question_(question) {}

  SearchWorker::Progress operator()() {
    using Clock = std::chrono::steady_clock;
    if (!search_) {  // setting up takes long in a large level, so it is part of the first slice
      search_ = std::make_shared<routing::Search>(level_->room, question_);
      next_report_ = Clock::now() + kReportEvery;
    }
    const bool more = search_->run_slice();
    const bool covers_level = search_->has_finished_coarse_pass() || !more;
    const std::pair milestones{search_->has_accepted_route() || search_->is_disproven(),
                               covers_level};
    const auto now = Clock::now();
    if (std::exchange(reported_, milestones) == milestones && now < next_report_ && more) {
      return {true};
    }
    next_report_ = now + kReportEvery;
    return {more, SearchReport{std::make_shared<routing::Answer>(search_->answer()),
                               covers_level,
                               {},
                               !more,
                               search_->has_accepted_route()}};
  }

 private:
  std::shared_ptr<const Level> level_;
  routing::Question question_;
  std::shared_ptr<routing::Search> search_;  // shared only because a Job has to be copyable
  std::pair<bool, bool> reported_;
  std::chrono::steady_clock::time_point next_report_;
};

}  // namespace

SearchWorker::Job route_search_job(std::shared_ptr<const Level> level,
                                   const routing::Question& question) {
  return RouteSearchJob(std::move(level), question);
}

SearchWorker::Job slider_scan_job(std::shared_ptr<const Level> level,
                                  const routing::Question& question, const Tuning& tuning,
                                  const Parameter& parameter) {
  auto scan = std::make_shared<routing::SliderScan>(level->room, question, tuning, parameter);
  // The scan reads the room, so the job keeps the level alive.
  return [level = std::move(level), scan = std::move(scan)]() -> SearchWorker::Progress {
    const bool more = scan->run_slice();
    return {more, SearchReport{.verdicts = scan->verdicts(), .last = !more}};
  };
}

}  // namespace hangtime
