// Opening, remembering and reloading the user's character.
#include "levels/import/imported_map.hpp"
#include "support/pictures.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {
namespace {

class OwnCharacter : public WorkbenchTest {
 protected:
  [[nodiscard]] const Character& hero() const { return *state().characters.played(); }
  [[nodiscard]] bool is_fox() const { return state().characters.is_fox(); }

  fs::path copy_to(std::string_view place, const fs::path& file) {
    fs::create_directories(folder / place);
    fs::copy(file, folder / place);
    return folder / place / file.filename();
  }
  void drop(std::vector<fs::path> paths) { run(command::OpenFiles{std::move(paths)}); }
  void restart() {
    workbench().close();
    start();
  }

  FakeBrowser browser;
};

TEST_F(OwnCharacter, ThePictureAndItsJsonOpenInEitherOrderOrTogether) {
  const fs::path picture = copy_to("art", kScoutPicture);
  const fs::path json = copy_to("data", kScoutDescription);
  const auto expect_paired = [&] {
    EXPECT_EQ(hero().files.picture_path, picture);
    EXPECT_EQ(hero().files.description_path, json);
    restart();
    fs::remove(preferences / "characters.json");
    start();
  };
  drop({json});
  EXPECT_THAT(last_notice(), HasSubstr("scout.png. Drop or open that picture too"));
  EXPECT_TRUE(is_fox());
  drop({picture});
  expect_paired();
  drop({picture});
  EXPECT_FALSE(hero().files.description);
  drop({json});
  expect_paired();
  drop({json, picture, folder.write("scout.aseprite", "")});
  expect_paired();
}

TEST_F(OwnCharacter, ItIsRememberedWithItsCorrectionsAndNothingIsWrittenBesideIt) {
  const fs::path picture = copy_to("art", kScoutPicture);
  open(picture);
  const CharacterChoices choices{
      .cell = Vec2i{32, 48},
      .frame_rate = 12,
      .tile_size = 24,
      .feet = Vec2i{15, 47},
      .faces_left = true,
      .clips = {{"Dash", {"Row 5"}}, {"Run", {"", 9, 10}}, {"Fall", {}}}};
  run(command::SetCharacterChoices{choices});
  restart();
  EXPECT_EQ(hero().choices, choices);
  EXPECT_THAT(hero().frames_of(Clip::run).frames, ElementsAre(9, 10));
  EXPECT_THAT(hero().frames_of(Clip::dash).frames, ElementsAre(32));
  EXPECT_EQ(hero().frames_of(Clip::fall).lender, Clip::rise);
  run(command::UseFox{});
  restart();
  EXPECT_TRUE(is_fox());
  open(picture);
  EXPECT_EQ(hero().choices, choices);
  EXPECT_THAT(entries_of(folder / "art"), ElementsAre(picture));

  restart();
  fs::remove(picture);
  start();
  EXPECT_TRUE(is_fox());
  EXPECT_THAT(last_notice(), HasSubstr("Your character was not reopened"));
}

TEST_F(OwnCharacter, ASaveIsReloadedAndHalfOfOneKeepsTheLastPicture) {
  open(folder.write("hero.png", still_png({10, 20})));
  const std::string taller = still_png({10, 28});
  folder.write("hero.png", taller.substr(0, taller.size() - 30));
  frames(40);
  EXPECT_THAT(last_notice(), HasSubstr("damaged or cut short"));
  EXPECT_EQ(hero().body, (Vec2i{10, 20}));
  folder.write("hero.png", taller);
  frames(40);
  EXPECT_EQ(last_notice(), "Reloaded hero.png.");
  EXPECT_EQ(hero().body, (Vec2i{10, 28}));
}

TEST_F(OwnCharacter, TheBodyIsFittedInOneUndoableStep) {
  open(folder.write("hero.png", still_png({20, 44})));
  EXPECT_EQ(values(), Tuning{});
  run(command::FitBodyToCharacter{});
  EXPECT_EQ((Vec2{values().body_width, values().body_height}), (Vec2{10, 22}));
  run(command::Undo{});
  EXPECT_EQ(values(), Tuning{});

  set("tile_size", 24);
  open(folder.write("other.png", still_png({20, 44})));
  run(command::FitBodyToCharacter{});
  EXPECT_EQ((Vec2{values().body_width, values().body_height}), (Vec2{20, 44}));
}

TEST_F(OwnCharacter, APictureThatCannotBeUsedGetsItsOwnNoticeAndChangesNothing) {
  using namespace std::string_view_literals;
  open(folder.write("good.PNG", still_png({10, 20})));
  const auto notice_for = [&](std::string_view name, std::string_view bytes) {
    drop({folder.write(name, bytes)});
    return last_notice();
  };
  EXPECT_THAT(notice_for("a.png", png_of(plain_picture({kMostSheetSide + 1, 1}))),
              HasSubstr("too large at 8193 by 1 px"));
  EXPECT_THAT(notice_for("b.png", png_of(plain_picture({9, 9}))), HasSubstr("all transparent"));
  EXPECT_THAT(notice_for("c.png", "\xFF\xD8\xFF\xE0\0\x10JFIF"sv), HasSubstr("a JPEG picture"));
  EXPECT_THAT(notice_for("d.aseprite", "\1\0\0\0\xE0\xA5"sv), HasSubstr("Export Sprite Sheet"));
  EXPECT_THAT(notice_for("e.png", ""), HasSubstr("an empty file"));
  EXPECT_THAT(notice_for("f.json", R"({"frames": [{"fr)"), HasSubstr("expected valid JSON"));
  EXPECT_EQ(hero().files.picture_path.filename(), "good.PNG");
  EXPECT_THAT(error_from([&] { read_text(folder / "good.PNG", 10); }),
              HasSubstr("expected a text file, found a PNG picture"));
}

TEST_F(OwnCharacter, AMapsPicturesAreNoCharacterEvenWhenABrowserGetsThemLater) {
  host.page = &browser;
  start();
  const fs::path tiled = HANGTIME_SOURCE_DIR "/tests/fixtures/tiled";
  for (const char* name : {"course.tmx", "tiles.tsx", "things.tsx", "lava.tx"}) {
    copy_to("map", tiled / name);
  }
  drop({folder / "map"});
  drop({copy_to("later", tiled / "tiles.png")});
  EXPECT_TRUE(is_file(folder / "map/tiles.png"));
  drop(entries_of(folder / "map"));
  EXPECT_EQ(level().info.title, "course.tmx");
  EXPECT_TRUE(is_fox());
  drop({copy_to("later", kScoutPicture)});
  EXPECT_FALSE(is_fox());
}

}  // namespace
}  // namespace hangtime
