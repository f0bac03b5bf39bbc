// How a character is made from its files: frames, moves, feet and body.
#include "workbench/character/character.hpp"

#include <fmt/format.h>

#include "support/checks.hpp"
#include "support/pictures.hpp"
#include "workbench/character/frame_pixels.hpp"

namespace hangtime {
namespace {

Character character_from(Picture picture, std::string_view json = "",
                         CharacterChoices choices = {}) {
  CharacterFiles files{"art.png", "art.json", std::make_shared<const Picture>(std::move(picture))};
  if (!json.empty()) {
    files.description = parse_sprite_sheet(json, "art.json");
  }
  return make_character(std::move(files), std::move(choices));
}

std::string trimmed_sheet() {
  return read_text(HANGTIME_SOURCE_DIR "/tests/fuzz/seeds/sheet.json", kMostJsonBytes);
}

Picture trimmed_picture() {
  return plain_picture({24, 12}, {9, 9, 9});
}

// Two frames for each tag.
Character character_with_tags(std::initializer_list<std::string_view> names) {
  std::string frames;
  std::string tags;
  int count = 0;
  for (const std::string_view name : names) {
    const std::string_view frame = R"({"frame": {"x": 0, "y": 0, "w": 8, "h": 8}},)";
    frames.append(frame).append(frame);
    tags += fmt::format(R"({{"name": "{}", "from": {}, "to": {}}},)", name, count, count + 1);
    count += 2;
  }
  return character_from(
      trimmed_picture(),
      fmt::format(R"({{"frames": [{}], "meta": {{"frameTags": [{}]}}}})", frames, tags));
}

const std::vector<std::size_t>& shown_for(const Character& character, Clip clip) {
  return character.frames_of(clip).frames;
}

// The example's frames in one row.
Picture scout_strip(const std::vector<Vec2i>& cells) {
  const Picture scout = read_picture(kScoutPicture);
  Picture strip = plain_picture({32 * static_cast<int>(cells.size()), 48});
  for (int x = 0; x < strip.size.x; ++x) {
    const Vec2i cell = cells[static_cast<std::size_t>(x / 32)];
    for (int y = 0; y < 48; ++y) {
      paint_box(strip, {{x, y}, {1, 1}}, scout.at(32 * cell.x + x % 32, 48 * cell.y + y));
    }
  }
  return strip;
}

TEST(Character, AHashKeepsItsOrderItsTrimmingAndItsDurations) {
  const Character hero = character_from(trimmed_picture(), trimmed_sheet());
  EXPECT_EQ(hero.sheet.frames.front(), (SheetFrame{{{0, 0}, {8, 12}}, {4, 3}, 200}));
  EXPECT_EQ(hero.sheet.frame_size, (Vec2i{16, 16}));
  EXPECT_EQ(hero.feet, (Vec2i{8, 15}));
  EXPECT_EQ(hero.body, (Vec2i{8, 12}));
  // 200 ms is 12 steps, and 50 ms is 3.
  EXPECT_EQ(hero.frame_at(Clip::idle, 11), 0U);
  EXPECT_EQ(hero.frame_at(Clip::idle, 12), 1U);
  EXPECT_EQ(hero.frame_at(Clip::idle, 14), 1U);
  EXPECT_EQ(hero.frame_at(Clip::idle, 15), 0U);
}

// There is as much spacing between the frames as there is border round them.
TEST(Character, AGridIsGuessedInsideABorder) {
  for (const int border : {1, 2, 4}) {
    const Vec2i pitch{24 + border, 32 + border};
    Picture sheet = plain_picture({7 * pitch.x + border, 3 * pitch.y + border});
    for (int frame = 0; frame < 21; ++frame) {
      const Vec2i at{border + frame % 7 * pitch.x + 4, border + frame / 7 * pitch.y + 4};
      paint_box(sheet, {at, {16, 24}}, {9, 9, 9});
    }
    EXPECT_EQ(guess_cell(sheet), pitch) << border;
  }
}

TEST(Character, TagsPlayInTheirDirections) {
  const Character hero = character_from(trimmed_picture(), trimmed_sheet());
  EXPECT_THAT(shown_for(hero, Clip::run), ElementsAre(0, 1, 2, 1));
  EXPECT_THAT(shown_for(hero, Clip::wall_slide), ElementsAre(2, 1));
  EXPECT_THAT(shown_for(hero, Clip::dash), ElementsAre(2, 1, 0, 1, 2));
  EXPECT_EQ(hero.frame_at(Clip::dash, 10'000), 2U);
}

TEST(Character, TagsAreKnownByTheirWords) {
  const Character hero = character_with_tags({"Run Attack", "walk", "hero_IDLE", "run-left",
                                              "RunRight", "Jump", "WallSlide", "wall jump"});
  EXPECT_THAT(shown_for(hero, Clip::idle), ElementsAre(4, 5));
  EXPECT_THAT(shown_for(character_with_tags({"walk", "run"}), Clip::run), ElementsAre(2, 3));
  EXPECT_THAT(shown_for(hero, Clip::run), ElementsAre(8, 9));
  EXPECT_THAT(shown_for(hero, Clip::rise), ElementsAre(10));
  EXPECT_THAT(shown_for(hero, Clip::fall), ElementsAre(11));
  EXPECT_THAT(shown_for(hero, Clip::wall_slide), ElementsAre(12, 13));
  EXPECT_FALSE(hero.faces_left);
  EXPECT_TRUE(character_with_tags({"idle left", "run left"}).faces_left);
}

TEST(Character, AMissingMoveBorrowsFramesAndNobodyRunsInTheAir) {
  const Character hero = character_with_tags({"idle", "run"});
  EXPECT_THAT(shown_for(hero, Clip::sprint), ElementsAre(2, 3));
  EXPECT_THAT(shown_for(hero, Clip::fall), ElementsAre(2));
  EXPECT_THAT(shown_for(character_with_tags({"idle", "rise"}), Clip::fall), ElementsAre(3));
  EXPECT_THAT(shown_for(character_with_tags({"fall", "run"}), Clip::idle), ElementsAre(2));
}

TEST(Character, FramesWithoutTagsAreGroupedByTheirNames) {
  const std::string_view frame = R"({"frame": {"x": 0, "y": 0, "w": 8, "h": 8}})";
  const Character hero = character_from(
      trimmed_picture(),
      fmt::format(R"({{"frames": {{"run_1.png": {0}, "run_2.png": {0}, "idle.png": {0}}}}})",
                  frame));
  EXPECT_THAT(shown_for(hero, Clip::run), ElementsAre(0, 1));
  EXPECT_THAT(shown_for(hero, Clip::idle), ElementsAre(2));
}

TEST(Character, NumberedFramesSurviveASortingOfTheKeys) {
  const SpriteSheet sheet = parse_sprite_sheet(R"({"frames": {
    "hero 10.ase": {"frame": {"x": 8, "y": 0, "w": 8, "h": 8}},
    "hero 9.ase": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}})",
                                               "");
  EXPECT_EQ(sheet.frames.back().box.at.x, 8);
}

TEST(Character, TheExampleIsGuessedFromItsPixelsAsItsJsonDescribesIt) {
  const Character told = make_character(read_character_files(kScoutPicture, kScoutDescription), {});
  const Character guessed = make_character(read_character_files(kScoutPicture, {}), {});
  const auto boxes = [](const Character& character, Clip clip) {
    std::vector<PixelBox> found;
    for (const std::size_t frame : shown_for(character, clip)) {
      found.push_back(character.sheet.frames[frame].box);
    }
    return found;
  };
  EXPECT_EQ(guessed.sheet.frame_size, (Vec2i{32, 48}));
  for (const Clip clip : {Clip::idle, Clip::run, Clip::rise, Clip::fall}) {
    EXPECT_EQ(boxes(guessed, clip), boxes(told, clip)) << row_of(clip).name;
  }
  EXPECT_EQ(guessed.feet.y, 48);
  EXPECT_EQ(guessed.tile_size, 32);
}

TEST(Character, AStripIsSplitWhereTheFeetStartToMove) {
  std::vector<Vec2i> cells{{0, 0}, {1, 0}};
  for (int column = 0; column < 8; ++column) {
    cells.push_back({column, 1});
  }
  const Character hero = character_from(scout_strip(cells));
  EXPECT_THAT(shown_for(hero, Clip::idle), ElementsAre(0, 1));
  EXPECT_THAT(shown_for(hero, Clip::run), ElementsAre(2, 3, 4, 5, 6, 7, 8, 9));
  cells.erase(cells.begin(), cells.begin() + 2);
  EXPECT_EQ(shown_for(character_from(scout_strip(cells)), Clip::run).size(), 8U);
  EXPECT_EQ(character_from(scout_strip({{0, 0}})).sheet.frames.size(), 1U);
}

TEST(Character, AGridIsFoundWithOrWithoutGaps) {
  for (const Vec2i cell : {Vec2i{16, 16}, {24, 32}, {50, 37}}) {
    for (const int gap : {0, 1}) {
      const Vec2i pitch{cell.x + gap, cell.y + gap};
      Picture picture = plain_picture({6 * pitch.x - gap, 3 * pitch.y - gap});
      for (int index = 0; index < 15; ++index) {
        paint_box(picture, {{index % 6 * pitch.x + cell.x / 4, index / 6 * pitch.y + 2},
                            {cell.x / 2 + index % 3, cell.y - 2}});
      }
      EXPECT_EQ(guess_cell(picture), pitch) << cell.x << " with a gap of " << gap;
    }
  }
}

TEST(Character, TheBodyLeavesOutASwordAndTheBackground) {
  Picture picture = plain_picture({40, 30}, {255, 0, 255});
  paint_box(picture, {{6, 4}, {10, 24}});
  paint_box(picture, {{16, 14}, {20, 2}});
  const Character hero = character_from(picture);
  EXPECT_EQ(hero.body, (Vec2i{10, 24}));
  EXPECT_EQ(hero.feet, (Vec2i{11, 28}));
  EXPECT_EQ(hero.body_at(64), (Vec2{40, 96}));
  EXPECT_EQ(character_from(picture, "", {.clears_background = false}).body, (Vec2i{40, 30}));
}

TEST(Character, TheFoxShowsTheFrameOfEachPose) {
  const fs::path sprites = HANGTIME_SOURCE_DIR "/assets/sprites";
  const Character fox =
      make_character(read_character_files(sprites / "fox.png", sprites / "fox.json"), {});
  for (int pose = 0; pose < static_cast<int>(Pose::end); ++pose) {
    EXPECT_EQ(fox.frame_for(static_cast<Pose>(pose), 77).box.at, (Vec2i{20 * pose, 0}));
  }
  EXPECT_EQ(fox.body, (Vec2i{12, 14}));
  EXPECT_EQ(fox.feet, (Vec2i{10, fox.sheet.frame_size.y}));
  EXPECT_TRUE(fox.stretches);
}

TEST(Character, ABadDescriptionSaysWhatIsWrong) {
  const auto error_after = [](std::string_view old, std::string_view replacement) {
    std::string json = trimmed_sheet();
    json.replace(json.find(old), old.size(), replacement);
    return error_from([&] { character_from(trimmed_picture(), json); });
  };
  EXPECT_THAT(error_after("false", "true"), HasSubstr("frame 1: it is packed on its side"));
  EXPECT_THAT(error_after("\"x\": 16", "\"x\": 17"), HasSubstr("don't match art.png"));
  EXPECT_THAT(error_after("forward", "sideways"), HasSubstr("expected the direction"));
  EXPECT_THAT(error_after("200", "-1"), HasSubstr("duration"));
  EXPECT_EQ(error_after("\"to\": 2", "\"to\": 9"), "(no error)");
  std::string many = R"({"frames": [)";
  for (std::size_t frame = 0; frame <= kMostSheetFrames; ++frame) {
    many += "{},";
  }
  EXPECT_THAT(error_from([&] { parse_sprite_sheet(many + "]}", ""); }), HasSubstr("limit is 4096"));
}

}  // namespace
}  // namespace hangtime
