#include "workbench/route/easiest_finder.hpp"

#include <chrono>

#include "analysis/route/easiest.hpp"

namespace hangtime {
namespace {

// The route may improve many times a second, which would make its line on screen restless.
constexpr std::chrono::milliseconds kShowRouteEvery{1500};
constexpr std::size_t kMostEndedSearches = 4;

}  // namespace

// Only the worker's thread calls a job, before a pause and after it.
class EasiestFinder::Job {
 public:
  Job(std::shared_ptr<const Level> level, const routing::Question& question, AnswerPointer found)
      : level_(std::move(level)), question_(question), found_(std::move(found)) {}

  Worker<Report>::Progress run_slice() {
    const auto now = std::chrono::steady_clock::now();
    if (!search_) {  // setting up takes long in a large level, so it is part of the first slice
      search_.emplace(level_->room, question_, *found_);
      next_report_ = now + kShowRouteEvery;
    }
    // A pause may drop the last report, so a job that has ended gives it again.
    more_ = more_ && search_->run_slice();
    if (more_ && now < next_report_) {
      return {true};
    }
    next_report_ = now + kShowRouteEvery;
    const routing::Answer& answer = search_->answer();
    return {more_, Report{answer.route, answer.settled, !more_}};
  }

 private:
  std::shared_ptr<const Level> level_;
  routing::Question question_;
  AnswerPointer found_;
  std::optional<routing::EasiestSearch> search_;
  bool more_ = true;
  std::chrono::steady_clock::time_point next_report_;
};

void EasiestFinder::start(const std::shared_ptr<const Level>& level,
                          const routing::Question& question, const AnswerPointer& answer) {
  latest_ = Report{answer->route, answer->settled, routing::is_settled(*answer)};
  for (const auto& [asked, report] : ended_) {
    latest_ = asked == question ? report : latest_;
  }
  if (!latest_->last) {
    job_ = std::make_shared<Job>(level, question, answer);
  }
}

void EasiestFinder::run(bool wanted) {
  if (std::exchange(is_running_, wanted) == wanted) {
    return;
  }
  if (wanted) {
    worker_.start([job = job_] { return job->run_slice(); });
  } else {
    worker_.stop();
  }
}

EasiestFinder::AnswerPointer EasiestFinder::update(const std::shared_ptr<const Level>& level,
                                                   const routing::Question& question,
                                                   const AnswerPointer& answer, bool may_run) {
  if (!latest_) {
    start(level, question, answer);
  }
  if (const auto report = worker_.take()) {
    latest_ = report;
    if (report->last) {
      job_.reset();
      ended_.emplace_front(question, *report);
    }
    if (ended_.size() > kMostEndedSearches) {
      ended_.pop_back();
    }
  }
  run(job_ && may_run);
  if (!latest_ || (answer->route == latest_->route && answer->settled == latest_->settled)) {
    return answer;
  }
  const auto easier = std::make_shared<routing::Answer>(*answer);
  easier->route = latest_->route;
  easier->settled = latest_->settled;
  return easier;
}

void EasiestFinder::stop() {
  job_.reset();
  run(false);
  latest_.reset();
}

void EasiestFinder::clear() {
  stop();
  ended_.clear();
}

}  // namespace hangtime
