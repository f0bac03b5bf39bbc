#include "workbench/character/characters.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

bool have_the_same_name(const fs::path& one, const fs::path& other) {
  return folded(one.filename().string()) == folded(other.filename().string());
}

// Letter case is ignored, because a sheet may have been exported on Windows.
fs::path file_beside(const fs::path& neighbour, const fs::path& name) {
  if (fs::path exact = neighbour.parent_path() / name.filename(); is_file(exact)) {
    return exact;
  }
  for (const fs::path& entry : entries_of(neighbour.parent_path())) {
    if (have_the_same_name(entry, name) && is_file(entry)) {
      return entry;
    }
  }
  return {};
}

fs::path with_ending(fs::path path, const char* ending) {
  return path.replace_extension(ending);
}

}  // namespace

bool is_sheet_description(const fs::path& path) {
  try {
    return folded(path.extension().string()) == ".json" && stamp_of(path).size &&
           is_sprite_sheet(read_text(path, kMostMapFileBytes));
  } catch (const UserError&) {
    return false;
  }
}

Characters::Characters(const ShippedFiles& shipped, const fs::path& preferences, Warnings& warnings)
    : fox_(std::make_shared<const Character>(make_character(
          read_character_files(shipped.sprite("fox"), with_ending(shipped.sprite("fox"), ".json")),
          {}))),
      path_(preference_path(preferences, "characters.json")) {
  Warnings failure;
  warn_on_error(failure, [&] {
    if (is_file(path_)) {
      remembered_ = parse_saved_characters(read_text(path_, kMostJsonBytes), path_.string());
      saved_ = remembered_;
    }
    if (std::exchange(remembered_.plays_latest, false)) {
      const SavedCharacter last = remembered_.recent.front();
      use(make_character(read_character_files(last.picture, last.description), last.choices));
    }
  });
  if (!failure.empty()) {
    warnings.push_back("Your character was not reopened: " + failure.front());
  }
}

fs::path Characters::latest() const {
  return remembered_.recent.empty() ? fs::path() : remembered_.recent.front().picture;
}

fs::path Characters::description_for(const fs::path& picture) const {
  if (have_the_same_name(picture, awaited_picture_) && is_file(waiting_description_)) {
    return waiting_description_;
  }
  const auto known = std::ranges::find(remembered_.recent, picture, &SavedCharacter::picture);
  if (known != remembered_.recent.end() && is_file(known->description)) {
    return known->description;
  }
  const fs::path beside = file_beside(picture, with_ending(picture, ".json"));
  return is_sheet_description(beside) ? beside : "";
}

fs::path Characters::picture_for(const fs::path& description, const fs::path& named) const {
  for (const fs::path& picture :
       {description.parent_path() / named, file_beside(description, named),
        file_beside(description, with_ending(description, ".png")),
        have_the_same_name(latest(), named) ? latest() : ""}) {
    if (is_file(picture)) {
      return picture;
    }
  }
  return {};
}

// A description that no longer fits must not stand in the way of the picture that the user chose.
void Characters::open_picture(const fs::path& path, std::optional<double> level_tile,
                              Warnings& warnings) {
  const fs::path picture = full_path(path);
  const fs::path description = description_for(picture);
  Warnings failure;
  if (!description.empty()) {
    warn_on_error(failure, [&] { open(picture, description, level_tile); });
  }
  if (description.empty() || !failure.empty()) {
    open(picture, {}, level_tile);
  }
  if (!failure.empty()) {
    warnings.push_back("The frames are guessed, without the JSON. " + failure.front());
  }
}

void Characters::open_description(const fs::path& path, const fs::path& picture,
                                  std::optional<double> level_tile) {
  const fs::path description = full_path(path);
  const std::string image =
      parse_sprite_sheet(read_text(path, kMostSheetJsonBytes), path.string()).image;
  const fs::path named = image.empty() ? with_ending(path.filename(), ".png") : fs::path(image);
  const fs::path found = picture.empty() ? picture_for(description, named) : picture;
  if (found.empty()) {
    waiting_description_ = description;
    awaited_picture_ = named.filename();
    throw UserError(fmt::format("{} describes the frames of {}. Drop or open that picture too.",
                                path.filename().string(), printable_path(awaited_picture_)));
  }
  open(full_path(found), description, level_tile);
}

void Characters::open(const fs::path& picture, const fs::path& description,
                      std::optional<double> level_tile) {
  const auto known = std::ranges::find(remembered_.recent, picture, &SavedCharacter::picture);
  const bool is_known = known != remembered_.recent.end();
  CharacterChoices choices = is_known ? known->choices : CharacterChoices{};
  if (is_known && known->description.empty() != description.empty()) {
    choices = {};  // they were made for frames that were cut in another way
  }
  Character character = make_character(read_character_files(picture, description), choices);
  const double tiles_tall = level_tile ? character.body.y / *level_tile : 0;
  if (choices.tile_size == 0 && character.sheet.tile_size == 0 && level_tile && tiles_tall >= 0.5 &&
      tiles_tall <= 4) {
    character.tile_size = std::clamp(static_cast<int>(std::lround(*level_tile)), 1, kMostSheetSide);
    character.choices.tile_size = character.tile_size;
  }
  use(std::move(character));
  waiting_description_.clear();
  ++times_opened_;
}

void Characters::use(Character character) {
  remembered_.note(
      {character.files.picture_path, character.files.description_path, character.choices});
  remembered_.plays_latest = true;
  own_ = std::make_shared<const Character>(std::move(character));
}

void Characters::choose(const CharacterChoices& choices) {
  if (own_) {
    use(make_character(own_->files, choices));
  }
}

void Characters::use_fox() {
  own_.reset();
  remembered_.plays_latest = false;
}

void Characters::reload() {
  if (own_) {
    use(make_character(read_character_files(own_->files.picture_path, own_->files.description_path),
                       own_->choices));
  }
}

void Characters::save_changes(Warnings& warnings) {
  if (!path_.empty() && remembered_ != saved_) {
    saved_ = remembered_;
    warn_on_error(warnings, [&] { save_latest_character(path_, saved_, warnings); });
  }
}

}  // namespace hangtime
