// Outlines of any form, as the shapes of a room.
#include <random>

#include "levels/import/outline_shapes.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

std::vector<Shape> shapes_cut_from(Outline::Form form, std::vector<Vec2> points,
                                   ShapeKind kind = ShapeKind::solid) {
  ShapeBuilder cutter({0, 0, 640, 320}, 16, "test");
  cutter.add(kind, {form, std::move(points)});
  return cutter.finish();
}

bool is_covered(Vec2 point, const std::vector<Shape>& shapes) {
  return std::ranges::any_of(shapes, [&](const Shape& shape) {
    return touch(shape.box, box_at(point, {})) && point.y >= shape.top_between(point.x, point.x) &&
           point.y <= shape.bottom_between(point.x, point.x);
  });
}

TEST(OutlineShapes, AHollowPolygonKeepsItsHollow) {
  const auto shapes =
      shapes_cut_from(Outline::Form::polygon,
                      {{0, 0}, {90, 0}, {90, 10}, {10, 10}, {10, 50}, {90, 50}, {90, 60}, {0, 60}});
  EXPECT_THAT(shapes, ElementsAre(Shape{ShapeKind::solid, {10, 0, 90, 10}},
                                  Shape{ShapeKind::solid, {0, 0, 10, 60}},
                                  Shape{ShapeKind::solid, {10, 50, 90, 60}}));
}

TEST(OutlineShapes, ASlopingCeilingIsOneTrueSlope) {
  EXPECT_THAT(shapes_cut_from(Outline::Form::polygon, {{0, 0}, {90, 0}, {90, 60}}),
              ElementsAre(Shape{ShapeKind::solid, {0, 0, 90, 60}, 0, 60}));
}

TEST(OutlineShapes, ANearlyUprightWallHasNoLedges) {
  const auto shapes =
      shapes_cut_from(Outline::Form::polygon, {{1, 0}, {50, 0}, {50, 200}, {0, 200}});
  EXPECT_THAT(shapes, ElementsAre(Shape{ShapeKind::solid, {0, 0, 50, 200}}));
}

TEST(OutlineShapes, ALineIsAThinWallOrAnEdge) {
  EXPECT_THAT(shapes_cut_from(Outline::Form::line, {{8, 0}, {8, 40}}),
              ElementsAre(Shape{ShapeKind::solid, {7, 0, 9, 40}}));
  EXPECT_THAT(shapes_cut_from(Outline::Form::line, {{40, 8}, {0, 28}, {0, 90}}, ShapeKind::one_way),
              ElementsAre(Shape{ShapeKind::one_way, {0, 8, 40, 28}, -20}));
}

TEST(OutlineShapes, WhatLiesFarOutsideIsCutOff) {
  EXPECT_THAT(
      shapes_cut_from(Outline::Form::polygon, {{-1e8, 0}, {1e8, 0}, {1e8, 1e8}, {-1e8, 1e8}}),
      ElementsAre(Shape{ShapeKind::solid, {-256, 0, 896, 576}}));
}

TEST(OutlineShapes, HillsAreExactAndCanBeRunOverBothWays) {
  std::mt19937 chance(5);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the same hills each time
  for (int round = 0; round < 40; ++round) {
    std::vector<Vec2> points{{0, 200}};
    while (points.back().x < 640) {
      const double run = std::uniform_real_distribution(3.0, 70.0)(chance);
      const double y = points.back().y + run * std::uniform_real_distribution(-1.0, 1.0)(chance);
      points.push_back({points.back().x + run, std::clamp(y, 60.0, 300.0)});
    }
    const std::vector<Vec2> tops = points;
    points.insert(points.end(), {{points.back().x, 320}, {0, 320}});
    const auto shapes = shapes_cut_from(Outline::Form::polygon, points);
    for (std::size_t at = 1; at < tops.size(); ++at) {
      const Vec2 middle = blended(tops[at - 1], tops[at], 0.4);
      ASSERT_TRUE(is_covered(middle + Vec2{0, 0.01}, shapes) &&
                  !is_covered(middle - Vec2{0, 0.01}, shapes))
          << round;
    }
    const Room room = make_room({0, 0, 640, 320}, 16, {8, 150}, shapes);
    const Trace trace = play_script(room, parse_script("400 right\n400 left", ""), {});
    EXPECT_EQ(trace[400].body.feet.x, 634) << round;
    EXPECT_EQ(trace[800].body.feet.x, 6) << round;
  }
}

TEST(OutlineShapes, RectanglesNamedAsSlopesLackThatCorner) {
  const auto shapes_named = [](std::string_view name) {
    const Level level =
        map_of(tmx_of(objects_of(name, R"(<object x="16" y="16" width="32" height="16"/>)")));
    return std::vector<Shape>(level.room.grid.shapes().begin(), level.room.grid.shapes().end());
  };
  EXPECT_THAT(shapes_named("slope_topleft"),
              ElementsAre(Shape{ShapeKind::solid, {16, 16, 48, 32}, -16}));
  EXPECT_THAT(shapes_named("slope_topright"),
              ElementsAre(Shape{ShapeKind::solid, {16, 16, 48, 32}, 16}));
  EXPECT_TRUE(is_covered({46, 29}, shapes_named("slope_bottomleft")));
  EXPECT_FALSE(is_covered({18, 29}, shapes_named("slope_bottomleft")));
}

TEST(OutlineShapes, ATileNamedAsASlopeFlipsWithItsPicture) {
  const Level level = map_of(
      tmx_of(layer_of("Ground", "2147483649,0,0,0"), R"(<tile id="0" type="slope_topright"/>)"));
  EXPECT_THAT(level.room.grid.shapes(), ElementsAre(Shape{ShapeKind::solid, {0, 32, 16, 48}, -16}));
}

TEST(OutlineShapes, ATurnedRectangleTurnsAboutItsCorner) {
  const Level level = map_of(tmx_of(
      objects_of("Collision", R"(<object x="32" y="8" width="24" height="10" rotation="90"/>)")));
  EXPECT_THAT(boxes_of(level, ShapeKind::solid), ElementsAre(Box{22, 8, 32, 32}));
}

}  // namespace
}  // namespace hangtime
