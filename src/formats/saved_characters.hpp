// characters.json in the preferences folder: the user's characters, and what was corrected in each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/pixels.hpp"

namespace hangtime {

constexpr int kFastestFrameRate = 60;

// The frames that the user gave to one move: a tag, or a range, or with neither no frames at all.
// A tag is kept by its name, so the choice holds when frames are added to the sheet.
struct ClipChoice {
  std::string tag{};
  int first = -1;
  int last = -1;

  bool operator==(const ClipChoice&) const = default;
};

// Whatever is left empty here is guessed from the files.
struct CharacterChoices {
  std::optional<Vec2i> cell{};  // px from one frame of a plain grid to the next
  int margin = 0;               // px before a grid's first row and column
  int frame_rate = 10;          // a second, of a grid
  int tile_size = 0;            // px that the art is drawn for, or 0
  std::optional<Vec2i> feet{};  // px from a frame's top-left corner
  std::optional<bool> faces_left{};
  std::optional<bool> stretches{};
  std::optional<bool> clears_background{};
  std::map<std::string, ClipChoice> clips{};  // by the move's name

  bool operator==(const CharacterChoices&) const = default;
};

struct SavedCharacter {
  fs::path picture;
  fs::path description{};  // Aseprite's JSON, or empty for a plain picture
  CharacterChoices choices{};

  bool operator==(const SavedCharacter&) const = default;
};

struct SavedCharacters {
  std::vector<SavedCharacter> recent;  // the latest is first
  bool plays_latest = false;           // and not the fox

  // Puts it first, in place of any with the same picture. The oldest are forgotten.
  void note(const SavedCharacter& character);

  bool operator==(const SavedCharacters&) const = default;
};

// Throws UserError.
SavedCharacters parse_saved_characters(std::string_view text, std::string_view source);
std::string saved_characters_json(const SavedCharacters& characters);

// Saves the latest character, and keeps the others that the file has by now.
void save_latest_character(const fs::path& path, const SavedCharacters& characters,
                           Warnings& warnings);

}  // namespace hangtime
