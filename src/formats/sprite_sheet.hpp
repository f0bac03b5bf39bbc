// The JSON that Aseprite exports beside a sprite sheet, in its hash and its array form.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/picture.hpp"

namespace hangtime {

struct SheetFrame {
  PixelBox box;    // in the picture
  Vec2i offset{};  // of `box` in the whole frame, if the frame's empty edges were trimmed away
  int milliseconds = 100;

  bool operator==(const SheetFrame&) const = default;
};

// A named run of frames.
struct SheetTag {
  std::string name;
  int first = 0;
  int last = 0;
  bool is_reversed = false;
  bool is_ping_pong = false;
  int passes = 0;  // how often it plays before it stops, or 0 if that isn't stated

  bool operator==(const SheetTag&) const = default;
};

struct SpriteSheet {
  Vec2i frame_size;  // before trimming
  std::vector<SheetFrame> frames{};
  std::vector<SheetTag> tags{};
  std::string image{};  // the picture's path, from the JSON's folder
  std::optional<Vec2i> image_size{};
  std::optional<PixelBox> body{};  // from a slice called body or hitbox
  std::optional<Vec2i> pivot{};    // from that slice, or one called feet, pivot or origin

  // These are Hangtime's own keys, which the fox's description uses.
  int tile_size = 0;       // px that the art is drawn for, or 0 if that isn't stated
  bool stretches = false;  // to fit the collision box
  bool is_paced = false;   // the frames follow Pose, and not their durations
};

// This does not throw. JSON that is damaged counts if it begins as a sprite sheet does.
bool is_sprite_sheet(std::string_view text);

// Throws UserError.
SpriteSheet parse_sprite_sheet(std::string_view text, std::string_view source);

}  // namespace hangtime
