#include "levels/import/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <span>

#include "base/text.hpp"

namespace hangtime {
namespace {

struct Vocabulary {
  Tag tag;
  std::string_view terms;  // singular, and with the words of a phrase joined
};

constexpr auto kVocabulary = std::to_array<Vocabulary>({
    {Tag::collision, "collision collider collide collidable colliding solid impassable blocked"},
    {Tag::wall, "wall"},
    {Tag::ground, "ground terrain"},
    {Tag::main, "main gameplay"},
    {Tag::block, "block brick pipe obstacle"},
    {Tag::platform, "platform"},
    {Tag::slope, "slope ramp"},
    {Tag::cut_top_left, "slopetopleft slopeup sloperight rampup rampright"},
    {Tag::cut_top_right, "slopetopright slopedown slopeleft rampdown rampleft"},
    {Tag::cut_bottom_left, "slopebottomleft"},
    {Tag::cut_bottom_right, "slopebottomright"},
    {Tag::passable, "nocollide nocollision noncollidable nonsolid notsolid passable"},
    {Tag::fence, "invisible boundary boundaries bound border"},
    {Tag::decor,
     "background backdrop bg back decor deco decoration decorative foreground fg front parallax "
     "sky shadow detail scenery prop"},
    {Tag::thing,
     "enemy enemies mob monster npc boss coin gem item pickup collectible collectable powerup "
     "bullet camera sign text sound music"},
    {Tag::water, "water liquid air empty"},
    {Tag::one_way,
     "oneway onewayplatform unisolid semisolid solidtop jumpthrough jumpthru passthrough "
     "dropthrough dropplatform floatingplatform"},
    {Tag::hazard,
     "spike saw lava lethal hazard death deadly kill killing killzone deathzone donttouch "
     "donottouch"},
    {Tag::ladder, "ladder climbable"},
    {Tag::spring, "spring springboard jumppad trampoline"},
    {Tag::checkpoint, "checkpoint"},
    {Tag::goal, "exit goal finish levelend endlevel endzone levelcomplete"},
    {Tag::player, "player hero playerstart playerspawn mainplayer"},
    {Tag::start, "start startpoint"},
    {Tag::spawn, "spawn spawnpoint"},
});

// These words count only as a whole label, because they are ambiguous within a longer name.
constexpr auto kWholeLabels = std::to_array<Vocabulary>({{Tag::one_way, "floating"},
                                                         {Tag::collision, "geometry"},
                                                         {Tag::goal, "end"},
                                                         {Tag::passable, "sensor trigger"}});

constexpr std::size_t kLongestPhrase = 3;  // words

bool is_among(std::string_view word, std::string_view words) {
  for (std::string_view one; !(one = take_word(words, " ")).empty();) {
    if (one == word) {
      return true;
    }
  }
  return false;
}

using Dictionary = std::map<std::string, Tag, std::less<>>;

Dictionary dictionary_of(std::span<const Vocabulary> vocabulary) {
  Dictionary dictionary;
  for (auto [tag, terms] : vocabulary) {
    for (std::string_view term; !(term = take_word(terms, " ")).empty();) {
      dictionary.emplace(term, tag);
      dictionary.emplace(fmt::format("{}s", term), tag);
    }
  }
  return dictionary;
}

std::optional<Tag> look_up(std::span<const std::string> phrase, bool is_whole_label) {
  static const Dictionary kAnywhere = dictionary_of(kVocabulary);
  static const Dictionary kAlone = dictionary_of(kWholeLabels);
  std::string term;
  for (const std::string& word : phrase) {
    term += word;
  }
  if (const auto found = kAnywhere.find(term); found != kAnywhere.end()) {
    return found->second;
  }
  const auto found = kAlone.find(term);
  return is_whole_label && found != kAlone.end() ? std::optional(found->second) : std::nullopt;
}

bool is_false(std::string_view value) {
  return is_among(folded(value), "false no none off") || parse_number(value) == 0.0;
}

bool is_about_the_spawn(std::string_view word) {
  return is_among(
      word,
      "player hero start spawn point pos position location marker entity character main level one");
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

Tags::Tags(const Labels& labels, bool by_last_word) {
  for (const Property& property : labels.properties) {
    add_property(property);
  }
  add_words(labels.name, "name", by_last_word);
  add_words(labels.kind, "class", by_last_word);
}

std::string_view Tags::why(Tag tag) const {
  const auto found = std::ranges::find(found_, tag, &std::pair<Tag, std::string>::first);
  return found == found_.end() ? std::string_view{} : found->second;
}

void Tags::inherit(const Tags& other, std::string_view whose) {
  for (const auto& [tag, why] : other.found_) {
    if (tag != Tag::main) {  // a "main" group holds all kinds of layer, not just ground
      add(tag, fmt::format("{}{}", whose, why));
    }
  }
}

int Tags::spawn_rank() const {
  if (has(Tag::hazard) || has(Tag::goal) || has(Tag::checkpoint) || has(Tag::thing)) {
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
  if (tag >= Tag::cut_top_left && tag <= Tag::cut_bottom_right && !has(Tag::slope)) {
    found_.emplace_back(Tag::slope, why);
  }
}

// The longest phrase wins, so "solid top" is not also solid.
void Tags::add_words(std::string_view text, std::string_view why, bool by_last_word) {
  const std::vector<std::string> words = words_of(text);
  for (std::size_t at = 0, length = 1; at < words.size(); at += length) {
    std::optional<Tag> tag;
    for (length = std::min(kLongestPhrase, words.size() - at) + 1; !tag && length > 1;) {
      --length;
      tag = look_up(std::span(words).subspan(at, length), length == words.size());
    }
    const bool is_denied = at > 0 && is_among(words[at - 1], "no non not");
    const bool is_buried =
        by_last_word && at + length < words.size() && tag >= Tag::wall && tag <= Tag::platform;
    if (is_denied && tag == Tag::collision) {
      add(Tag::passable, why);
    } else if (tag && !is_denied && !is_buried) {
      add(*tag, why);
    }
    if (tag >= Tag::player && length < words.size() &&
        !std::ranges::all_of(words, is_about_the_spawn)) {
      add(Tag::other_word, why);
    }
  }
}

// A property's whole name must match a term, so "death_sound" does not tag a hazard.
void Tags::add_property(const Property& property) {
  std::vector<std::string> words = words_of(property.name);
  words.erase(words.begin(), std::ranges::find_if(words, [](const std::string& word) {
                return !is_among(word, "unity is has can");
              }));
  if (words.empty()) {
    return;
  }
  const std::string named = "property " + printable(property.name);
  const std::string valued = fmt::format("{}={}", named, printable(property.value));
  const std::string value = folded(property.value);
  const std::optional<Tag> tag = look_up(words, true);
  if (words.back() == "type" && words.front() == "body") {
    return value == "static" ? add(Tag::static_body, valued) : void();
  }
  if (is_false(value)) {
    return tag == Tag::collision ? add(Tag::passable, valued) : void();
  }
  if (tag == Tag::collision || value == "geometry" ||
      is_among(words.back(), "type kind class tag role category layer")) {
    add_words(property.value, valued, true);
  }
  if (tag && *tag != Tag::thing && (*tag < Tag::goal || value == "true")) {
    add(*tag, named);
  }
}

}  // namespace hangtime
