#include "sim/free_place.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

constexpr Movement kBullet{
    .grav = 1000, .max_speed = 1000, .jump_speed = 2000, .max_fall = 1000, .instant_run = true};

TEST(Collision, ASpawnOnAFloorStartsGroundedAndRestsStill) {
  for (const World& world : play(kFlat, "100")) {
    EXPECT_EQ(world.body.feet, (Vec2{312, 16}));
    EXPECT_EQ(world.motor.velocity, Vec2{});
    EXPECT_TRUE(world.contacts.grounded());
    EXPECT_EQ(world.events, Events{});
  }
}

TEST(Collision, NoSeamSnagsARun) {
  std::vector<Shape> boxes;
  boxes.reserve(400);
  for (int index = 0; index < 400; ++index) {
    boxes.push_back({ShapeKind::solid, {index * 3.3, 0.1, (index + 1) * 3.3, 16}});
  }
  const Room room = make_room({0, 0, 1320, 16}, 16, {8, 0.1}, boxes);
  const Trace trace = play_script(room, parse_script("300 right", ""), {});
  for (std::size_t frame = 9; frame < trace.size(); ++frame) {
    ASSERT_EQ(trace[frame].motor.velocity, (Vec2{3.5, 0})) << frame;
    ASSERT_EQ(trace[frame].body.feet.y, 0.1);
  }
}

TEST(Collision, LandsOnTheHighestOfAnyNumberOfShapes) {
  for (int count = 1; count <= 40; ++count) {
    for (int highest = 0; highest < count; ++highest) {
      std::vector<Shape> posts;
      posts.reserve(40);
      for (int index = 0; index < count; ++index) {
        const double left = 10 + index * 0.25;
        posts.push_back(
            {ShapeKind::solid, {left, index == highest ? 32 : 32.001, left + 0.25, 34}});
      }
      const Room room = make_room({0, 0, 64, 64}, 16, {15, 20}, posts);
      const World world = play_script(room, parse_script("20", ""), {}).back();
      ASSERT_EQ(world.body.feet, (Vec2{15, 32})) << highest << " of " << count;
    }
  }
}

TEST(Collision, NoSeamCatchesAFallAlongAWall) {
  const Trace trace = play("P#\n.#\n.#\n.#\n.#\n##", "40 right", {.body_width = 12.3});
  EXPECT_EQ(frames_with(trace, Event::land), Frames{19});
  EXPECT_EQ(trace.back().body.feet, (Vec2{16 - 6.15, 80}));
}

TEST(Collision, StopsFlushAtAnySpeed) {
  const std::string_view room = "..#..\n.....\n#.P.#\n.....\n.....\n#####";
  const Movement floating{.grav = 0, .max_speed = 1000, .instant_run = true};
  EXPECT_EQ(play(room, "1 right", floating)[1].body.feet.x, 58);
  EXPECT_EQ(play(room, "1 left", floating)[1].body.feet.x, 22);
  EXPECT_EQ(play(room, "1 left", floating)[1].motor.velocity.x, 0);
  const Trace trace = play(room, "1\n1 jump", kBullet);
  EXPECT_EQ(trace[1].body.feet.y, 80);
  EXPECT_EQ(trace[2].body.feet.y, 30);
  EXPECT_EQ(trace[2].motor.velocity.y, 0);
  EXPECT_EQ(play("P\n.\n.\n=\n.\n.", "1", kBullet)[1].body.feet.y, 48);
}

TEST(Collision, TheSidesAreWallsAndTheTopIsOpen) {
  const Trace trace = play("P..\n###", "1 jump\n1 right jump", kBullet);
  EXPECT_EQ(trace[2].body.feet, (Vec2{42, -984}));
}

TEST(Collision, MovesAlongXFirst) {
  // Along y first, the body would drop into the gap.
  EXPECT_EQ(play("P..\n.##\n...", "1 right", kBullet)[1].body.feet, (Vec2{42, 16}));
}

TEST(Collision, AGapOfTheBodysOwnSizeFitsIt) {
  const Movement snug{.body_width = 16, .body_height = 16};
  const Trace trace = play("####\nP...\n####", "1 jump\n40 right", snug);
  EXPECT_TRUE(trace[1].contacts.grounded());
  EXPECT_EQ(trace.back().body.feet, (Vec2{56, 32}));
}

constexpr std::string_view kShelf = "=\n.\nP\n#";  // 48 px above the floor

TEST(OneWay, IsPassedFromBelowAndLandedOnFromAbove) {
  const Trace trace = play(kShelf, "60 jump");
  EXPECT_EQ(frames_with(trace, Event::land), Frames{26});
  EXPECT_EQ(trace.back().body.feet.y, 0);
}

TEST(OneWay, AJumpThatOnlyJustFailsDoesNotPopUp) {
  // 15.99 + 11.99 + 7.99 + 3.99 falls short of the shelf, 40 px up, by 0.04 px.
  Movement tuning{.grav = 4, .jump_speed = 19.99};
  const Room room = make_room(
      {0, 0, 16, 64}, 16, {8, 40},
      std::vector<Shape>{{ShapeKind::one_way, {0, 0, 16, 0}}, {ShapeKind::solid, {0, 40, 16, 64}}});
  EXPECT_EQ(play_script(room, parse_script("30 jump", ""), tuning).back().body.feet.y, 40);
  tuning.jump_speed = 20.01;
  EXPECT_EQ(play_script(room, parse_script("30 jump", ""), tuning).back().body.feet.y, 0);
}

TEST(OneWay, DownAndJumpDropsThroughOnePlank) {
  const Trace trace =
      play("P\n=\n=\n#", "2 down jump\n1\n1 jump\n1\n40 down", {.buffer_frames = 0});
  EXPECT_EQ(frames_with(trace, Event::drop), Frames{1});
  EXPECT_THAT(frames_with(trace, Event::jump), IsEmpty()) << "a drop grants no coyote time";
  EXPECT_EQ(trace.back().body.feet.y, 32);
}

TEST(OneWay, DownDoesNotEatAnOrdinaryJump) {
  const Movement quick{.max_speed = 8, .instant_run = true};
  EXPECT_EQ(frames_with(play(kFlat, "1 down jump"), Event::jump), Frames{1});
  EXPECT_EQ(frames_with(play("P.\n=#", "1 right\n1 down jump", quick), Event::jump), Frames{2})
      << "one foot on a solid";
  EXPECT_EQ(frames_with(play("P..\n=..", "2 right\n1 down jump", quick), Event::jump), Frames{3})
      << "in coyote time";
  EXPECT_EQ(frames_with(play("P\n.\n.\n=", "11\n1 jump\n5 down jump"), Event::jump), Frames{15})
      << "down came after the press";
}

TEST(FreePlace, IsTheNearest) {
  const Room room = room_of("########\n#......#\n#......#\n#P...#.#\n########\n########");
  const auto moved = [&](Vec2 feet, Vec2 size) {
    return nearest_free_place({feet, size}, {room, 0});
  };
  EXPECT_EQ(moved({22, 64}, {12, 14}), (Vec2{22, 64})) << "already free";
  EXPECT_EQ(moved({22, 64}, {20, 14}), (Vec2{26, 64})) << "away from the wall";
  EXPECT_EQ(moved({40, 30}, {12, 20}), (Vec2{40, 36})) << "down from the ceiling";
  EXPECT_EQ(moved({22, 30}, {20, 20}), (Vec2{26, 36})) << "out of the corner";
  EXPECT_EQ(moved({104, 64}, {20, 14}), (Vec2{102, 48})) << "up out of a slot";
  EXPECT_EQ(moved({40, 64}, {12, 60}), (Vec2{40, 0})) << "too tall for the cave";
  EXPECT_EQ(moved({40, 64}, {500, 14}), (Vec2{64, 0})) << "wider than the room";
}

TEST(FreePlace, ABodyMadeLargerBesideAWallMovesOut) {
  const Room room = room_of("#..\n#P.\n###");
  World world = play_script(room, parse_script("20 left", ""), {}).back();
  world = step(world, room, {{.body_width = 24}}, {});
  EXPECT_EQ(world.body.feet, (Vec2{28, 32}));
  EXPECT_TRUE(world.contacts.grounded());
}

}  // namespace
}  // namespace hangtime
