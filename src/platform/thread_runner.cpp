#include "platform/thread_runner.hpp"

#include <SDL.h>

#include <utility>

namespace hangtime {

ThreadRunner::~ThreadRunner() {
  hand_over({}, true);
  if (thread_.joinable()) {
    thread_.join();
  }
}

void ThreadRunner::run(Job job) {
  const bool needs_thread = job && !thread_.joinable();
  hand_over(std::move(job), false);
  if (needs_thread) {
    thread_ = std::thread([this] { serve(); });
  }
}

void ThreadRunner::hand_over(Job job, bool closing) {
  {
    const std::scoped_lock lock(mutex_);
    next_ = std::move(job);
    has_next_ = true;
    closing_ = closing;
  }
  wake_.notify_one();
}

// Jobs are also destroyed on this thread, because freeing a search's memory would stall a frame.
void ThreadRunner::serve() {
  SDL_SetThreadPriority(SDL_THREAD_PRIORITY_LOW);
  for (;;) {
    std::unique_lock lock(mutex_);
    wake_.wait(lock, [this] { return has_next_.load(); });
    if (closing_) {
      return;
    }
    const Job job = std::exchange(next_, {});
    has_next_ = false;
    lock.unlock();
    for (bool more = job != nullptr; more && !has_next_;) {
      more = job();
    }
  }
}

}  // namespace hangtime
