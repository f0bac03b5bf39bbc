// What the player looks like: a picture, its frames, and the frames that each move shows.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "base/file_watch.hpp"
#include "formats/saved_characters.hpp"
#include "formats/sprite_sheet.hpp"
#include "workbench/look/clips.hpp"

namespace hangtime {

// A character's files, as they were read.
struct CharacterFiles {
  fs::path picture_path;
  fs::path description_path;  // empty for a plain picture
  std::shared_ptr<const Picture> picture{};
  std::optional<SpriteSheet> description{};
  std::vector<FileStamp> stamps{};
};

struct ClipFrames {
  std::optional<SheetTag> own{};      // empty if the frames are borrowed
  Clip lender = Clip::idle;           // which they are then borrowed from
  std::vector<std::size_t> frames{};  // in the order that they play; never empty
  bool loops = true;
};

struct Character {
  CharacterFiles files;
  CharacterChoices choices;

  // The rest follows from those two.
  std::shared_ptr<const Picture> picture{};  // without its background colour, if that is cleared
  bool may_clear_background = false;
  SpriteSheet sheet{};
  std::vector<bool> blank{};  // for each frame
  std::array<ClipFrames, kClips.size()> clips{};
  Vec2i feet{};       // px from a frame's top-left corner
  Vec2i body{};       // the size of the box that stands on the feet, in the picture's px
  int tile_size = 0;  // the picture's px to a tile, in a room of any tile size
  bool faces_left = false;
  bool stretches = false;

  [[nodiscard]] const ClipFrames& frames_of(Clip clip) const {
    return clips.at(static_cast<std::size_t>(clip));
  }

  // Returns the index of the frame that a clip shows, this many steps after it began.
  [[nodiscard]] std::size_t frame_at(Clip clip, std::int64_t steps) const;
  [[nodiscard]] const SheetFrame& frame_for(Pose pose, int clip_steps) const;

  // The body's size in a room or a tuning that has this tile size.
  [[nodiscard]] Vec2 body_at(double other_tile_size) const;
};

// These throw UserError. `description` may be empty.
CharacterFiles read_character_files(const fs::path& picture, const fs::path& description);
Character make_character(CharacterFiles files, CharacterChoices choices);

}  // namespace hangtime
