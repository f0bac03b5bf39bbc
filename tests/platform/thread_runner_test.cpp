#include "platform/thread_runner.hpp"

#include <future>

#include "support/checks.hpp"
#include "workbench/route/worker.hpp"

namespace hangtime {
namespace {

TEST(ThreadRunner, ANewJobNeitherWaitsForTheOldNorHearsFromIt) {
  using Progress = Worker<int>::Progress;
  std::promise<void> began;
  std::promise<void> may_end;
  Worker<int> worker(std::make_unique<ThreadRunner>());
  worker.start([&] {
    began.set_value();
    may_end.get_future().wait();
    return Progress{true, 1};
  });
  began.get_future().wait();
  worker.start([] {
    ADD_FAILURE() << "it was replaced before its turn";
    return Progress{};
  });
  worker.start([] { return Progress{false, 3}; });
  may_end.set_value();
  std::optional<int> result;
  while (!(result = worker.take())) {
  }
  EXPECT_EQ(result, 3);
}

}  // namespace
}  // namespace hangtime
