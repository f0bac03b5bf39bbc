// Where a text room's creatures walk.
#include <utility>

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

// The leftmost and rightmost x that the room's first creature covers.
std::pair<double, double> patrol_in(std::string_view drawing) {
  const Mover creature = room_of(drawing).creatures.at(0);
  return {creature.shape.box.left, creature.shape.box.right + creature.travel.x};
}

TEST(TextCreature, StartsOnItsTileAndWalksRightAtASteadyPace) {
  const Mover creature = room_of("P...&...\n########").creatures.at(0);
  EXPECT_EQ(creature.at(0).box, (Box{66, 6, 78, 16}));
  EXPECT_NEAR(creature.at(10).box.left, 71, 1e-9);
  EXPECT_NEAR(creature.at(80).box.left, 106, 1e-9);
}

TEST(TextCreature, WalksThreeTilesEachWayAtMost) {
  EXPECT_EQ(patrol_in("P....&*....\n####I#=####"), std::pair(32.0, 144.0));
}

TEST(TextCreature, TurnsAtWallsEdgesSpikesRampsAndTheRoomsSide) {
  for (const char* drawing :
       {"P#.&.#\n######", "P..&..\n#.###.", "P^.&.S\n######", "P\\.&./\n######", "P{.&.\n#####"}) {
    EXPECT_EQ(patrol_in(drawing), std::pair(32.0, 80.0)) << drawing;
  }
  EXPECT_EQ(patrol_in("P#&#\n####"), std::pair(32.0, 48.0));
}

TEST(TextCreature, NeedsAFloorAndIsLimitedInNumber) {
  EXPECT_THAT(error_from([] { room_of("P.&\n##."); }),
              HasSubstr("room:1: column 3: a creature needs a floor"));
  const std::string crowd = "P" + std::string(1'001, '&') + "\n" + std::string(1'002, '#');
  EXPECT_THAT(error_from([&] { room_of(crowd); }), HasSubstr("column 1002: too many creatures"));
}

}  // namespace
}  // namespace hangtime
