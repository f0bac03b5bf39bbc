// Goes on in the background from the route check's answer toward the easiest route.
#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <utility>

#include "analysis/route/search.hpp"
#include "levels/level.hpp"
#include "workbench/route/worker.hpp"

namespace hangtime {

class EasiestFinder {
 public:
  using AnswerPointer = std::shared_ptr<const routing::Answer>;

  explicit EasiestFinder(std::unique_ptr<JobRunner> runner) : worker_(std::move(runner)) {}

  // Call this once a frame, with the latest answer to `question`, which must have its final route.
  // Returns that answer with the easiest route so far. Unless it `may_run`, the search pauses.
  AnswerPointer update(const std::shared_ptr<const Level>& level, const routing::Question& question,
                       const AnswerPointer& answer, bool may_run);

  // Ends the search, as when the question changes.
  void stop();
  // Also forgets the searches that have ended, as when the level changes.
  void clear();

 private:
  struct Report {
    std::shared_ptr<const routing::Route> route;
    bool settled = false;
    bool last = false;
  };

  class Job;

  void start(const std::shared_ptr<const Level>& level, const routing::Question& question,
             const AnswerPointer& answer);
  void run(bool wanted);

  Worker<Report> worker_;
  std::shared_ptr<Job> job_;  // kept here too, so that a pause loses nothing
  bool is_running_ = false;
  std::optional<Report> latest_;  // empty while stopped
  // Searches that have ended, so that a swap or an undo is answered at once.
  std::deque<std::pair<routing::Question, Report>> ended_;
};

}  // namespace hangtime
