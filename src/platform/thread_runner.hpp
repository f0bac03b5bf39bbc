// Runs background jobs on a thread of low priority, so that they use only what the game leaves.
#pragma once

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "workbench/route/job_runner.hpp"

namespace hangtime {

// The thread starts with the first job.
class ThreadRunner final : public JobRunner {
 public:
  // Waits for the slice that is running.
  ~ThreadRunner() override;

  void run(Job job) override;

 private:
  void hand_over(Job job, bool closing);
  void serve();

  std::mutex mutex_;
  std::condition_variable wake_;
  Job next_;
  std::atomic<bool> has_next_ = false;  // tells the running job to give way
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace hangtime
