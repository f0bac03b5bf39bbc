#include "platform/slice_runner.hpp"

#include <utility>

namespace hangtime {
namespace {

class SliceRunner final : public JobRunner {
 public:
  explicit SliceRunner(std::shared_ptr<Job> job) : job_(std::move(job)) {}
  ~SliceRunner() override { *job_ = {}; }

  void run(Job job) override { *job_ = std::move(job); }

 private:
  std::shared_ptr<Job> job_;
};

}  // namespace

std::unique_ptr<JobRunner> SliceScheduler::make_runner() {
  return std::make_unique<SliceRunner>(jobs_.emplace_back(std::make_shared<JobRunner::Job>()));
}

void SliceScheduler::run_while(const std::function<bool()>& has_time) {
  while (run_next() && has_time()) {
  }
}

// Returns false if every runner is idle.
bool SliceScheduler::run_next() {
  for (std::size_t tried = 0; tried < jobs_.size(); ++tried) {
    if (JobRunner::Job& job = *jobs_[next_++ % jobs_.size()]) {
      if (!job()) {
        job = {};
      }
      return true;
    }
  }
  return false;
}

}  // namespace hangtime
