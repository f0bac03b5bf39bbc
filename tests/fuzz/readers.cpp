// Gives libFuzzer's input to the reader that HANGTIME_READER names. Any fault but a UserError is a
// finding. A level that opens is also described and played.
#include <fmt/format.h>
#include <unistd.h>

#include <cstdint>
#include <cstdlib>
#include <fstream>
#include <string_view>

#include "cli/level_report.hpp"
#include "formats/bindings_file.hpp"
#include "formats/link.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/choices_file.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/project_choices.hpp"
#include "support/scenes.hpp"
#include "workbench/character/character.hpp"

namespace hangtime {
namespace {

void try_out(const Level& level) {
  static const InputScript kScript = parse_script("20 right jump\n20 left up", "script");
  level_text(level);
  level_json(level);
  play_script(level.room, kScript, scaled_to_tile({}, level.room.tile_size));
}

// The text takes the place of a file of its own kind in the fixture, or in a copy of that.
void read_as_gamemaker(std::string_view text) {
  const fs::path fixture = HANGTIME_SOURCE_DIR "/tests/fixtures/gamemaker";
  static const fs::path kCopy = [&] {
    fs::path copy = fs::temp_directory_path() / fmt::format("hangtime-fuzz-{}", getpid());
    fs::copy(fixture, copy, fs::copy_options::recursive | fs::copy_options::overwrite_existing);
    return copy;
  }();
  constexpr auto kPlaces = std::to_array<std::pair<std::string_view, const char*>>({
      {"GMObject", "objects/oLift/oLift.yy"},
      {"GMSprite", "sprites/sBlock/sBlock.yy"},
      {"GMTileSet", "tilesets/tsCave/tsCave.yy"},
      {"GMPath", "paths/pLift/pLift.yy"},
  });
  for (const auto& [type, file] : kPlaces) {
    if (text.find(type) != std::string_view::npos) {
      std::ofstream(kCopy / file, std::ios::binary) << text;
      Warnings refusals;
      warn_on_error(refusals, [&] { try_out(read_map_level(kCopy / "Cave.yyp", {})); });
      fs::copy_file(fixture / file, kCopy / file, fs::copy_options::overwrite_existing);
      return;
    }
  }
  const bool is_project = text.find("GMProject") != std::string_view::npos;
  try_out(map_level_from(fixture / (is_project ? "fuzz.yyp" : "rooms/fuzz/fuzz.yy"), text, {}));
}

// The picture is made to measure, so that most descriptions get as far as being played.
void read_as_sprite_sheet(std::string_view text) {
  is_sprite_sheet(text);
  const SpriteSheet sheet = parse_sprite_sheet(text, "sheet");
  const Vec2i stated = sheet.image_size.value_or(Vec2i{600, 256});
  const Vec2i size{std::clamp(stated.x, 1, 600), std::clamp(stated.y, 1, 256)};
  const auto picture = std::make_shared<const Picture>(
      Picture{size, std::vector<Colour>(static_cast<std::size_t>(size.x * size.y))});
  const Character character = make_character({"picture", "sheet", picture, sheet}, {});
  for (int pose = 0; pose < static_cast<int>(Pose::end); ++pose) {
    static_cast<void>(character.frame_for(static_cast<Pose>(pose), pose * pose));
  }
}

void read_with(std::string_view reader, std::string_view text) {
  Warnings warnings;
  if (reader == "tmx" || reader == "tmj" || reader == "ldtk") {
    // Beside the fixtures, so that their tilesets and templates are found.
    try_out(map_level_from(HANGTIME_SOURCE_DIR "/tests/fixtures/tiled/converted/fuzz", text, {}));
  } else if (reader == "tscn") {
    try_out(map_level_from(HANGTIME_SOURCE_DIR "/tests/fuzz/seeds/fuzz.tscn", text, {}));
  } else if (reader == "yy") {
    read_as_gamemaker(text);
  } else if (reader == "room") {
    try_out(parse_text_room(text, "room"));
  } else if (reader == "sheet") {
    read_as_sprite_sheet(text);
  } else if (reader == "script") {
    parse_script(text, "script");
  } else if (reader == "json") {
    warn_on_error(warnings, [&] { tuning_json(parse_tuning(text, "tuning", warnings)); });
    warn_on_error(warnings, [&] { replay_json("replay", parse_replay("replay", text, warnings)); });
    warn_on_error(warnings, [&] { parse_bindings(text, "bindings", warnings); });
    warn_on_error(warnings, [&] { link_fragment(parse_link_json(text, warnings)); });
    warn_on_error(warnings, [&] { parse_link(text, warnings); });
    warn_on_error(warnings, [&] { saved_characters_json(parse_saved_characters(text, "")); });
    warn_on_error(warnings, [&] { project_choices_json(parse_project_choices(text, "")); });
    choices_json(parse_choices(text, "choices"));
  } else {
    std::abort();
  }
}

}  // namespace
}  // namespace hangtime

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  static const char* const kReader = std::getenv("HANGTIME_READER");
  hangtime::Warnings refusals;
  hangtime::warn_on_error(refusals, [&] {
    hangtime::read_with(kReader == nullptr ? "" : kReader, std::string(data, data + size));
  });
  return 0;
}
