// Tiled and LDtk levels in the workbench.
#include "support/maps.hpp"
#include "formats/replay_file.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class MapPlay : public WorkbenchTest {
 protected:
  // A copy, so that it can be edited.
  fs::path open_course(std::string_view name = "course.tmx") {
    fs::copy(tiled_fixture(""), folder.path(), fs::copy_options::recursive);
    open(folder / name);
    frames(2);
    return folder / name;
  }

  void edit(std::string_view name, std::string_view old, std::string_view replacement) {
    std::string text = folder.read(name);
    folder.write(name, text.replace(text.find(old), old.size(), replacement));
    frames(40);
  }
};

TEST_F(MapPlay, ADroppedMapIsPlayedAtItsOwnScale) {
  for (const char* name : {"converted/zstd.tmx", "converted/csv.tmj"}) {
    open(tiled_fixture(name));
    EXPECT_EQ(level().info.path, tiled_fixture(name));
    EXPECT_EQ(world().body, (Body{{12, 72}, {6, 7}}));
    EXPECT_EQ(played().snapshot(0, {900, 720}).view.zoom, 6);
  }
  open(folder.write("map.json",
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
  const Physics physics = played().present().params->physics;
  run(command::BeginFileTask{FileTask::save});
  frames(2);
  Warnings warnings;
  const Tuning exported = read_tuning(folder / "tuning.json", warnings).values;
  EXPECT_EQ(exported.grav, 0.175);
  EXPECT_EQ(Physics{exported}, physics);
  EXPECT_FALSE(document().has_unexported_changes());
  EXPECT_EQ(scaled_to_tile({}, 18).grav, 0.39375);
}

TEST_F(MapPlay, SavingInTheEditorReloadsItAroundThePlayer) {
  open_course("converted/infinite-csv.tmx");
  hold({Button::right}, 8);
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

TEST_F(MapPlay, AReplayCarriesTheChoicesThatItWasPlayedWith) {
  open_course();
  run(command::SetMapChoices{{.roles = {{"Decor", Role::solid}}}});
  hold({Button::right}, 5);
  const std::string text = replay_json(folder / "r.json", replay_of(played().history(), level()));
  run(command::SetMapChoices{{}});
  open(folder.write("r.json", text));
  EXPECT_THAT(last_notice(), HasSubstr("Opened"));
  EXPECT_THAT(said_of(level()), Contains("solid: layer Decor, by your choice"));
}

}  // namespace
}  // namespace hangtime
