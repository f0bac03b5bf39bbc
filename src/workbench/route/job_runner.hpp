// The interface for running long jobs without blocking a frame. The platform layer implements it.
#pragma once

#include <functional>

namespace hangtime {

class JobRunner {
 public:
  // Each call to a job does a few milliseconds of work, and returns true if work remains. A job
  // must not throw.
  using Job = std::function<bool()>;

  JobRunner() = default;
  virtual ~JobRunner() = default;
  JobRunner(const JobRunner&) = delete;
  JobRunner& operator=(const JobRunner&) = delete;

  // Starts `job` and abandons the previous job without waiting. An empty job leaves the runner
  // idle.
  virtual void run(Job job) = 0;
};

}  // namespace hangtime
