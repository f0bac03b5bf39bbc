// Runs background jobs where there are no threads: a slice at a time, in what is left of each
// frame.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <vector>

#include "workbench/route/job_runner.hpp"

namespace hangtime {

class SliceScheduler {
 public:
  // The runner's jobs make progress only in run_while.
  std::unique_ptr<JobRunner> make_runner();

  // Calls the jobs in turn until they are done or `has_time` returns false. It always makes one
  // call if there is a job, so that a slow machine gets its answer too.
  void run_while(const std::function<bool()>& has_time);

 private:
  bool run_next();

  std::vector<std::shared_ptr<JobRunner::Job>> jobs_;  // one for each runner; empty while it idles
  std::size_t next_ = 0;
};

}  // namespace hangtime
