// Pause, single steps, slow motion, scrubbing and the ghost.
#include "support/checks.hpp"
#include "support/sessions.hpp"

namespace hangtime {
namespace {

int steps_due_in(Session& session, int ticks) {
  int due = 0;
  for (; ticks > 0; --ticks) {
    due += session.tick() ? 1 : 0;
  }
  return due;
}

TEST(Session, PauseSlowMotionAndSingleStepsSetWhichTicksAreSteps) {
  Session session = session_in(kFlat);
  std::vector<int> due;
  for (int speed = 0; speed < 5; ++speed) {
    due.push_back(steps_due_in(session, 64));
    session.next_slowdown();
  }
  EXPECT_THAT(due, ElementsAre(64, 32, 16, 8, 64));
  session.move_by(1);
  EXPECT_EQ(steps_due_in(session, 10), 0) << "the first press only pauses";
  session.move_by(1);
  EXPECT_EQ(steps_due_in(session, 10), 1);
}

TEST(Session, ScrubbingShowsEachStepAsItWasAndPlayGoesOnFromThere) {
  const std::string script = "20 right\n10 right jump\n30 left";
  const Trace trace = play(kFlat, script);
  Session session = session_in(kFlat);
  feed(session, script);
  for (int frame = 60; frame >= 0; --frame) {
    session.seek(frame);
    ASSERT_TRUE(session.play().world() == trace[static_cast<std::size_t>(frame)]) << frame;
  }
  session.move_by(25);
  feed(session, "5 left");
  EXPECT_EQ(session.play().history().size(), 31U);
  EXPECT_TRUE(session.play().world() == play(kFlat, "20 right\n5 right jump\n5 left").back());
}

TEST(Session, KeepsTheLastFiveMinutes) {
  Session session = session_in(kFlat);
  feed(session, "18100");
  session.seek(-1);
  EXPECT_EQ(session.play().present().frame, 100);
}

TEST(Session, ASlowedOrRewoundRunSetsNoBestTimeAndAPausedOneDoes) {
  const auto sets_best = [](auto meddle) {
    Session session = session_in("P..G\n####");
    feed(session, "4 right");
    meddle(session);
    session.set_paused(false);
    feed(session, "30 right");
    return session.course().best().has_value();
  };
  EXPECT_TRUE(sets_best([](Session& session) { session.set_paused(true); }));
  EXPECT_FALSE(sets_best([](Session& session) { session.next_slowdown(); }));
  EXPECT_FALSE(sets_best([](Session& session) { session.move_by(-1); }));
}

TEST(Session, AnEditedLevelKeepsTheBodyWhereItIs) {
  Session session = session_in("P.....\n######");
  feed(session, "12 right\n20");
  const double x = session.play().world().body.feet.x;
  session.reopen(parse_text_room("P.....\n......\n######", "room"), {});
  feed(session, "30");
  EXPECT_EQ(session.play().world().body.feet, (Vec2{x, 32}));
}

TEST(Ghost, PlaysTheSameInputsUnderItsOwnNumbersAndRejoinsAfterARest) {
  const Tuning rival({.grav = 0.5, .max_speed = 2});
  const std::string script = "20 right\n10 right jump";
  Session session = session_in(kFlat);
  feed(session, script, {}, &rival);
  EXPECT_TRUE(session.play().ghost()->world == play(kFlat, script, rival).back());
  EXPECT_TRUE(session.play().world() == play(kFlat, script).back());

  feed(session, "120", {}, &rival);
  EXPECT_LT(session.play().ghost()->world.body.feet.x, session.play().world().body.feet.x - 20);
  feed(session, "1 left", {}, &rival);
  EXPECT_EQ(session.play().ghost()->world.body, session.play().world().body);
}

}  // namespace
}  // namespace hangtime
