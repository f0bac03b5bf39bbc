// Tiled and LDtk levels in the running game.
#include "io/replay_file.hpp"
#include "support/app_fixture.hpp"
#include "support/maps.hpp"

namespace hangtime {
namespace {

class MapPlay : public AppTest {
 protected:
  // A copy, so that it can be edited.
  fs::path open_course(std::string_view name = "course.tmx") {
    fs::copy(tiled_fixture(""), folder.path(), fs::copy_options::recursive);
    drop(folder / name);
    frames(2);
    return folder / name;
  }

  void edit(std::string_view name, std::string_view old, std::string_view replacement) {
    std::string text = folder.read(name);
    folder.write(name, text.replace(text.find(old), old.size(), replacement));
    frames(40);
  }

  [[nodiscard]] const Level& level() const { return app->play().level(); }
};

TEST_F(MapPlay, ADroppedMapIsPlayedAtItsOwnScale) {
  for (const char* name : {"converted/zstd.tmx", "converted/csv.tmj"}) {
    drop(tiled_fixture(name));
    EXPECT_EQ(level().info.path, tiled_fixture(name));
    EXPECT_EQ(world().body, (Body{{12, 72}, {6, 7}}));
    EXPECT_EQ(app->play().shot(0, {900, 720}).view.zoom, 6);
  }
  drop(folder.write("map.json",
                    read_level_text(HANGTIME_SOURCE_DIR "/assets/levels/ldtk-example.ldtk")));
  EXPECT_EQ(level().imported->map.editor, "LDtk");
  EXPECT_EQ(values(), Tuning{});
}

TEST(MapView, ShowsAboutAsManyTilesOfAnySize) {
  for (const double tile : {8, 16, 18, 24, 32, 35, 70, 128}) {
    const View view = view_of({}, {}, {0, 0, 1e4, 1e4}, {900, 720}, 1, tile);
    EXPECT_NEAR(720 / (view.zoom * tile), 15.6, 2.5) << tile;
    EXPECT_NEAR(std::remainder(view.zoom * tile, 1), 0, kRounding) << tile;
  }
}

TEST_F(MapPlay, AnExportIsInTheLevelsPixelsAndPlaysTheSame) {
  open_course();
  const Tuning played = app->play().present().numbers->scaled;
  shortcut(SDL_SCANCODE_S);
  frames(2);
  Warnings warnings;
  const Tuning exported = read_tuning(folder / "tuning.json", warnings).values;
  EXPECT_EQ(exported.grav, 0.175);
  EXPECT_EQ(exported, played);
  EXPECT_FALSE(app->document().has_unexported_changes());
  EXPECT_EQ(scaled_to_tile({}, 18).grav, 0.39375);
}

TEST_F(MapPlay, SavingInTheEditorReloadsItAroundThePlayer) {
  open_course("converted/infinite-csv.tmx");
  press(SDL_SCANCODE_RIGHT, 8);
  frames(30);
  const Vec2 feet = world().body.feet;
  edit("tiles.tsx", R"(type="Spikes")", "");
  EXPECT_EQ(last_notice(), "Reloaded infinite-csv.tmx.");
  EXPECT_EQ(boxes_of(level(), ShapeKind::hazard).size(), 1);
  EXPECT_EQ(world().body.feet, feet);
  edit("converted/infinite-csv.tmx", R"(x="136")", R"(x="-80")");
  EXPECT_EQ(world().body.feet, (feet + Vec2{40, 0}));  // the room grew to the left
  edit("converted/infinite-csv.tmx", "</map>", "");
  EXPECT_THAT(last_notice(), HasSubstr("Not reloaded"));
  EXPECT_EQ(world().body.feet, (feet + Vec2{40, 0}));
}

TEST_F(MapPlay, WithNothingMarkedItAsksAndRemembersTheAnswer) {
  const std::string text = tmx_of(layer_of("A") + layer_of("B"));
  drop(folder.write("map.tmx", text));
  frames(30);
  EXPECT_TRUE(level().imported->lacks_ground && world().contacts.grounded());
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown, 3);
  tap(kAccept);
  EXPECT_THAT(said_of(level()), Contains("solid: layer B, by your choice"));
  start();
  drop(folder / "map.tmx");
  EXPECT_THAT(said_of(level()), Contains("solid: layer B, by your choice"));
  EXPECT_EQ(folder.read("map.tmx"), text);
  EXPECT_THAT(entries_of(folder.path()), ElementsAre(folder / "map.tmx"));
}

TEST_F(MapPlay, AClickPlacesTheSpawnOrTheGoal) {
  drop(folder.write("map.tmx", tmx_of(layer_of("Ground"))));
  frames(2);
  const auto place = [&](int button_from_right, int x) {
    for (int y = 150; y < 400; y += 12) {
      const MapChoices before = level().imported->choices;
      click(button_from_right, y);
      point_at({x, static_cast<int>(ImGui::GetIO().DisplaySize.y) / 2});
      set_mouse_button(true);
      set_mouse_button(false);
      if (level().imported->choices != before) {
        return;
      }
    }
  };
  const View view =
      app->play().shot(0, {static_cast<int>(ImGui::GetIO().DisplaySize.x) - 380, 720}).view;
  place(320, view.to_screen({48, 0}).x);
  EXPECT_EQ(world().body.feet, (Vec2{48, 32}));
  place(225, view.to_screen({16, 0}).x);
  EXPECT_THAT(boxes_of(level(), ShapeKind::goal), ElementsAre(Box{8, 0, 24, 32}));
}

TEST_F(MapPlay, AReplayCarriesTheChoicesThatItWasPlayedWith) {
  open_course();
  workspace().choose({.roles = {{"Decor", Role::solid}}});
  press(SDL_SCANCODE_RIGHT, 5);
  const std::string text =
      replay_json(folder / "r.json", replay_of(app->play().history(), level()));
  workspace().choose({});
  drop(folder.write("r.json", text));
  EXPECT_THAT(last_notice(), HasSubstr("Opened"));
  EXPECT_THAT(said_of(level()), Contains("solid: layer Decor, by your choice"));
}

TEST_F(MapPlay, AnImageThatIsTooLargeOrDamagedIsRefusedAndTheGameGoesOn) {
  open_course();
  folder.write("tiles.png", "GIF89a\xff\xff\xff\xff");
  frames(40);
  EXPECT_THAT(last_notice(), HasSubstr("tiles.png: too large"));
  folder.write("tiles.png", "no picture");
  frames(40);
  EXPECT_THAT(last_notice(), HasSubstr("tiles.png: can't show this image"));
  EXPECT_TRUE(world().contacts.grounded());
}

TEST_F(MapPlay, TheExamplesOpenWithTheirArtAndHaveGoals) {
  const std::vector<fs::path> examples = workspace().shipped.examples();
  ASSERT_EQ(examples.size(), 2);
  for (const fs::path& example : examples) {
    workspace().open_built_in_level(example.stem().string());
    frames(2);
    EXPECT_THAT(level().imported->notes, IsEmpty());
    EXPECT_EQ(boxes_of(level(), ShapeKind::goal).size(), 1);
    EXPECT_EQ(last_notice(), "");
  }
}

}  // namespace
}  // namespace hangtime
