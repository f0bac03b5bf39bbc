// The parts of a map that move or vanish, and the collision that an engine states.
#include "levels/import/map_room.hpp"
#include "levels/import/placement.hpp"
#include "support/maps.hpp"
#include "support/routes.hpp"

namespace hangtime {
namespace {

MapObject box_called(const std::string& kind, const Box& box, std::optional<Travel> travel = {}) {
  return {.labels = {.kind = kind}, .outline = outline_of(box), .travel = std::move(travel)};
}

// A room of 30 by 16 tiles, where each object's class is its role. It starts on a ledge at the
// left.
Level level_of_objects(std::vector<MapObject> objects, Vec2 spawn = {16, 208}) {
  const auto imported = std::make_shared<ImportedMap>();
  objects.push_back(box_called("solid", {0, 208, 32, 256}));
  for (const Role role : kChosenRoles) {
    imported->choices.roles["class:" + std::string(name_of(role))] = role;
  }
  imported->choices.spawn = spawn;
  imported->map.editor = "Godot";
  imported->map.tile_size = 16;
  imported->map.areas = {{{0, 0, 480, 256}}};
  imported->map.layers = {{.kind = MapLayer::Kind::objects, .path = "Things", .objects = objects}};
  return level_from(imported, "test");
}

TEST(MapActors, APlatformFollowsItsPathInItsTimeAndIsNoLongerGround) {
  const Level level = level_of_objects(
      {box_called("solid", {100, 100, 132, 108}, Travel{{{10, 0}, {70, 0}, {70, 30}}, 1.5})});
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{0, 208, 32, 256}));
  ASSERT_EQ(level.imported->actors.size(), 1U);
  for (const auto& [clock, offset] :
       {std::pair{0, Vec2{10, 0}}, {60, {70, 0}}, {90, {70, 30}}, {120, {70, 0}}, {180, {10, 0}}}) {
    EXPECT_EQ(level.room.mover(0).at(clock).box, moved({100, 100, 132, 108}, offset)) << clock;
    EXPECT_EQ(level.imported->actors[0].offset_at(level.room, clock), offset);
  }
}

TEST(MapActors, ALoopGoesOnToItsStartAtThreeTilesASecondUnlessTimed) {
  const Level level = level_of_objects({box_called(
      "one-way", {100, 100, 132, 108}, Travel{{{0, 0}, {48, 0}, {48, 48}, {0, 48}}, 0, true})});
  const Mover& mover = level.room.mover(0);
  EXPECT_EQ(mover.round_trip(), 240);
  EXPECT_EQ(mover.offset_at(180), (Vec2{0, 48}));
  EXPECT_EQ(mover.offset_at(210), (Vec2{0, 24}));
}

TEST(MapActors, ARiderStaysOnAPlatformOfSeveralBoxesAsItSinks) {
  MapObject lift = box_called("solid", {0, 100, 16, 108}, Travel{{{0, 0}, {0, 60}}, 1});
  lift.more_outlines = {outline_of({16, 100, 24, 140}), outline_of({24, 100, 60, 108})};
  Level level = level_of_objects({lift});
  ASSERT_EQ(level.room.movers.size(), 3U);
  level.room.spawn = {16, 100};
  const Trace trace = play_map(level, "100");
  for (std::size_t step = 2; step < trace.size(); ++step) {
    ASSERT_NEAR(trace[step].body.feet.y, level.room.mover(0).at(trace[step].clock).box.top, 1e-6)
        << step;
  }
}

TEST(MapActors, ARoundedPlatformIsOneBoxAndASlopeIsStairs) {
  const auto boxes_for = [](std::vector<Vec2> corners) {
    MapObject lift = box_called("solid", {}, Travel{{{0, 0}, {40, 0}}});
    lift.outline = {Outline::Form::polygon, std::move(corners)};
    return level_of_objects({lift}).room.movers.size();
  };
  EXPECT_EQ(boxes_for({{4, 0}, {60, 0}, {64, 4}, {64, 16}, {0, 16}, {0, 4}}), 1U);
  EXPECT_EQ(boxes_for({{0, 16}, {64, 0}, {64, 16}}), 4U);
}

TEST(MapActors, AMovingHazardHurtsFromAboveToo) {
  Level level =
      level_of_objects({box_called("hazard", {8, 192, 24, 208}, Travel{{{0, 0}, {2, 0}}})});
  EXPECT_THAT(boxes_of(level, ShapeKind::hazard), IsEmpty());
  level.room.spawn = {16, 150};
  const Trace trace = play_map(level, "20");
  EXPECT_THAT(frames_with(trace, Event::die), testing::SizeIs(1));
  EXPECT_FALSE(level.room.has_stompable);
}

TEST(MapActors, TheSearchRidesRoundCornersAndLoops) {
  const auto has_route = [](std::optional<Travel> travel) {
    const Level level =
        level_of_objects({box_called("one-way", {40, 208, 88, 216}, std::move(travel)),
                          box_called("goal", {440, 16, 472, 48})});
    return route_through(level.room, {}).has_value();
  };
  EXPECT_TRUE(has_route(Travel{{{0, 0}, {380, 0}, {380, -150}}, 4}));
  EXPECT_TRUE(has_route(Travel{{{200, 0}, {0, 0}, {0, -150}, {380, -150}, {380, 0}}, 6, true}));
  EXPECT_FALSE(has_route({}));
}

TEST(MapActors, EachPickupIsOneBerryUpToTheLimit) {
  std::vector<MapObject> coins(kMostBerries + 2, box_called("pickup", {200, 0, 208, 8}));
  coins[0] = box_called("pickup", {12, 196, 20, 204});
  coins[0].more_outlines = {outline_of({20, 196, 24, 204})};
  const Level level = level_of_objects(coins);
  EXPECT_EQ(level.room.berry_count, kMostBerries);
  EXPECT_EQ(play_map(level, "2").back().berries, Berries(1));
  EXPECT_THAT(level.imported->notes, Contains("2 pickups can't be collected, as the limit is 256"));
}

TEST(MapActors, PlatformsPastTheLimitStandStill) {
  const Level level = level_of_objects(std::vector<MapObject>(
      kMostPlatforms + 1, box_called("solid", {100, 0, 116, 8}, Travel{{{0, 0}, {8, 0}}})));
  EXPECT_EQ(level.room.movers.size(), kMostPlatforms);
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), Contains(Box{100, 0, 116, 8}));
  EXPECT_THAT(level.imported->notes, Contains(testing::StartsWith("1 object can't move")));
}

TEST(MapActors, APlacedSpawnLeavesTheLevelsPlayerHiddenAndMeasured) {
  MapObject player = box_called("spawn", {100, 100, 110, 120});
  player.collision = Collision::actor;
  const Level level = level_of_objects({player});
  EXPECT_EQ(level.room.spawn, (Vec2{16, 208}));
  EXPECT_NE(level.imported->spawn_marker, nullptr);
  EXPECT_EQ(level.imported->body_size, (Vec2{10, 20}));
}

TEST(MapActors, APointIsATileInSize) {
  MapObject spike = box_called("hazard", {});
  spike.outline = {Outline::Form::point, {{100, 100}}};
  EXPECT_THAT(boxes_of(level_of_objects({spike}), ShapeKind::hazard),
              ElementsAre(Box{92, 92, 108, 108}));
}

TEST(StatedCollision, OnlyATilesStatedShapesCollideAndExactlyAsStated) {
  const auto imported = std::make_shared<ImportedMap>();
  MapDescription& map = imported->map;
  map.editor = "Godot";
  map.tile_size = 16;
  map.areas = {{{0, 0, 64, 64}}};
  const MapTile bare{.source = {0, 0, 16, 16}, .size = {16, 16}, .collision = Collision::none};
  map.tiles = {bare, bare};
  map.tiles[1].collision = Collision::solid;
  map.tiles[1].shapes = {{{}, outline_of({0.25, 8, 16, 16}), Collision::solid},
                         {{}, outline_of({0, 2, 16, 4}), Collision::one_way},
                         {{}, outline_of({0, 0, 16, 16}), Collision::trigger}};
  map.layers = {{.path = "Ground",
                 .labels = {"Ground"},
                 .cell_size = {16, 16},
                 .tiles = {{0, 48, 0}, {16, 48, 1}}}};
  const Level level = level_from(imported, "test");
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{16.25, 56, 32, 64}));
  EXPECT_THAT(boxes_of(level, ShapeKind::one_way), ElementsAre(Box{16, 50, 32, 50}));
}

}  // namespace
}  // namespace hangtime
