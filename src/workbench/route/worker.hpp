// Runs one background job at a time, and hands its latest result to the game.
#pragma once

#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <utility>

#include "base/error.hpp"
#include "workbench/route/job_runner.hpp"

namespace hangtime {

template <class Result>
class Worker {
 public:
  // The outcome of one call to a job.
  struct Progress {
    bool more = false;               // the job is not finished
    std::optional<Result> result{};  // replaces any earlier result that has not been taken
  };
  using Job = std::function<Progress()>;

  explicit Worker(std::unique_ptr<JobRunner> runner) : runner_(std::move(runner)) {}

  // Each job posts to its own mailbox, so a late result from the previous job is never seen.
  void start(Job job) {
    mailbox_ = std::make_shared<Mailbox>();
    runner_->run([job = std::move(job), mailbox = mailbox_] { return run_slice(job, *mailbox); });
  }

  void stop() {
    mailbox_ = std::make_shared<Mailbox>();
    runner_->run({});
  }

  // Returns the latest result, if any, without blocking. Throws UserError once if the job failed,
  // for example by running out of memory.
  std::optional<Result> take() {
    const std::unique_lock lock(mailbox_->mutex, std::try_to_lock);
    if (lock && !mailbox_->failure.empty()) {
      throw UserError("the route check stopped: " + std::exchange(mailbox_->failure, ""));
    }
    return lock ? std::exchange(mailbox_->result, std::nullopt) : std::nullopt;
  }

 private:
  struct Mailbox {
    std::mutex mutex;
    std::optional<Result> result;
    std::string failure;
  };

  static bool run_slice(const Job& job, Mailbox& mailbox) {
    try {
      Progress progress = job();
      if (progress.result) {
        const std::scoped_lock lock(mailbox.mutex);
        mailbox.result.swap(progress.result);  // the old result is then freed outside the lock
      }
      return progress.more;
    } catch (const std::exception& error) {
      const std::scoped_lock lock(mailbox.mutex);
      mailbox.failure = error.what();
      return false;
    }
  }

  std::unique_ptr<JobRunner> runner_;
  std::shared_ptr<Mailbox> mailbox_ = std::make_shared<Mailbox>();
};

}  // namespace hangtime
