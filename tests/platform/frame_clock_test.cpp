#include "platform/frame_clock.hpp"

#include <random>

#include "support/checks.hpp"

namespace hangtime {
namespace {

struct Playback {
  std::vector<int> steps;     // of each frame
  std::vector<double> shown;  // the time on screen, in steps
};

// Each frame begins up to `jitter` seconds late.
Playback play_display(double real_hz, double reported_hz, double seconds, double jitter) {
  FrameClock clock;
  std::mt19937 random(1);
  Playback playback;
  int total = 0;
  clock.advance(100, reported_hz);
  for (int frame = 1; frame <= seconds * real_hz; ++frame) {
    const double late = jitter * static_cast<double>(random() % 1000) / 1000;
    playback.steps.push_back(clock.advance(100 + frame / real_hz + late, reported_hz));
    total += playback.steps.back();
    playback.shown.push_back(total + clock.blend());
  }
  return playback;
}

TEST(FrameClock, EveryDisplayGetsTheSameSteps) {
  for (const double hz : {30.0, 60.0, 75.0, 144.0, 240.0}) {
    EXPECT_NEAR(play_display(hz, hz, 60, 0.0005).shown.back(), 3600, 0.1) << hz;
  }
  EXPECT_NEAR(play_display(59.94, 59, 60, 0.0005).shown.back(), 3600, 3600 * 0.002);
}

TEST(FrameClock, KeepsTimeWhenFramesDoNotMatchTheDisplay) {
  for (const double hz : {24.0, 45.0, 55.0, 58.0, 63.0, 100.0, 144.0, 3900.0}) {
    EXPECT_NEAR(play_display(hz, 60, 60, 0.0002).shown.back(), 3600, 3600 * 0.0025) << hz;
  }
}

TEST(FrameClock, Near60HzNoStepIsDoubledOrSkipped) {
  for (const auto& [real, reported] :
       {std::pair{60.0, 60}, {59.94, 60}, {59.94, 59}, {60.05, 60}}) {
    EXPECT_THAT(play_display(real, reported, 120, 0.002).steps, testing::Each(1)) << real;
  }
}

TEST(FrameClock, At144HzThePictureMovesEvenly) {
  const std::vector<double> shown = play_display(144, 144, 10, 0.001).shown;
  for (std::size_t frame = 1; frame < shown.size(); ++frame) {
    ASSERT_NEAR(shown[frame] - shown[frame - 1], 60.0 / 144, kRounding);
  }
}

TEST(FrameClock, AStallIsNotFollowedByABurst) {
  FrameClock clock;
  clock.advance(0, 60);
  EXPECT_EQ(clock.advance(3600, 60), kMostStepsPerFrame);
  EXPECT_EQ(clock.advance(3600 + 1.0 / 60, 60), 1);
}

TEST(FrameLimiter, HoldsTheDisplaysRateWithoutVsync) {
  for (const double hz : {60.0, 144.0}) {
    FrameLimiter limiter;
    double now = 50;
    for (int frame = 0; frame < hz * 10; ++frame) {
      now += 0.001;
      now += limiter.rest_after_frame(now, hz) + 0.0003;  // a sleep overshoots
    }
    EXPECT_NEAR(now, 60, 0.05) << hz;
  }
}

TEST(FrameLimiter, AddsNothingWhenVsyncHolds) {
  FrameLimiter limiter;
  for (int frame = 0; frame < 1000; ++frame) {
    ASSERT_EQ(limiter.rest_after_frame(50 + frame / 60.05, 60), 0);
  }
}

}  // namespace
}  // namespace hangtime
