// The words that authors use for the parts of a level. docs/levels.md lists the main ones.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hangtime {

enum class Tag : std::uint8_t {
  collision,
  static_body,
  wall,
  ground,
  platform,
  main,
  block,
  slope,
  cut_top_left,  // a slope, named for the corner that its box lacks
  cut_top_right,
  cut_bottom_left,
  cut_bottom_right,
  passable,
  fence,  // an invisible boundary, which is not evidence of where the ground is
  decor,
  thing,    // an enemy, a pickup or the like
  fitting,  // a sign, a label or a camera: a thing that is never picked up or fought
  water,    // or air: nothing to stand on
  one_way,
  hazard,
  harm,  // a hazard as a thing's name, but perhaps only a theme as a layer's: "Mine", "Fire"
  ladder,
  spring,
  checkpoint,
  // A property's name gives the tags from here on only if its value is "true".
  goal,
  floor,  // ground, if nothing is more plainly so
  front,
  liquid,
  pickup,
  loot,  // a pickup as an object's name, but perhaps only art as a tile layer's: "Stars"
  key,
  enemy,
  door,
  teleport,
  lever,
  flag,
  prize,
  way_on,  // leads to another level, which may not be the next
  entrance,
  path,
  moving,
  fragile,
  crate,
  other_word,  // a spawn word appears with an unrelated word, as in "PlayerDetector"
  player,
  start,
  spawn,
};

// `phrase` is one or more lower-case words. Some words count only as a whole label.
std::optional<Tag> tag_of_phrase(std::span<const std::string> phrase, bool is_whole_label);

// Splits a word that is two known ones run together ("killblock"), or one behind GameMaker's usual
// prefix ("owall"). Any other word comes back whole.
std::vector<std::string> parted(const std::string& word);

// Returns the wider tag that comes with this one, as `thing` comes with `enemy`.
std::optional<Tag> implied_by(Tag tag);

// `words` are separated by spaces.
bool is_among(std::string_view word, std::string_view words);

}  // namespace hangtime
