// Somewhere for long work to run without holding up a frame. The platform provides it.
#pragma once

#include <functional>

namespace hangtime {

class JobRunner {
 public:
  // Each call does a few milliseconds of work, and says whether there is more. It never throws.
  using Job = std::function<bool()>;

  JobRunner() = default;
  virtual ~JobRunner() = default;
  JobRunner(const JobRunner&) = delete;
  JobRunner& operator=(const JobRunner&) = delete;

  // Abandons the job before, without waiting for it. An empty job leaves the runner idle.
  virtual void run(Job job) = 0;
};

}  // namespace hangtime
