// Arcs, the what-if path and missed jumps, against what playing them gives.
#include "workbench/play/previews.hpp"

#include "analysis/missed_jump.hpp"
#include "support/checks.hpp"
#include "support/sessions.hpp"

namespace hangtime {
namespace {

std::vector<Vec2> feet_in(const Trace& trace, std::size_t first, std::size_t count) {
  std::vector<Vec2> feet;
  for (std::size_t frame = first; frame < std::min(first + count, trace.size()); ++frame) {
    feet.push_back(trace[frame].body.feet);
  }
  return feet;
}

Arc first_arc(std::string_view drawing, const Tuning& tuning = {}) {
  const Room room = room_of(drawing);
  return arc_from(start_world(room, Physics{tuning}), room, Physics{tuning}, {});
}

TEST(Arcs, AreTheJumpsThatWouldBePlayed) {
  const Room room = room_of(kFlat);
  for (const auto& [kind, run_up, script] :
       {std::tuple{ArcKind{true, true}, 9U, "9 right\n60 right jump"},
        {{false, true}, 9U, "9 right\n1 right jump\n60 right"},
        {{true, false}, 0U, "60 right jump"},
        {{false, false}, 0U, "1 right jump\n60 right"}}) {
    const Trace trace = play(kFlat, script);
    const Arc arc = arc_from(trace[run_up], room, {}, kind);
    EXPECT_EQ(arc.points, feet_in(trace, run_up, arc.points.size())) << script;
    EXPECT_EQ(frames_with(trace, Event::land).front(), run_up + arc.points.size() - 1) << script;
    EXPECT_NEAR(arc.height(), kind.held ? 57.15 : 15.7225, kRounding);
  }
}

TEST(Arcs, EndAtWhatIsInTheRoom) {
  EXPECT_EQ(first_arc("######\n......\nP.....\n######").height(), 32 - 14);
  EXPECT_EQ(first_arc("P...#\n#####", Tuning({.jump_speed = 3})).points.back(), (Vec2{58, 16}));
  EXPECT_EQ(first_arc("P......^^^^\n###########").end, Track::End::died);
  EXPECT_EQ(first_arc("P......SSSS\n###########").end, Track::End::thrown);
  EXPECT_EQ(first_arc(kFlat, Tuning({.grav = 0})).points.size(), kMostArcSteps + 1);
}

TEST(Arcs, StayAtTheTakeOffAndFollowTheNumbers) {
  Session session = session_in(kFlat);
  feed(session, "10 left jump");
  Previews previews;
  previews.update(session, Tuning({.grav = 0.5}), nullptr,
                  {.level = "", .show_standing_arcs = true});
  ASSERT_EQ(previews.arcs().size(), 4U);
  const Arc& arc = previews.arcs().front().arc;
  EXPECT_EQ(arc.points.front(), (Vec2{312, 16}));
  EXPECT_EQ(arc.points[arc.apex], (Vec2{312 - 12 * 3.5, 16 - 39}));
  EXPECT_FALSE(previews.what_if()) << "only while paused";
}

TEST(Arcs, OfTheMovesAndOfBAreWhatPlayingThemGives) {
  const std::string room = "#\n#\n#\n#\n#\n#\n#...P....................\n#########################";
  const Tuning tuning({.accel = 9, .air_jumps = 1, .wall_jump_speed = 6, .dash_speed = 8});
  const Tuning other({.grav = 0.5});
  const auto landing = [&](const std::string& script) {
    const Trace trace = play(room, script, tuning);
    return trace.at(static_cast<std::size_t>(frames_with(trace, Event::land).at(0))).body.feet;
  };
  Session session = session_in(room);
  Previews previews;
  previews.update(session, tuning, &other, {});
  ASSERT_EQ(previews.move_arcs().size(), 2U) << "there is no wall ahead";
  EXPECT_EQ(previews.move_arcs()[0].arc.points.back(),
            landing("18 right jump\n1 right\n99 right jump"));
  EXPECT_EQ(previews.move_arcs()[1].arc.points.back(),
            landing("19 right jump\n99 right jump dash"));
  EXPECT_EQ(previews.other_arc().value_or(Arc{{{{}}}}).height(), 39);

  feed(session, "1 left");
  previews.update(session, tuning, &tuning, {});
  ASSERT_EQ(previews.move_arcs().back().move, AirMove::wall_jump);
  EXPECT_EQ(previews.move_arcs().back().arc.points.front().x, 16 + 6);
  EXPECT_GT(previews.move_arcs().back().arc.points.back().x, 100);
  EXPECT_FALSE(previews.other_arc());
}

TEST(Arcs, OfASprintAndAGlideAreWhatPlayingThemGives) {
  const Tuning tuning({.accel = 9, .sprint_speed = 5, .sprint_accel = 9, .glide_fall_speed = 1});
  const auto landing = [&](const std::string& script) {
    const Trace trace = play(kFlat, script, tuning);
    return trace.at(static_cast<std::size_t>(frames_with(trace, Event::land).at(0))).body.feet;
  };
  Previews previews;
  previews.update(session_in(kFlat), tuning, nullptr, {});
  ASSERT_EQ(previews.move_arcs().size(), 2U);
  EXPECT_EQ(previews.arcs()[0].arc.points.back(), landing("19 right jump\n99 right"));
  EXPECT_EQ(previews.move_arcs()[0].arc.points.back(), landing("99 right jump"));
  EXPECT_EQ(previews.move_arcs()[1].arc.points.back(), landing("19 right jump sprint\n99 right"));
}

TEST(Pausing, JustAfterADeathShowsTheMissAndGoesOnFromTheRespawn) {
  Session session = session_in("P...^^\n######");
  feed(session, "22 right\n40");
  const World before = session.play().world();
  ASSERT_LT(before.body.feet.x, 20);
  session.set_paused(true);
  EXPECT_GT(session.play().world().body.feet.x, 50);
  Previews previews;
  previews.update(session, Tuning({.max_speed = 2}), nullptr, {});
  EXPECT_EQ(previews.what_if().value_or(WhatIf{}).last.motor.velocity, Vec2{})
      << "it stops in time";
  session.set_paused(false);
  EXPECT_EQ(session.play().world(), before);
  EXPECT_FALSE(session.course().is_assisted());

  feed(session, "5 jump");
  session.set_paused(true);
  EXPECT_FALSE(session.is_paused_at_a_miss());
}

TEST(WhatIf, IsThePathOfTheSameInputsUnderTheNewNumbers) {
  const std::string script = "10 right\n15 right jump\n70";
  Session session = session_in(kFlat);
  feed(session, script + "\n600");
  session.set_paused(true);
  Previews previews;
  previews.update(session, {}, nullptr, {});
  EXPECT_FALSE(previews.what_if());
  const Tuning lighter({.grav = 0.2});
  previews.update(session, lighter, nullptr, {});
  const std::vector<Vec2> points = previews.what_if().value_or(WhatIf{}).points;
  ASSERT_GT(points.size(), 95U) << "standing still afterwards doesn't push the jump out";
  EXPECT_EQ(points, feet_in(play(kFlat, script + "\n600", lighter), 0, points.size()));
  EXPECT_EQ(previews.what_if().value_or(WhatIf{}).shared, 11U) << "the start and the run-up";
}

TEST(WhatIf, ShowsAJumpThatDiedGettingAcrossAndTheOtherWayRound) {
  constexpr std::string_view kPit = "P^^^^^^^^.......\n################";
  const Tuning lighter({.grav = 0.25});
  for (const auto& [played, asked, end] :
       {std::tuple{Tuning{}, lighter, Track::End::open}, {lighter, {}, Track::End::died}}) {
    Session session = session_in(kPit, played);
    feed(session, "37 right jump", played);
    const Play& run = session.play();
    const WhatIf path = what_if(run.history(), run.cursor(), run.level().room, Physics{asked});
    EXPECT_TRUE(path.differs);
    EXPECT_EQ(path.end, end);
  }
}

std::optional<int> last_miss(std::string_view drawing, const std::string& script) {
  Session session = session_in(drawing);
  feed(session, script);
  const History& history = session.play().history();
  std::size_t press = history.size() - 1;
  while (!history[press].input.pressed.has(Button::jump)) {
    --press;
  }
  return missed_by(history, press, session.play().level().room);
}

// Moving the press by the frames that it is said to be off makes it the nearest one that jumps.
TEST(MissedJump, SaysHowFarThePressWasFromOneThatWorks) {
  const std::string ledge = "P.........\n##\n" + std::string(40, '\n') + ".";
  const auto jumps = [](std::string_view drawing, const std::string& script) {
    return frames_with(play(drawing, script), Event::jump).size();
  };
  const auto late = [](int wait) { return std::to_string(wait) + " right\n10 right jump"; };
  const auto early = [](int wait) { return "1 jump\n" + std::to_string(wait) + "\n30 jump"; };
  const int last_chance = 18;
  ASSERT_EQ(jumps(ledge, late(last_chance)), 1U);
  ASSERT_EQ(jumps(ledge, late(last_chance + 1)), 0U);
  const int first_chance = 11;
  ASSERT_EQ(jumps(kFlat, early(first_chance)), 2U);
  ASSERT_EQ(jumps(kFlat, early(first_chance - 1)), 1U);
  for (int off = 0; off <= 8; ++off) {
    EXPECT_EQ(last_miss(ledge, late(last_chance + off)).value_or(0), off);
    EXPECT_EQ(last_miss(kFlat, early(first_chance - off)).value_or(0), -off);
  }
  EXPECT_FALSE(last_miss(ledge, late(last_chance + 21))) << "too far off to be meant for it";
  EXPECT_FALSE(last_miss(ledge, "20 right\n3 right jump")) << "still in the buffer";
}

}  // namespace
}  // namespace hangtime
