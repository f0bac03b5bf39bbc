// The Tiled and LDtk readers place and label things as those editors do.
#include "levels/import/image_size.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

using testing::HasSubstr;

double highest_solid_in(std::string_view name) {
  return std::ranges::min(boxes_of(editor_case(name), ShapeKind::solid), {}, &Box::top).top;
}

const MapObject& first_object_of(const Level& level) {
  const std::vector<MapLayer>& layers = level.imported->map.layers;
  return std::ranges::find(layers, MapLayer::Kind::objects, &MapLayer::kind)->objects.at(0);
}

std::vector<std::string> properties_of(const MapObject& object) {
  std::vector<std::string> lines;
  for (const Property& property : object.labels.properties) {
    lines.push_back(property.name + "=" + property.value);
  }
  return lines;
}

// One level of 64 px a side with one layer, whose grid is 16 px.
Level ldtk_with(std::string_view definitions, std::string_view layer) {
  return map_of(fmt::format(
      R"({{"jsonVersion": "1.5.3", "defs": {{{}}}, "levels": [{{"identifier": "A", "pxWid": 64,
      "pxHei": 64, "layerInstances": [{{"__identifier": "Ground", "__gridSize": 16, {}}}]}}]}})",
      definitions, layer));
}

TEST(EditorCases, StructuredPropertiesMarkHazards) {
  for (const char* name :
       {"value-groups.ldtk", "class-default.tmx", "class-named.tmx", "nested-class.tmx",
        "list-property.tmx", "plural-tags.tmx", "array-field.ldtk"}) {
    EXPECT_THAT(boxes_of(editor_case(name), ShapeKind::hazard), ElementsAre(Box{80, 96, 112, 112}))
        << name;
  }
  EXPECT_THAT(boxes_of(editor_case("object-overrides-tile.tmx"), ShapeKind::hazard), IsEmpty());
}

TEST(EditorCases, TilesAreWhereTheEditorDrawsThem) {
  EXPECT_EQ(highest_solid_in("big-tiles.ldtk"), 96);
  EXPECT_EQ(highest_solid_in("grid-offset.tmx"), 56);
  EXPECT_EQ(highest_solid_in("fit-object.tmx"), 32);
  EXPECT_EQ(highest_solid_in("fit-grid-object.tmx"), 48);
  EXPECT_THAT(boxes_of(editor_case("overhang.ldtk"), ShapeKind::solid),
              Contains(Box{176, 96, 180, 112}));
}

TEST(EditorCases, ALargeLdtkTileSharesTheLayersPivotWithItsCell) {
  const auto box_with = [](double pivot, int flips) {
    const Level level =
        ldtk_with(fmt::format(R"("layers": [{{"uid": 1, "tilePivotX": {0}, "tilePivotY": {0}}}],
                       "tilesets": [{{"uid": 2, "tileGridSize": 32, "relPath": "none.png"}}])",
                              pivot),
                  fmt::format(R"("__type": "Tiles", "layerDefUid": 1, "__tilesetDefUid": 2,
                       "gridTiles": [{{"px": [16, 16], "src": [0, 0], "f": {}}}])",
                              flips));
    return boxes_of(level, ShapeKind::solid).at(0);
  };
  EXPECT_EQ(box_with(0, 0), (Box{16, 16, 48, 48}));
  EXPECT_EQ(box_with(0.5, 0), (Box{8, 8, 40, 40}));
  EXPECT_EQ(box_with(1, 0), (Box{0, 0, 32, 32}));
  EXPECT_EQ(box_with(0, 1), (Box{0, 16, 32, 48}));
}

TEST(EditorCases, WhatCannotBeReadIsNamed) {
  EXPECT_THAT(editor_case("aseprite.ldtk").imported->notes, Contains(HasSubstr("Aseprite")));
  EXPECT_THAT(error_from([] { editor_case("two.world"); }),
              HasSubstr("Open one of its maps, such as fit-object.tmx"));
  EXPECT_THAT(error_from([] { editor_case("game.tiled-project"); }), HasSubstr("a Tiled project"));
}

TEST(EditorCases, TiledsListsClassesAndLinksReadTheSameInXmlAndJson) {
  const Level xml = map_of(tmx_of(objects_of("Things", R"(<object id="7"><properties>
      <property name="tag" type="list"><item value="a"/><item type="int" value="2"/></property>
      <property name="body" type="class"><properties><property name="touch" type="class">
        <properties><property name="hurts" type="bool" value="true"/></properties>
      </property></properties></property>
      <property name="path" type="object" value="9"/><property name="none" type="object" value="0"/>
      </properties></object>)")));
  const Level json = map_of(R"({"width": 4, "height": 3, "tilewidth": 16, "tileheight": 16,
      "layers": [{"type": "objectgroup", "objects": [{"id": 7, "properties": [
      {"name": "tag", "type": "list", "value": [{"value": "a"}, {"type": "int", "value": 2}]},
      {"name": "body", "type": "class", "value": {"touch": {"hurts": true}}},
      {"name": "path", "type": "object", "value": 9}, {"name": "none", "type": "object", "value": 0}
      ]}]}]})");
  for (const Level* level : {&xml, &json}) {
    const MapObject& object = first_object_of(*level);
    EXPECT_EQ(object.id, "7");
    EXPECT_THAT(properties_of(object),
                ElementsAre("tag=a", "tag=2", "body=", "touch=", "hurts=true", "path=9", "none=0"));
    ASSERT_EQ(object.links.size(), 1U);
    EXPECT_EQ(object.links[0].target, "9");
  }
}

TEST(EditorCases, AnObjectsOwnPropertyWinsOverItsClasssDefault) {
  const auto hazards_with = [](std::string_view properties) {
    const std::string object = fmt::format(
        R"(<object type="Purple" width="16" height="16"><properties>{}</properties></object>)",
        properties);
    const std::string text = tmx_of(layer_of("Ground") + objects_of("Things", object));
    return boxes_of(map_level_from(editor_fixture("levels/a.tmx"), text, {}), ShapeKind::hazard)
        .size();
  };
  EXPECT_EQ(hazards_with(""), 1U);
  EXPECT_EQ(hazards_with(R"(<property name="hazard" type="bool" value="false"/>)"), 0U);
}

TEST(EditorCases, LdtksPointsAreMeasuredFromTheEntitysCell) {
  const Level level = ldtk_with("", R"("__type": "Entities", "entityInstances": [{"iid": "e1",
      "px": [24, 32], "__pivot": [0.5, 1], "width": 16, "height": 16, "fieldInstances": [
      {"__identifier": "way", "__value": [{"cx": 3, "cy": 1}, null, {"cx": 3, "cy": 0}]},
      {"__identifier": "opens", "__value": {"entityIid": "e2"}}]}])");
  const MapObject& object = first_object_of(level);
  EXPECT_EQ(object.id, "e1");
  ASSERT_EQ(object.links.size(), 2U);
  EXPECT_THAT(object.links[0].points, ElementsAre(Vec2{32, 0}, Vec2{32, -16}));
  EXPECT_EQ(object.links[1].target, "e2");
}

TEST(EditorCases, AnLdtkEntitysTileFollowsItsRenderMode) {
  const auto level_with = [](std::string_view mode) {
    return ldtk_with(fmt::format(R"("entities": [{{"uid": 1, "tileRenderMode": "{}",
                                    "tileOpacity": 0.2, "nineSliceBorders": [1, 2, 3, 4]}}])",
                                 mode),
                     R"("__type": "Entities", "entityInstances": [{"defUid": 1, "px": [16, 4],
                     "__pivot": [0.5, 0.5], "width": 32, "height": 8,
                     "__tile": {"x": 0, "y": 0, "w": 16, "h": 16}}])");
  };
  const auto first_part = [&](std::string_view mode) {
    const Level level = level_with(mode);
    const Stamp stamp = first_object_of(level).stamp.value();
    return std::pair{level.imported->map.tiles[stamp.tile].source, stamp.box};
  };
  EXPECT_EQ(first_part("Cover"), std::pair(Box{0, 6, 16, 10}, Box{0, 0, 32, 8}));
  EXPECT_EQ(first_part("FullSizeCropped"), std::pair(Box{0, 4, 16, 12}, Box{8, 0, 24, 8}));
  EXPECT_EQ(first_part("NineSlice"), std::pair(Box{0, 0, 4, 1}, Box{0, 0, 4, 1}));
  const Level sliced = level_with("NineSlice");
  const std::vector<Stamp>& more = first_object_of(sliced).more_stamps;
  ASSERT_EQ(more.size(), 8U);
  EXPECT_EQ(more.back().box, (Box{30, 5, 32, 8}));
  EXPECT_EQ(more.back().alpha, 51);
}

TEST(EditorCases, EachFormOfWebPHasItsSize) {
  for (const char* name : {"lossy.webp", "lossless.webp", "extended.webp"}) {
    EXPECT_EQ(image_size(editor_fixture(name)), (Vec2{33, 17})) << name;
  }
}

}  // namespace
}  // namespace hangtime
