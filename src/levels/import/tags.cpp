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
  Sense sense;
  std::string_view terms;  // singular, and with the words of a phrase joined
};

constexpr auto kVocabulary = std::to_array<Vocabulary>({
    {Sense::collision, "collision collider collide collidable colliding solid impassable blocked"},
    {Sense::wall, "wall"},
    {Sense::ground, "ground terrain"},
    {Sense::main, "main gameplay"},
    {Sense::block, "block brick pipe obstacle"},
    {Sense::platform, "platform"},
    {Sense::slope, "slope ramp"},
    {Sense::cut_top_left, "slopetopleft slopeup sloperight rampup rampright"},
    {Sense::cut_top_right, "slopetopright slopedown slopeleft rampdown rampleft"},
    {Sense::cut_bottom_left, "slopebottomleft"},
    {Sense::cut_bottom_right, "slopebottomright"},
    {Sense::passable, "nocollide nocollision noncollidable nonsolid notsolid passable"},
    {Sense::fence, "invisible boundary boundaries bound border"},
    {Sense::decor,
     "background backdrop bg back decor deco decoration decorative foreground fg front parallax "
     "sky shadow detail scenery prop"},
    {Sense::thing,
     "enemy enemies mob monster npc boss coin gem item pickup collectible collectable powerup "
     "bullet camera sign text sound music"},
    {Sense::water, "water liquid air empty"},
    {Sense::one_way,
     "oneway onewayplatform unisolid semisolid solidtop jumpthrough jumpthru passthrough "
     "dropthrough dropplatform floatingplatform"},
    {Sense::hazard,
     "spike saw lava lethal hazard death deadly kill killing killzone deathzone donttouch "
     "donottouch"},
    {Sense::ladder, "ladder climbable"},
    {Sense::spring, "spring springboard jumppad trampoline"},
    {Sense::checkpoint, "checkpoint"},
    {Sense::goal, "exit goal finish levelend endlevel endzone levelcomplete"},
    {Sense::player, "player hero playerstart playerspawn mainplayer"},
    {Sense::start, "start startpoint"},
    {Sense::spawn, "spawn spawnpoint"},
});

// These say too little as one word among others.
constexpr auto kWholeLabels = std::to_array<Vocabulary>({{Sense::one_way, "floating"},
                                                         {Sense::collision, "geometry"},
                                                         {Sense::goal, "end"},
                                                         {Sense::passable, "sensor trigger"}});

constexpr std::size_t kLongestPhrase = 3;  // words

bool is_among(std::string_view word, std::string_view words) {
  for (std::string_view one; !(one = take_word(words, " ")).empty();) {
    if (one == word) {
      return true;
    }
  }
  return false;
}

using Dictionary = std::map<std::string, Sense, std::less<>>;

Dictionary dictionary_of(std::span<const Vocabulary> vocabulary) {
  Dictionary dictionary;
  for (auto [sense, terms] : vocabulary) {
    for (std::string_view term; !(term = take_word(terms, " ")).empty();) {
      dictionary.emplace(term, sense);
      dictionary.emplace(fmt::format("{}s", term), sense);
    }
  }
  return dictionary;
}

std::optional<Sense> look_up(std::span<const std::string> phrase, bool is_whole_label) {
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

std::string_view Tags::why(Sense sense) const {
  const auto found = std::ranges::find(found_, sense, &std::pair<Sense, std::string>::first);
  return found == found_.end() ? std::string_view{} : found->second;
}

void Tags::inherit(const Tags& other, std::string_view whose) {
  for (const auto& [sense, why] : other.found_) {
    if (sense != Sense::main) {  // a group of that name holds everything
      add(sense, fmt::format("{}{}", whose, why));
    }
  }
}

int Tags::spawn_rank() const {
  if (has(Sense::hazard) || has(Sense::goal) || has(Sense::checkpoint) || has(Sense::thing)) {
    return 0;
  }
  const int rank =
      (has(Sense::player) ? 4 : 0) + (has(Sense::start) ? 2 : 0) + (has(Sense::spawn) ? 1 : 0);
  return rank == 0 || has(Sense::other_word) ? rank : rank + 8;
}

std::string_view Tags::why_spawn() const {
  return has(Sense::player) ? why(Sense::player)
                            : why(has(Sense::start) ? Sense::start : Sense::spawn);
}

void Tags::add(Sense sense, std::string_view why) {
  if (!has(sense)) {
    found_.emplace_back(sense, why);
  }
  if (sense >= Sense::cut_top_left && sense <= Sense::cut_bottom_right && !has(Sense::slope)) {
    found_.emplace_back(Sense::slope, why);
  }
}

// The longest phrase wins, so "solid top" is not also solid.
void Tags::add_words(std::string_view text, std::string_view why, bool by_last_word) {
  const std::vector<std::string> words = words_of(text);
  for (std::size_t at = 0, length = 1; at < words.size(); at += length) {
    std::optional<Sense> sense;
    for (length = std::min(kLongestPhrase, words.size() - at) + 1; !sense && length > 1;) {
      --length;
      sense = look_up(std::span(words).subspan(at, length), length == words.size());
    }
    const bool is_denied = at > 0 && is_among(words[at - 1], "no non not");
    const bool is_buried = by_last_word && at + length < words.size() && sense >= Sense::wall &&
                           sense <= Sense::platform;
    if (is_denied && sense == Sense::collision) {
      add(Sense::passable, why);
    } else if (sense && !is_denied && !is_buried) {
      add(*sense, why);
    }
    if (sense >= Sense::player && length < words.size() &&
        !std::ranges::all_of(words, is_about_the_spawn)) {
      add(Sense::other_word, why);
    }
  }
}

// A property has to be about just that: "death_sound" tags no hazard.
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
  const std::optional<Sense> sense = look_up(words, true);
  if (words.back() == "type" && words.front() == "body") {
    return value == "static" ? add(Sense::static_body, valued) : void();
  }
  if (is_false(value)) {
    return sense == Sense::collision ? add(Sense::passable, valued) : void();
  }
  if (sense == Sense::collision || value == "geometry" ||
      is_among(words.back(), "type kind class tag role category layer")) {
    add_words(property.value, valued, true);
  }
  if (sense && *sense != Sense::thing && (*sense < Sense::goal || value == "true")) {
    add(*sense, named);
  }
}

}  // namespace hangtime
