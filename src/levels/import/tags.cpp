#include "levels/import/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <optional>
#include <span>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kLongestPhrase = 3;  // words

bool is_false(std::string_view value) {
  return is_among(folded(value), "false no none off") || parse_number(value) == 0.0;
}

bool is_about_the_spawn(std::string_view word) {
  return is_among(word,
                  "player hero start begin spawn point pos position location marker entity "
                  "character main level one "
                  "default initial first left body");
}

// A word that leaves a thing what it is: "PlatformLarge" is a platform, but "WallTorch" is no wall.
bool is_qualifier(std::string_view word) {
  return word.size() == 1 ||
         is_among(word,
                  "move moving horizontal vertical hor ver left right up down top bottom big large "
                  "small long short wide thin parent base object entity tile area zone body static "
                  "red green blue yellow");
}

bool counts_only_at_the_end(Tag tag) {
  return (tag >= Tag::wall && tag <= Tag::platform) || tag == Tag::floor || tag == Tag::harm ||
         tag == Tag::loot || tag == Tag::path || tag == Tag::key;
}

// GameMaker's objects are called oWall or obj_wall.
std::vector<std::string> words_after_prefix(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string& word : words_of(text)) {
    std::ranges::move(parted(word), std::back_inserter(words));
  }
  if (words.size() > 1 && is_among(words.front(), "o obj")) {
    words.erase(words.begin());
  }
  return words;
}

// Frameworks and nested classes put their own name first: "nez:isSlope", "physics.solid".
std::vector<std::string> words_of_name(const Property& property) {
  const std::size_t mark = property.name.find_last_of(":.");
  return words_of(std::string_view(property.name).substr(mark == std::string::npos ? 0 : mark + 1));
}

}  // namespace

std::vector<std::string> words_of(std::string_view text) {
  const auto is_upper = [](char c) { return c >= 'A' && c <= 'Z'; };
  const auto is_lower = [](char c) { return (c >= 'a' && c <= 'z'); };
  std::vector<std::string> words;
  bool is_open = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (!is_upper(letter) && !is_lower(letter)) {
      // An apostrophe, straight or curly, is inside its word.
      is_open = is_open && (letter == '\'' || static_cast<unsigned char>(letter) >= 0x80);
      continue;
    }
    const bool starts_a_hump =
        is_open && is_upper(letter) &&
        (is_lower(text[at - 1]) || (at + 1 < text.size() && is_lower(text[at + 1])));
    if (!std::exchange(is_open, true) || starts_a_hump) {
      words.emplace_back();
    }
    words.back() += is_upper(letter) ? static_cast<char>(letter - 'A' + 'a') : letter;
  }
  return words;
}

std::string plain_name_of(const Property& property) {
  std::string name;
  for (const std::string& word : words_of_name(property)) {
    name += word;
  }
  return name;
}

std::optional<double> number_among(const Labels& labels, std::string_view names) {
  for (const Property& property : labels.properties) {
    if (const auto number = parse_number(property.value);
        number && is_among(plain_name_of(property), names)) {
      return number;
    }
  }
  return std::nullopt;
}

Tags::Tags(const Labels& labels, bool by_last_word) {
  // On a thing with no name or class, a property with no value is there only as a mark.
  const bool is_nameless = labels.name.empty() && labels.kind.empty();
  for (const Property& property : labels.properties) {
    add_property(is_nameless && property.value.empty() ? Property{property.name, "true"}
                                                       : property);
  }
  add_words(labels.name, "name", by_last_word);
  add_words(labels.kind, "class", by_last_word);
  // Something of class "spawn" that is called "potion" spawns potions.
  if (why(Tag::spawn) == "class" && spawn_rank() > 0 && !has_any({Tag::player, Tag::start}) &&
      !std::ranges::all_of(words_of(labels.name), is_about_the_spawn)) {
    add(Tag::other_word, "name");
  }
}

bool Tags::has_any(std::initializer_list<Tag> tags) const {
  return std::ranges::any_of(tags, [&](Tag tag) { return has(tag); });
}

bool Tags::denies(Tag tag) const {
  return std::ranges::count(denied_, tag) > 0;
}

void Tags::add_parents(const Labels& labels, std::string_view noun) {
  for (const std::string_view parent : labels.parents) {
    const bool is_script = parent.ends_with(".gd") || parent.ends_with(".cs");
    add_words(parent.substr(0, parent.rfind('.')),
              fmt::format("{} {}", is_script ? "script" : noun, printable(parent)), true);
  }
}

std::string_view Tags::why(Tag tag) const {
  const auto found = std::ranges::find(found_, tag, &std::pair<Tag, std::string>::first);
  return found == found_.end() ? std::string_view{} : found->second;
}

void Tags::inherit(const Tags& other, std::string_view whose) {
  for (const auto& [tag, why] : other.found_) {
    // A group called "Main" or "Level" holds all kinds of layer, not just ground.
    if (tag != Tag::main && tag != Tag::floor && !denies(tag)) {
      add(tag, fmt::format("{}{}", whose, why));
    }
  }
}

int Tags::spawn_rank() const {
  if (has_any(
          {Tag::hazard, Tag::goal, Tag::checkpoint, Tag::thing, Tag::loot, Tag::key, Tag::lever})) {
    return 0;
  }
  const int rank =
      (has(Tag::player) ? 4 : 0) + (has(Tag::start) ? 2 : 0) + (has(Tag::spawn) ? 1 : 0);
  return rank == 0 || has(Tag::other_word) ? rank : rank + 8;
}

std::string_view Tags::why_spawn() const {
  return has(Tag::player) ? why(Tag::player) : why(has(Tag::start) ? Tag::start : Tag::spawn);
}

void Tags::add(Tag tag, std::string_view why) {
  if (!has(tag)) {
    found_.emplace_back(tag, why);
  }
  if (const auto wider = implied_by(tag); wider && !has(*wider)) {
    found_.emplace_back(*wider, why);
  }
}

// The longest phrase wins, so "solid top" is not also solid.
void Tags::add_words(std::string_view text, std::string_view why, bool by_last_word) {
  const std::vector<std::string> words = words_after_prefix(text);
  const auto last_noun = std::find_if_not(words.rbegin(), words.rend(), is_qualifier);
  const auto nouns = static_cast<std::size_t>(words.rend() - last_noun);
  const bool is_all_spawn = std::ranges::all_of(words, is_about_the_spawn);
  for (std::size_t at = 0, length = 1; at < words.size(); at += length) {
    std::optional<Tag> tag;
    for (length = std::min(kLongestPhrase, words.size() - at) + 1; !tag && length > 1;) {
      --length;
      tag = tag_of_phrase(std::span(words).subspan(at, length), length == words.size());
    }
    const bool is_denied = at > 0 && is_among(words[at - 1], "no non not");
    const bool is_buried =
        by_last_word && at + length < nouns && tag && counts_only_at_the_end(*tag);
    if (is_denied && tag == Tag::collision) {
      add(Tag::passable, why);
    } else if (tag && !is_denied && !is_buried) {
      add(*tag, why);
    }
    if (tag >= Tag::player && length < words.size() && !is_all_spawn) {
      add(Tag::other_word, why);
    }
  }
}

// A property's whole name must match a term, so "death_sound" does not tag a hazard.
void Tags::add_property(const Property& property) {
  std::vector<std::string> words = words_of_name(property);
  words.erase(words.begin(), std::ranges::find_if(words, [](const std::string& word) {
                return !is_among(word, "unity is has can");
              }));
  if (words.empty()) {
    return;
  }
  const std::string named = "property " + printable(property.name);
  const std::string valued = fmt::format("{}={}", named, printable(property.value));
  const std::string value = folded(property.value);
  // As a property, "block" is a verb.
  const bool blocks = words.size() == 1 && is_among(words.front(), "block blocks blocker blockers");
  const std::optional<Tag> tag = blocks ? Tag::collision : tag_of_phrase(words, true);
  if (words.back() == "type" && words.front() == "body") {
    return value == "static" ? add(Tag::static_body, valued) : void();
  }
  if (tag && value == "false" && !denies(*tag)) {
    denied_.push_back(*tag);
  }
  if (is_false(value)) {
    return tag == Tag::collision ? add(Tag::passable, valued) : void();
  }
  if (tag == Tag::collision || value == "geometry" ||
      is_among(words.back(), "type kind class tag tags group groups role category layer")) {
    add_words(property.value, valued, true);
  }
  // A number called slopeTopLeft is a height, and names no corner.
  const bool is_height = tag && implied_by(*tag) == Tag::slope && parse_number(value);
  if (tag && *tag != Tag::fitting && !is_height && (*tag < Tag::goal || value == "true")) {
    add(*tag, named);
  }
}

}  // namespace hangtime
