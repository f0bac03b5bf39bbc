// Derives tags, such as "wall" or "hazard", from the keywords in the name, class and properties of
// a layer, tile or object. docs/levels.md lists the keywords.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "levels/import/description.hpp"
#include "levels/import/vocabulary.hpp"

namespace hangtime {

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

  [[nodiscard]] bool has_any(std::initializer_list<Tag> tags) const;

  // True if a property such as hazard=false turns the tag off, whatever a tile or layer says.
  [[nodiscard]] bool denies(Tag tag) const;

  // Adds the tags of Labels::parents. `noun` says what they are in this editor: "parent".
  void add_parents(const Labels& labels, std::string_view noun);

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
  std::vector<Tag> denied_;
};

// Splits text into lower-case words, at non-letters and at camelCase boundaries.
std::vector<std::string> words_of(std::string_view text);

// A property's name as lower-case letters alone, without a prefix such as "nez:".
std::string plain_name_of(const Property& property);

// Returns the value of the first property that is a number and whose plain name is among `names`,
// which are separated by spaces.
std::optional<double> number_among(const Labels& labels, std::string_view names);

}  // namespace hangtime
