#include "formats/saved_characters.hpp"

#include <algorithm>

#include "base/json.hpp"
#include "base/preferences.hpp"
#include "levels/import/fields.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kCharactersFormat = "hangtime-characters";
constexpr std::size_t kMostSavedCharacters = 16;

struct CharacterFlag {
  const char* key;
  std::optional<bool> CharacterChoices::*flag;
};
constexpr auto kCharacterFlags = std::to_array<CharacterFlag>({
    {"faces_left", &CharacterChoices::faces_left},
    {"stretches", &CharacterChoices::stretches},
    {"clears_background", &CharacterChoices::clears_background},
});

int saved_whole(const Fields& fields, std::string_view key, int least, int otherwise) {
  return static_cast<int>(fields.whole(key, least, kMostSheetSide, otherwise));
}

std::optional<Vec2i> saved_pair(const Fields& fields, std::string_view key, int least) {
  if (!fields.has(key)) {
    return std::nullopt;
  }
  return Vec2i{saved_whole(fields.child(key), "x", least, least),
               saved_whole(fields.child(key), "y", least, least)};
}

SavedCharacter read_saved_character(const Fields& fields) {
  CharacterChoices choices{
      .cell = saved_pair(fields, "cell", 1),
      .margin = saved_whole(fields, "margin", 0, 0),
      .frame_rate = static_cast<int>(fields.whole("frame_rate", 1, kFastestFrameRate, 10)),
      .tile_size = saved_whole(fields, "tile_size", 0, 0),
      .feet = saved_pair(fields, "feet", -kMostSheetSide)};
  for (const auto& [key, flag] : kCharacterFlags) {
    if (fields.has(key)) {
      choices.*flag = fields.flag(key, false);
    }
  }
  fields.each("moves", [&](const Fields& clip) {
    choices.clips[clip.label("move")] = {std::string(clip.text("tag")),
                                         saved_whole(clip, "first", -1, -1),
                                         saved_whole(clip, "last", -1, -1)};
  });
  return {fields.text("picture"), fields.text("description"), choices};
}

OrderedJson saved_character_json(const SavedCharacter& character) {
  const CharacterChoices& choices = character.choices;
  OrderedJson json{{"picture", character.picture.string()},
                   {"description", character.description.string()},
                   {"margin", choices.margin},
                   {"frame_rate", choices.frame_rate},
                   {"tile_size", choices.tile_size}};
  for (const auto& [key, pair] : {std::pair{"cell", choices.cell}, {"feet", choices.feet}}) {
    if (pair) {
      json[key] = {{"x", pair->x}, {"y", pair->y}};
    }
  }
  for (const auto& [key, flag] : kCharacterFlags) {
    if (const std::optional<bool> chosen = choices.*flag) {
      json[key] = *chosen;
    }
  }
  for (const auto& [move, clip] : choices.clips) {
    json["moves"].push_back(
        {{"move", move}, {"tag", clip.tag}, {"first", clip.first}, {"last", clip.last}});
  }
  return json;
}

}  // namespace

void SavedCharacters::note(const SavedCharacter& character) {
  std::erase_if(recent,
                [&](const SavedCharacter& old) { return old.picture == character.picture; });
  recent.insert(recent.begin(), character);
  recent.resize(std::min(recent.size(), kMostSavedCharacters));
}

SavedCharacters parse_saved_characters(std::string_view text, std::string_view source) {
  const Json json = parse_json_object(text, source);
  versioned_entries(json, source, kCharactersFormat, 1);
  const Fields file(json, source);
  SavedCharacters saved;
  file.each("recent",
            [&](const Fields& one) { saved.recent.push_back(read_saved_character(one)); });
  saved.plays_latest = file.flag("plays_latest", false) && !saved.recent.empty();
  return saved;
}

std::string saved_characters_json(const SavedCharacters& characters) {
  OrderedJson json = versioned_object(kCharactersFormat, 1);
  json["plays_latest"] = characters.plays_latest;
  for (const SavedCharacter& character : characters.recent) {
    json["recent"].push_back(saved_character_json(character));
  }
  return file_text(json);
}

void save_latest_character(const fs::path& path, const SavedCharacters& characters,
                           Warnings& warnings) {
  const LockedPreference file(path);
  SavedCharacters stored = characters;
  Warnings unreadable;  // saving then keeps a copy of the file, and says so
  warn_on_error(unreadable,
                [&] { stored = parse_saved_characters(read_text(path, kMostJsonBytes), ""); });
  if (!characters.recent.empty()) {
    stored.note(characters.recent.front());
  }
  stored.plays_latest = characters.plays_latest;
  file.save(
      saved_characters_json(stored),
      [](std::string_view text) { return saved_characters_json(parse_saved_characters(text, "")); },
      warnings);
}

}  // namespace hangtime
