// A thread that works on the latest job it was given, and only when the game leaves a core free.
#pragma once

#include <SDL.h>

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <utility>

#include "io/error.hpp"

namespace hangtime {

template <class Result>
class Worker {
 public:
  // A job's way back. It should end soon after it is no longer wanted.
  class Line {
   public:
    Line(Worker& owner, std::uint64_t number) : owner_(owner), number_(number) {}

    [[nodiscard]] bool is_wanted() const { return owner_.latest_ == number_; }

    // Replaces a report that has not been taken.
    void report(Result result) const {
      std::optional<Result> replaced(std::move(result));  // so that it is freed outside the lock
      const std::scoped_lock lock(owner_.mutex_);
      if (is_wanted()) {
        owner_.result_.swap(replaced);
      }
    }

   private:
    Worker& owner_;
    std::uint64_t number_;
  };

  using Job = std::function<void(const Line&)>;

  Worker() = default;
  Worker(const Worker&) = delete;
  Worker& operator=(const Worker&) = delete;

  ~Worker() {
    hand_over({}, true);
    if (thread_.joinable()) {
      thread_.join();
    }
  }

  // Neither waits for the job before, and nothing more of that is reported.
  void drop() { hand_over({}, false); }
  void start(Job job) {
    hand_over(std::move(job), false);
    if (!thread_.joinable()) {
      thread_ = std::thread([this] { serve(); });
    }
  }

  // Never waits. Throws UserError once if the job failed, as when memory ran out.
  std::optional<Result> take() {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    if (lock && !failure_.empty()) {
      throw UserError("the route check stopped: " + std::exchange(failure_, ""));
    }
    return lock ? std::exchange(result_, std::nullopt) : std::nullopt;
  }

 private:
  void hand_over(Job job, bool closing) {
    {
      const std::scoped_lock lock(mutex_);
      ++latest_;
      job_ = std::move(job);
      result_.reset();
      closing_ = closing;
    }
    wake_.notify_one();
  }

  void serve() {
    SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
    for (;;) {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [this] { return closing_ || job_; });
      if (closing_) {
        return;
      }
      const Job job = std::exchange(job_, {});
      const Line line(*this, latest_);
      lock.unlock();
      try {
        job(line);
      } catch (const std::exception& error) {
        lock.lock();
        failure_ = error.what();
      }
    }
  }

  std::mutex mutex_;
  std::condition_variable wake_;
  std::atomic<std::uint64_t> latest_ = 0;  // the number of the job that is wanted
  Job job_;
  std::optional<Result> result_;
  std::string failure_;
  bool closing_ = false;
  std::thread thread_;
};

}  // namespace hangtime
