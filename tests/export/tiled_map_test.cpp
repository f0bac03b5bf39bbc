// A room that is saved as a Tiled map is the same room when it is read back.
#include "export/tiled_map.hpp"

#include <set>

#include "base/text.hpp"
#include "formats/records.hpp"
#include "support/maps.hpp"
#include "support/sketches.hpp"

namespace hangtime {
namespace {

// The fingerprint covers the bounds, the spawn, and every shape, platform and creature in order.
void expect_the_same_as_a_map(const Level& room) {
  const Level map = map_of(tiled_map_of(room));
  EXPECT_EQ(fingerprint(map.room), fingerprint(room.room)) << room.info.text;
  EXPECT_EQ(map.room.has_stompable, room.room.has_stompable);
  EXPECT_EQ(map.rulers.size(), room.rulers.size());
  EXPECT_TRUE(std::ranges::equal(map.signs, room.signs, [](const Sign& a, const Sign& b) {
    return a.feet == b.feet && a.text == b.text;
  }));
  EXPECT_FALSE(map.imported->goal_is_a_guess);
  EXPECT_THAT(map.imported->ignored, IsEmpty());
}

std::string with_replaced(std::string text, std::string_view old, std::string_view anew) {
  return text.replace(text.find(old), old.size(), anew);
}

TEST(TiledMap, EveryShippedRoomPlaysTheSame) {
  Warnings warnings;
  const std::vector<Level> rooms = source_resources().levels.campaign(warnings);
  ASSERT_GT(rooms.size(), 3U);
  std::ranges::for_each(rooms, expect_the_same_as_a_map);
  const Level room = shipped_level(kDefaultLevel);
  const Trace trace = play_script(map_of(tiled_map_of(room)).room, recorded_route(), Tuning{});
  EXPECT_EQ(hash_of(trace), hash_of(play_script(room.room, recorded_route(), Tuning{})));
  EXPECT_TRUE(trace.back().finished);
}

TEST(TiledMap, SeededRoomsPlayTheSame) {
  std::set<char> letters;
  for (unsigned seed = 0; seed < 30; ++seed) {
    RandomEdits chance(seed);
    Sketch sketch("@sign 1 <\"&amp;\">\n.1..............\n\n\n\n\n\n.P......&.......\n##########");
    for (unsigned step = 0; step < 2 * seed; ++step) {
      Warnings refusal;
      warn_on_error(refusal, [&] { sketch = edited(sketch, chance.next(sketch)).sketch; });
    }
    for_each_cell(sketch.bounds(), [&](GridCell cell) { letters.insert(sketch.at(cell)); });
    expect_the_same_as_a_map(text_room_without_file(sketch.text(), "seeded"));
  }
  for (const BrushInfo& brush : kBrushes) {
    EXPECT_TRUE(letters.contains(capital(brush.letter))) << brush.name;
  }
}

TEST(TiledMap, ARoomWithNoGroundKeepsItsSpawn) {
  expect_the_same_as_a_map(text_room_without_file("@platform A up 1\nP.\n..\nAA", "bare"));
}

TEST(TiledMap, WhatIsChangedInTiledIsPlayed) {
  const std::string map =
      tiled_map_of(text_room_without_file("@platform A up 1\nP{A\n###", "room"));
  const Level flipped = map_of(with_replaced(map, "0,43,0", "0,2147483691,0"));
  EXPECT_THAT(boxes_of(flipped, ShapeKind::hazard), ElementsAre(Box{16, 2, 23, 14}));
  const Level added = map_of(with_replaced(
      map, "</objectgroup>",
      R"(<object id="9" type="goal" x="32" y="0" width="8" height="8"/></objectgroup>)"));
  EXPECT_THAT(boxes_of(added, ShapeKind::goal), ElementsAre(Box{32, 0, 40, 8}));
  EXPECT_THAT(error_from([&] { map_of(with_replaced(map, "up 1", "upp 1")); }),
              HasSubstr("property hangtime-platform: expected solid, plank"));
}

}  // namespace
}  // namespace hangtime
