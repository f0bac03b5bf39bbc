// Camera, animation and sprites.
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {
namespace {

Play play_in(std::string_view drawing) {
  return {parse_text_room(drawing, "room"), {}};
}

TEST(Camera, AlwaysShowsThePlayer) {
  const Tuning wild({.max_speed = 300, .jump_speed = 200, .max_fall = 300, .instant_run = true});
  for (const Tuning& tuning : {Tuning{}, wild}) {
    Play play(shipped_level(""), tuning);
    for_each_input(recorded_route(), [&](const Input& input) {
      play.step(tuning, input);
      for (const Vec2i size : {Vec2i{900, 720}, {420, 540}, {3840, 2160}}) {
        const Snapshot snapshot = play.snapshot(0.5, size);
        const Box visible = grown(snapshot.view.visible(), 0.5);
        Box body = snapshot.body.box();
        body.bottom = std::min(body.bottom, play.level().room.bounds.bottom);
        ASSERT_EQ(hull(visible, body), visible);
      }
    });
  }
}

TEST(Camera, KeepsPixelsWholeAndCentresANarrowRoom) {
  const View view = view_of({33.37, 0}, {0, 0, 12, 14}, {0, 0, 100, 32}, {900, 720});
  EXPECT_EQ(view.zoom, 3);
  EXPECT_EQ(view.to_screen({50, 32}).x, 450);
  EXPECT_EQ(view.to_screen({50, 32}).y, 720);
  EXPECT_EQ(view_of({}, {}, {0, 0, 100, 32}, {1800, 1440}).zoom, 6);
}

TEST(Play, BlendsBetweenStepsButNotAcrossARespawn) {
  Play play = play_in(kFlat);
  const Tuning instant({.instant_run = true});
  play.step(instant, {.dir = 1});
  EXPECT_EQ(play.snapshot(0.5, {900, 720}).body.feet.x, 313.75);
  play.step(instant, {.pressed = {Button::respawn}});
  EXPECT_EQ(play.snapshot(0.5, {900, 720}).body.feet.x, 312);
}

TEST(Play, ScalesATuningMadeForAnotherTile) {
  Play play = play_in(kFlat);
  play.step(Tuning({.tile_size = 32}), {.dir = 1});
  EXPECT_EQ(play.world().motor.velocity.x, 0.2);
}

TEST(Animation, PoseAndFacingFollowTheMovement) {
  Play play = play_in(kFlat);
  const auto pose_after = [&](int steps, Input input) {
    for (; steps > 0; --steps) {
      play.step({}, input);
      input.pressed = {};
    }
    return play.animation().pose;
  };
  EXPECT_LE(pose_after(1, {}), Pose::blink);
  const Pose running = pose_after(10, {.dir = -1});
  EXPECT_TRUE(running >= Pose::run_1 && running <= Pose::run_4);
  EXPECT_NE(pose_after(6, {.dir = -1}), running);
  EXPECT_EQ(pose_after(5, {.held = {Button::jump}, .pressed = {Button::jump}}), Pose::rise);
  EXPECT_EQ(pose_after(20, {.held = {Button::jump}}), Pose::fall);
  EXPECT_TRUE(play.animation().faces_left);
  pose_after(1, {.dir = 1});
  EXPECT_FALSE(play.animation().faces_left);
}

}  // namespace
}  // namespace hangtime
