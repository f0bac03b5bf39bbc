#include "platform/slice_runner.hpp"

#include <gtest/gtest.h>

#include <string>

namespace hangtime {
namespace {

TEST(SliceScheduler, JobsTakeTurnsOneSliceEvenWithNoTimeAndStopWhenDoneOrReplaced) {
  SliceScheduler scheduler;
  const auto first = scheduler.make_runner();
  const auto idle = scheduler.make_runner();
  const auto second = scheduler.make_runner();
  std::string calls;
  const auto job = [&calls](char name, int slices) {
    return [&calls, name, slices]() mutable {
      calls += name;
      return --slices > 0;
    };
  };
  first->run(job('a', 100));
  second->run(job('b', 3));
  scheduler.run_while([] { return false; });
  scheduler.run_while([] { return false; });
  EXPECT_EQ(calls, "ab");

  first->run(job('c', 1));
  scheduler.run_while([] { return true; });
  EXPECT_EQ(calls, "abcbb");
}

}  // namespace
}  // namespace hangtime
