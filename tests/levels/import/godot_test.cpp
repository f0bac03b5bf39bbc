#include "levels/import/placement.hpp"
#include "levels/loading/map_readers.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class GodotScenes : public testing::Test {
 protected:
  GodotScenes() { folder_.write("project.godot", "config_version=5\n"); }

  static std::string sample() {
    return read_text(fs::path(HANGTIME_SOURCE_DIR) / "tests/fuzz/seeds/everything.tscn", kMebibyte);
  }

  static std::string sample_with(std::string_view old, std::string_view replacement) {
    std::string text = sample();
    return text.replace(text.find(old), old.size(), replacement);
  }

  // ExtResource("1") is the scene `uses`, and SubResource("box") is 20 px square.
  static std::string scene(std::string_view nodes, std::string_view uses = "none") {
    return fmt::format(R"([gd_scene format=3]
[ext_resource type="PackedScene" path="res://{}.tscn" id="1"]
[sub_resource type="RectangleShape2D" id="box"]
{})",
                       uses, nodes);
  }

  // `values` are the body's properties. With an empty parent, it is the root of its scene.
  static std::string body(std::string_view name, std::string_view type,
                          std::string_view values = "", std::string_view parent = ".") {
    return fmt::format(R"([node name="{}" type="{}" parent="{}"]
{}
[node name="Shape" type="CollisionShape2D" parent="{}"]
shape = SubResource("box")
)",
                       name, type, parent, values,
                       parent.empty() ? "." : fmt::format("{}/{}", parent, name));
  }

  static std::string root() { return "[node name=\"Level\" type=\"Node2D\"]\n"; }

  const MapDescription& read(std::string_view text) {
    imported_ = describe_map(folder_.write("level.tscn", text), text, "");
    return imported_->map;
  }

  std::string refusal(std::string_view text) {
    return error_from([&] { read(text); });
  }

  [[nodiscard]] const MapObject& object(std::string_view id) const {
    for (const MapLayer& layer : imported_->map.layers) {
      if (const auto found = std::ranges::find(layer.objects, id, &MapObject::id);
          found != layer.objects.end()) {
        return *found;
      }
    }
    throw std::out_of_range(std::string(id));
  }

  [[nodiscard]] Box box(std::string_view id) const { return bounds_of(object(id).outline.points); }

  ScratchFolder folder_;
  std::shared_ptr<ImportedMap> imported_;
};

TEST_F(GodotScenes, TilesKeepTheirPlacesFlipsFramesAndData) {
  const MapDescription& map = read(sample());
  const MapLayer& ground = *std::ranges::find(map.layers, "Ground", &MapLayer::path);
  ASSERT_EQ(ground.tiles.size(), 2U);
  EXPECT_TRUE(ground.tiles[1].flips.across && ground.tiles[1].flips.diagonal);
  EXPECT_FALSE(ground.tiles[1].flips.down);
  const MapLayer& old = *std::ranges::find(map.layers, "Old/Top", &MapLayer::path);
  ASSERT_EQ(old.tiles.size(), 2U);
  EXPECT_EQ(box_of(old.tiles[0], old), (Box{-16, -48, 0, -32}));
  const MapTile& ledge = map.tiles[old.tiles[0].tile];
  EXPECT_EQ(ledge.collision, Collision::one_way);
  ASSERT_EQ(ledge.frames.size(), 2U);
  EXPECT_EQ(map.tiles[ledge.frames[1].tile].source, (Box{18, 18, 34, 34}));
  EXPECT_EQ(ledge.frames[1].until, 1.5);
  const MapTile& deadly = map.tiles[old.tiles[1].tile];
  EXPECT_EQ(deadly.id, "sheet:0:0/1");
  EXPECT_EQ(deadly.collision, Collision::none);
  EXPECT_EQ(deadly.labels.properties.at(0).name, "deadly");
}

TEST_F(GodotScenes, AnimationsAndPathsMovePlatforms) {
  read(sample());
  const Travel lift = object("Lift").travel.value_or(Travel{});
  EXPECT_THAT(lift.points, ElementsAre(Vec2{0, 0}, Vec2{0, -48}));
  EXPECT_EQ(lift.seconds, 2);
  EXPECT_FALSE(lift.loops);
  EXPECT_THAT(object("Ferry").travel.value_or(Travel{}).points, ElementsAre(Vec2{}, Vec2{40, 0}));
  read(sample_with("Vector2(64, 0)]", "Vector2(80, 0)]"));
  EXPECT_TRUE(object("Lift").travel.value_or(Travel{}).loops);
  read(sample_with("loop_mode = 1", ""));
  EXPECT_FALSE(object("Lift").travel);
}

TEST_F(GodotScenes, SpritesAndBackdropsAreDrawnButNotTheInterface) {
  const MapDescription& map = read(sample());
  const Stamp lift = object("Lift").stamp.value_or(Stamp{});
  EXPECT_EQ(lift.box, (Box{48, -4, 80, 4}));
  EXPECT_TRUE(lift.flips.across);
  EXPECT_EQ(map.tiles[lift.tile].frames.at(1).until, 1);
  EXPECT_EQ(object("Ferry").stamp.value_or(Stamp{}).box, (Box{120, 0, 136, 8}));
  const MapLayer& sky = map.layers.front();
  EXPECT_EQ(sky.parallax, (Vec2{0.5, 0}));
  EXPECT_EQ(map.tiles[sky.pictures.at(0).tile].source, (Box{24, 0, 32, 8}));
  EXPECT_EQ(sky.pictures.at(1).box.left - sky.pictures.at(0).box.left, 400);
  EXPECT_EQ(std::ranges::count(map.layers, MapLayer::Kind::picture, &MapLayer::kind), 1);
}

TEST_F(GodotScenes, ASkyThatFillsTheGamesScreenIsCarriedOnAboveIt) {
  const MapDescription& map =
      read(sample_with("hframes = 2", "hframes = 2\nscale = Vector2(1, 90)"));
  const Stamp& above = map.layers.front().pictures.at(0);
  EXPECT_EQ(map.tiles[above.tile].source, (Box{24, 0, 32, 1}));
  EXPECT_EQ(above.box.bottom, -360);
}

TEST_F(GodotScenes, ThePlayerGivesTheSpawnAndABoundaryKillsAcrossTheLevel) {
  const Level level = map_level_from(folder_ / "level.tscn", sample(), {}, {});
  EXPECT_EQ(level.room.spawn + level.imported->origin, (Vec2{8, 0}));
  EXPECT_EQ(level.imported->body_size, (Vec2{8, 14}));
  const Box area = read(sample()).areas.at(0).box;
  EXPECT_EQ(box("Killzone"), (Box{area.left, 64, area.right, 80}));
}

TEST_F(GodotScenes, InheritedScenesAreOverriddenInOrder) {
  folder_.write("block.tscn", scene(body("Block", "StaticBody2D", "scale = Vector2(2, 1)", "")));
  folder_.write("crate.tscn", scene(R"([node name="Crate" instance=ExtResource("1") groups=["wood"]]
position = Vector2(900, 0)
[node name="Shape" parent="." index="0"]
position = Vector2(5, 0))",
                                    "block"));
  read(scene(root() + R"([node name="A" parent="." instance=ExtResource("1")]
position = Vector2(100, 0)
[node name="Shape" parent="A"]
one_way_collision = true)",
             "crate"));
  EXPECT_EQ(box("A"), (Box{90, -10, 130, 10}));
  EXPECT_EQ(object("A").collision, Collision::one_way);
  EXPECT_EQ(object("A").labels.kind, "crate");
  EXPECT_THAT(object("A").labels.parents, ElementsAre("block", "wood"));
}

TEST_F(GodotScenes, AnAreaIsNamedAfterTheSceneThatWrapsIt) {
  folder_.write("slime.tscn", scene(root() + body("Hitbox", "Area2D")));
  read(scene(root() + R"([node name="Bob" parent="." instance=ExtResource("1")])", "slime"));
  EXPECT_EQ(object("Bob/Hitbox").labels.kind, "slime");
  EXPECT_THAT(object("Bob/Hitbox").labels.parents, ElementsAre("Hitbox"));
}

TEST_F(GodotScenes, TheMainScenesPlayerGivesTheMaskAndTheSpawn) {
  folder_.write("project.godot", "[application]\nrun/main_scene=\"res://main.tscn\"\n");
  folder_.write("main.tscn",
                scene(root() + R"([node name="One" parent="." instance=ExtResource("1")]
position = Vector2(100, 0)
)" + body("Player", "CharacterBody2D", "position = Vector2(130, -50)\ncollision_mask = 2"),
                      "level"));
  read(scene(root() + body("Floor", "StaticBody2D", "collision_layer = 6") +
             body("Ghost", "StaticBody2D") + body("Coin", "Area2D") +
             body("Bait", "Area2D", "collision_mask = 4")));
  EXPECT_EQ(box("Player"), (Box{20, -60, 40, -40}));
  EXPECT_EQ(object("Floor").collision, Collision::solid);
  EXPECT_EQ(object("Ghost").collision, Collision::none);
  EXPECT_EQ(object("Coin").collision, Collision::trigger);
  EXPECT_EQ(object("Bait").collision, Collision::none);
}

TEST_F(GodotScenes, AMovedSceneIsFoundByItsUid) {
  folder_.write("new.tscn", "[gd_scene format=3 uid=\"uid://abc\"]\n" +
                                scene(body("Block", "StaticBody2D", "", "")));
  read(R"([gd_scene format=3]
[ext_resource type="PackedScene" uid="uid://abc" path="res://old.tscn" id="1"]
)" + root() +
       R"([node name="A" parent="." instance=ExtResource("1")])");
  EXPECT_EQ(object("A").collision, Collision::solid);
}

TEST_F(GodotScenes, WhatCannotBeReadSaysWhy) {
  const std::string instance = R"([node name="A" parent="." instance=ExtResource("1")])";
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"RSRC", "Save As"},
           {"[gd_scene format=2]", "Godot 3"},
           {"[gd_resource format=3]", "not a scene"},
           {scene(root()), "no tiles and no collision shapes"},
           {scene(root() + instance), "none.tscn"},
           {scene(root() + instance, "level"), "contains itself"},
           {scene(root() + "<<<<<<< HEAD\n"), "merge conflict"},
           {sample_with("AFA=", ""), "cut off or damaged"},
           {sample_with("format = 2", "format = 1"), "Godot 3's tile data"},
           {sample_with("sources/0", "tile_shape = 1\nsources/0"), "not square"},
           {sample_with("Vector2(8, -7)", "Vector2(1e12, 0)"), "too far away"},
           {sample_with("Vector2(8, -7)", "Vector2(1e7, 0)"), "too large"},
           {sample_with("Vector2(8, -7)", std::string(200, '[')), "nested too deeply"}}) {
    EXPECT_THAT(refusal(text), HasSubstr(message));
  }
}

TEST_F(GodotScenes, ScenesThatMultiplyMeetALimit) {
  std::string nodes = root();
  for (int copy = 0; copy < 100; ++copy) {
    nodes += fmt::format("[node name=\"A{}\" parent=\".\" instance=ExtResource(\"1\")]\n", copy);
  }
  std::string overrides = root();
  for (int copy = 0; copy < 1000; ++copy) {
    overrides += "[node name=\"Gone\"]\n";
  }
  folder_.write("leaf.tscn", scene(overrides));
  folder_.write("twig.tscn", scene(nodes, "leaf"));
  EXPECT_THAT(refusal(scene(nodes, "twig")), HasSubstr("too many nodes"));
}

}  // namespace
}  // namespace hangtime
