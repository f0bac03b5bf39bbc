// Runs background jobs on a low-priority thread, so that they don't slow the game.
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
  // Waits for the current call to the job to return.
  ~ThreadRunner() override;

  void run(Job job) override;

 private:
  void hand_over(Job job, bool closing);
  void serve();

  std::mutex mutex_;
  std::condition_variable wake_;
  Job next_;
  std::atomic<bool> has_next_ = false;  // tells the thread to abandon the running job
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace hangtime
