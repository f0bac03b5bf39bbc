#include "analysis/jump_reach.hpp"

#include <gtest/gtest.h>

#include "analysis/standing_place.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

std::optional<World> stand_in(const Room& room, Vec2 point, const Movement& movement = {}) {
  return standing_under(point, {room, 0}, Physics{movement});
}

// A shaft that is three tiles wide and eight deep, with a floor on top at its right.
Room shaft_room() {
  std::string drawing = "............\n";
  for (int row = 0; row < 7; ++row) {
    drawing += "####...#####\n";
  }
  return room_of(drawing + "####.P.#####\n############");
}

Movement with_wall_jump(double speed) {
  Movement movement;
  movement.wall_jump_speed = speed;
  movement.wall_jump_push = 3.5;
  return movement;
}

TEST(StandingPlace, IsOnTheFloorBelowOrOnTopOfTheGround) {
  const Room room = room_of("....=...\n.#......\nP#./.^..\n######.#");
  const auto feet_for = [&](Vec2 point) {
    const auto world = stand_in(room, point);
    return world ? std::optional(world->body.feet) : std::nullopt;
  };
  EXPECT_EQ(feet_for({24, -100}), (Vec2{24, 16}));
  EXPECT_EQ(feet_for({24, 60}), (Vec2{24, 16})) << "from inside the ground";
  EXPECT_EQ(feet_for({72, -5}), (Vec2{72, 0})) << "a plank";
  EXPECT_EQ(feet_for({15, 40}), (Vec2{16 - Movement{}.body_width / 2, 48})) << "clear of a wall";
  EXPECT_EQ(feet_for({52, 0}), (Vec2{52, 44 - Movement{}.body_width / 2})) << "a ramp";
  EXPECT_FALSE(feet_for({88, 0})) << "spikes";
  EXPECT_FALSE(feet_for({104, 0})) << "a pit";
  EXPECT_FALSE(feet_for({-8, 0})) << "outside the room";
}

TEST(JumpReach, HasTheTilesUnderTheArcAndNoneBeyond) {
  const Room room = room_of(kFlat);
  const JumpReach reach = jump_reach(stand_in(room, room.spawn).value(), room, Physics{Movement{}});
  // The default jump is 3.57 tiles high and 8.09 long, from the middle of column 19 in row 0.
  EXPECT_EQ(reach.begin()->first.row, -3);
  for (int column = 11; column <= 27; ++column) {
    EXPECT_EQ(reach.at({0, column}).floor, 16) << column;
  }
  EXPECT_FALSE(reach.contains({0, 10}) || reach.contains({0, 28}));
}

TEST(JumpReach, MarksWhatOnlyAnExtraMoveGetsTo) {
  const Room room = room_of(kFlat);
  Movement movement;
  movement.air_jumps = 1;
  const JumpReach reach = jump_reach(stand_in(room, room.spawn).value(), room, Physics{movement});
  EXPECT_FALSE(reach.at({0, 27}).needs_moves);
  EXPECT_TRUE(reach.at({0, 29}).needs_moves);
  EXPECT_LT(reach.begin()->first.row, -5);
}

TEST(Climb, GetsOutOfAShaftOnlyIfItsWallJumpsGainHeight) {
  const Room room = shaft_room();
  const World footing = stand_in(room, room.spawn).value();
  EXPECT_FALSE(climb_from(footing, room, Physics{Movement{}}));

  const Climb strong = climb_from(footing, room, Physics{with_wall_jump(6)}).value();
  EXPECT_EQ(strong.arc.end, Track::End::landed);
  EXPECT_EQ(strong.arc.points.back().y, 16);
  EXPECT_GE(strong.wall_jumps, 2);

  const Climb weak = climb_from(footing, room, Physics{with_wall_jump(1)}).value();
  EXPECT_EQ(weak.arc.points.back().y, room.spawn.y);
}

TEST(Climb, StopsOnAThinWallThatItWouldFlyOver) {
  std::string drawing;
  for (int row = 0; row < 8; ++row) {
    drawing += "..........#...#..........\n";
  }
  const Room room = room_of(drawing + "..........#.P.#..........\n" + std::string(25, '#'));
  for (const double speed : {5.0, 5.5, 6.0, 6.5, 7.0}) {
    const Climb climb =
        climb_from(stand_in(room, room.spawn).value(), room, Physics{with_wall_jump(speed)})
            .value();
    EXPECT_EQ(climb.arc.points.back().y, 0) << speed;
  }
}

}  // namespace
}  // namespace hangtime
