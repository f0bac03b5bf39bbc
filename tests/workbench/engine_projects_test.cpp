// Opening Godot and GameMaker projects, and files that are easily taken for levels.
#include "formats/level_files.hpp"
#include "support/maps.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kFloorScene = R"([gd_scene format=3 uid="uid://{}"]
[sub_resource type="RectangleShape2D" id="1"]
size = Vector2(320, 16)
[node name="Level" type="Node2D"]
[node name="Floor" type="StaticBody2D" parent="."]
[node name="Shape" type="CollisionShape2D" parent="Floor"]
shape = SubResource("1")
[node name="Wall" type="StaticBody2D" parent="."]
)";

class EngineProjects : public WorkbenchTest {
 protected:
  void copy_gamemaker_project() const {
    fs::copy(HANGTIME_SOURCE_DIR "/tests/fixtures/gamemaker", folder / "game",
             fs::copy_options::recursive);
  }

  void write_godot_project(std::string_view main_scene) {
    fs::create_directories(folder / "game/addons");
    folder.write("game/project.godot",
                 fmt::format("[application]\r\nrun/main_scene=\"{}\"\r\n", main_scene));
    folder.write("game/menu.tscn", "[gd_scene format=3]\n[node name=\"Menu\" type=\"Control\"]");
    for (const char* name : {"level_10", "level_2", "arena", "addons/demo"}) {
      folder.write(fmt::format("game/{}.tscn", name), fmt::format(kFloorScene, name));
    }
  }

  [[nodiscard]] Level named(std::string_view name, const MapFlags& flags = {}) const {
    return state().resources.levels.open(name, flags);
  }
};

TEST_F(EngineProjects, AGameMakerFolderOpensItsFirstLevelAndOffersTheOthers) {
  copy_gamemaker_project();
  run(command::OpenFiles{{folder / "game"}});
  ASSERT_EQ(level().info.title, "rCave");
  EXPECT_EQ(level().imported->map.picked, "rCave");
  EXPECT_THAT(level().imported->map.picks, ElementsAre("rMenu", "rCave"));
  EXPECT_EQ(named("game").imported->map.picked, "rCave");
  EXPECT_EQ(named("game/Cave.yyp", {.pick = "rmenu"}).imported->map.picked, "rMenu");
  EXPECT_THAT(error_from([&] { static_cast<void>(named("game", {.pick = "rNone"})); }),
              HasSubstr("rCave"));
}

TEST_F(EngineProjects, AGodotProjectOpensItsMainSceneUnlessThatIsAMenu) {
  write_godot_project("res://menu.tscn");
  run(command::OpenFiles{{folder.path()}});
  ASSERT_EQ(level().info.title, "level_2.tscn");
  EXPECT_EQ(level().imported->map.picked, "level_2.tscn");
  EXPECT_THAT(level().imported->map.picks,
              ElementsAre("level_2.tscn", "level_10.tscn", "arena.tscn", "menu.tscn"));
  EXPECT_EQ(named("game", {.pick = "level_10"}).imported->map.picked, "level_10.tscn");
  write_godot_project("uid://arena");
  EXPECT_EQ(named("game").imported->map.picked, "arena.tscn");
}

TEST_F(EngineProjects, ABuiltInLevelIsNotHiddenByAProjectOfItsName) {
  copy_gamemaker_project();
  fs::rename(folder / "game", folder / "playground");
  EXPECT_EQ(named("playground").imported, nullptr);
  EXPECT_NE(named("./playground").imported, nullptr);
}

TEST_F(EngineProjects, ASavedSpriteReloadsTheRoom) {
  copy_gamemaker_project();
  open(folder / "game/rooms/rCave/rCave.yy");
  frames(40);
  ASSERT_EQ(size_of(boxes_of(level(), ShapeKind::hazard).at(0)).y, 6);
  std::string sprite = folder.read("game/sprites/sSpike/sSpike.yy");
  const std::string top = "\"bbox_top\":10";
  folder.write("game/sprites/sSpike/sSpike.yy",
               sprite.replace(sprite.find(top), top.size(), "\"bbox_top\":4"));
  frames(40);
  EXPECT_EQ(size_of(boxes_of(level(), ShapeKind::hazard).at(0)).y, 12);
}

TEST_F(EngineProjects, AFileThatIsNoLevelIsToldWhatToOpenInstead) {
  const std::string binary("RSRC\0\0", 6);
  for (const auto& [path, words] : std::vector<std::pair<fs::path, std::string>>{
           {folder.write("a.scn", binary), "binary format"},
           {folder.write("a.aseprite", binary), "Aseprite drawing"},
           {folder.write("a.yyz", binary), "packed GameMaker project"},
           {folder.write("a.yy", R"({"resourceType": "GMSprite",})"), "sprite, not a room"},
           {folder.write("a.yyp", R"({"resourceType": "GMProject",})"), "whole folder"},
           {folder.write("project.godot", ""), "whole folder"},
           {folder.write("a.world", R"({"type": "world", "maps": [{"fileName": "one.tmx"}]})"),
            "Open one of its maps, such as one.tmx"}}) {
    open(path);
    EXPECT_THAT(last_notice(), HasSubstr(words));
    EXPECT_TRUE(level_file_kind(path)) << path;
  }
}

TEST_F(EngineProjects, AnImageThatCannotBeShownIsNamed) {
  folder.write("art.aseprite", "not a PNG");
  std::string map = tmx_of(layer_of("Ground"));
  open(folder.write("map.tmx", map.replace(map.find("none.png"), 8, "art.aseprite")));
  EXPECT_THAT(level().imported->notes,
              Contains(testing::AllOf(HasSubstr("art.aseprite is an Aseprite file"),
                                      HasSubstr("built-in tiles. Export it as a PNG"))));
}

}  // namespace
}  // namespace hangtime
