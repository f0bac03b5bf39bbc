// Derives tags, such as "wall" or "hazard", from the keywords in the name, class and properties of
// a layer, tile or object. docs/levels.md lists the keywords.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "levels/import/description.hpp"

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
  thing,  // an enemy, a pickup or the like
  water,
  one_way,
  hazard,
  ladder,
  spring,
  checkpoint,
  goal,
  other_word,  // a spawn word appears with an unrelated word, as in "PlayerDetector"
  player,
  start,
  spawn,
};

class Tags {
 public:
  Tags() = default;

  // With `by_last_word`, the wall, ground and platform keywords count only at the end of a name, so
  // "WallTorch" is not a wall.
  explicit Tags(const Labels& labels, bool by_last_word = false);

  [[nodiscard]] bool has(Tag tag) const { return !why(tag).empty(); }

  // Returns where the tag came from: "name", "class" or "property solid". Returns an empty string
  // if the tag is absent.
  [[nodiscard]] std::string_view why(Tag tag) const;

  // Copies the missing tags from `other`. `whose`, such as "group's ", prefixes their reasons.
  void inherit(const Tags& other, std::string_view whose);

  // Scores how strongly the tags suggest the player's spawn. 0 means not at all.
  [[nodiscard]] int spawn_rank() const;
  [[nodiscard]] std::string_view why_spawn() const;

 private:
  void add(Tag tag, std::string_view why);
  void add_words(std::string_view text, std::string_view why, bool by_last_word);
  void add_property(const Property& property);

  std::vector<std::pair<Tag, std::string>> found_;
};

// Splits text into lower-case words, at non-letters and at camelCase boundaries.
std::vector<std::string> words_of(std::string_view text);

}  // namespace hangtime
