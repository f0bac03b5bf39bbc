// Moving platforms. Those that are steady go 1 px a step unless their test says otherwise.
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

Trace ride(const std::string& platform, const std::string& drawing, std::string_view script,
           const Movement& tuning = {}) {
  return play("@platform A " + platform + "\n" + drawing, script, tuning);
}

const char* const kDeck =
    "......................\n..........P\n......AAAAAAAAA\n.\n.\n.\n.\n.\n.\n.";

TEST(Platform, CarriesItsRiderEveryWayWithoutAFlutter) {
  for (const char* kind : {"solid ", "plank "}) {
    for (const char* way : {"right 4", "up 4", "down 4", "left 3 down 2", "down 6 frames 7"}) {
      const Room room = room_of(std::string("@platform A ") + kind + way + "\n" + kDeck);
      for (const World& world : play_script(room, parse_script("500", ""), {})) {
        const Vec2 on_deck = world.body.feet - room.movers[0].offset_at(world.clock);
        ASSERT_NEAR(on_deck.x, 168, kRounding) << kind << way;
        ASSERT_NEAR(on_deck.y, 32, kRounding) << kind << way;
        ASSERT_TRUE(world.contacts.grounded());
        ASSERT_EQ(world.events, Events{});
      }
    }
  }
}

TEST(Platform, IsWalkedOnWhileItRisesOrSinks) {
  for (const char* way : {"up 4 frames 16", "down 4 frames 16"}) {
    const Trace trace = ride(way, kDeck, "12 right");
    EXPECT_NEAR(trace.back().body.feet.x, 168 + 14.4 + 4 * 3.5, kRounding);
    EXPECT_THAT(frames_with(trace, Event::land), IsEmpty());
  }
}

TEST(Platform, HandsItsSpeedToAJump) {
  const auto after_jump = [](const char* way, const Movement& tuning = {}) {
    return ride(std::string(way) + " frames 64 steady", kDeck, "5\n1 jump", tuning)
        .back()
        .motor.velocity;
  };
  EXPECT_EQ(after_jump("right 4"), (Vec2{1, -6.15}));
  EXPECT_EQ(after_jump("up 4"), (Vec2{0, -7.15}));
  EXPECT_EQ(after_jump("down 4"), (Vec2{0, -6.15})) << "a sinking one takes nothing away";
  EXPECT_EQ(after_jump("left 4 up 4", {.platform_momentum = 0.5}), (Vec2{-0.5, -6.65}));
}

TEST(Platform, TakesItsSpeedBackOnLanding) {
  const Trace trace = ride("right 4 frames 64 steady", kDeck, "1\n40 jump", {.friction = 0});
  EXPECT_TRUE(trace.back().contacts.grounded());
  EXPECT_EQ(trace.back().motor.velocity.x, 0);
}

TEST(Platform, APlankIsJumpedUpThroughAndDroppedThroughEvenAsItSinks) {
  EXPECT_TRUE(ride("plank up 1 frames 600", "A\n.\nP\n#", "50 jump").back().contacts.mover == 0);
  const Trace trace = ride("plank down 4 frames 32 steady", kDeck, "2\n9 down jump");
  EXPECT_THAT(frames_with(trace, Event::drop), ElementsAre(3));
  EXPECT_THAT(frames_with(trace, Event::land), IsEmpty());
}

TEST(Platform, ARisingPlankPicksUpABodyButNeverCrushesIt) {
  const Trace trace = ride("plank up 4 frames 64 steady", "#\n.\nP\n=\nA", "64");
  EXPECT_EQ(trace[26].body.feet.y, 38);
  EXPECT_THAT(frames_with(trace, Event::die), IsEmpty());
  EXPECT_EQ(trace.back().body.feet.y, 48);
}

TEST(Platform, ASolidOnePushesAtAnySpeed) {
  EXPECT_EQ(ride("right 4 frames 64 steady", "A.P....\n#######", "30").back().body.feet.x, 52);
  EXPECT_EQ(ride("right 4 frames 1", "A.P....\n#######", "1").back().body.feet.x, 86);
  EXPECT_EQ(ride("left 4 frames 1", "....P.A\n#######", "1").back().body.feet.x, 26);
}

TEST(Platform, AWallScrapesARiderOff) {
  const Trace trace = ride("right 4 frames 64 steady", "P#....\nA.....\n......\n######", "64");
  EXPECT_THAT(frames_with(trace, Event::die), IsEmpty());
  EXPECT_EQ(trace.back().body.feet, (Vec2{10, 48}));
}

TEST(Platform, CrushesAndRespawnsRatherThanPushThrough) {
  const std::vector<std::tuple<std::string, std::string, int>> presses{
      {"down 4 frames 64 steady", "A\n.\nP\n#", 19},
      {"down 9 frames 1", "A\n.\nP\n#", 1},
      {"down 4 frames 64 steady", "A\n.\nP\n=", 19},
      {"up 4 frames 64 steady", "#\n.\nP\nA", 19},
      {"right 4 frames 64 steady", "A.P#\n####", 21},
      {"right 4 frames 64 steady\n@platform B left 4 frames 64 steady", "A.P.B\n#####", 19}};
  for (const auto& [platform, drawing, frame] : presses) {
    const Trace trace = ride(platform, drawing, std::to_string(frame));
    EXPECT_THAT(frames_with(trace, Event::crush), ElementsAre(frame)) << drawing;
    EXPECT_THAT(frames_with(trace, Event::die), ElementsAre(frame));
  }
}

}  // namespace
}  // namespace hangtime
