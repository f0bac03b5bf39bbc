// What the words on a layer, a tile or an object say about it. docs/levels.md lists them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "levels/import/description.hpp"

namespace hangtime {

enum class Sense : std::uint8_t {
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
  fence,  // keeps the player in, and says nothing of the ground
  decor,
  thing,  // an enemy, a pickup or the like
  water,
  one_way,
  hazard,
  ladder,
  spring,
  checkpoint,
  goal,
  other_word,  // beside one of the next, as in "PlayerDetector"
  player,
  start,
  spawn,
};

class Tags {
 public:
  Tags() = default;

  // With `by_last_word`, a name says wall, ground or platform only by its end: "WallTorch" is none.
  explicit Tags(const Labels& labels, bool by_last_word = false);

  [[nodiscard]] bool has(Sense sense) const { return !why(sense).empty(); }

  // Where it is said: "name", "class", "property solid". Empty if it is not.
  [[nodiscard]] std::string_view why(Sense sense) const;

  // Takes those that it lacks. `whose` goes before their reasons.
  void inherit(const Tags& other, std::string_view whose);

  // How surely it is where the player starts. 0 if not at all.
  [[nodiscard]] int spawn_rank() const;
  [[nodiscard]] std::string_view why_spawn() const;

 private:
  void add(Sense sense, std::string_view why);
  void add_words(std::string_view text, std::string_view why, bool by_last_word);
  void add_property(const Property& property);

  std::vector<std::pair<Sense, std::string>> found_;
};

// In lower case, split at anything but a letter and within camelCase.
std::vector<std::string> words_of(std::string_view text);

}  // namespace hangtime
