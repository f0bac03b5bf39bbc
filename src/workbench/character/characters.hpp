// The fox and the user's own character: which is played, how one is opened, and what is remembered.
#pragma once

#include <memory>
#include <optional>

#include "base/shipped_files.hpp"
#include "workbench/character/character.hpp"

namespace hangtime {

// Returns true for the JSON that describes a sprite sheet. This does not throw.
bool is_sheet_description(const fs::path& path);

// Whatever throws UserError here has changed nothing.
class Characters {
 public:
  // Reopens the last run's character, or else warns. Throws UserError if the fox is missing.
  Characters(const ShippedFiles& shipped, const fs::path& preferences, Warnings& warnings);

  [[nodiscard]] const std::shared_ptr<const Character>& played() const {
    return own_ ? own_ : fox_;
  }
  [[nodiscard]] bool is_fox() const { return !own_; }
  // The picture of the user's latest character, or an empty path.
  [[nodiscard]] fs::path latest() const;
  // This goes up with each character that is opened, so that the panel can show its page.
  [[nodiscard]] int times_opened() const { return times_opened_; }

  // `level_tile` is the tile size of the user's own level or tuning, which new art is likely for.
  // A picture's description is looked for, and so is a description's picture, unless `picture`
  // names it. If that is missing, it is paired with the description when it is opened later.
  void open_picture(const fs::path& path, std::optional<double> level_tile, Warnings& warnings);
  void open_description(const fs::path& path, const fs::path& picture,
                        std::optional<double> level_tile);

  void choose(const CharacterChoices& choices);
  void use_fox();
  void reload();

  void save_changes(Warnings& warnings);

 private:
  [[nodiscard]] fs::path description_for(const fs::path& picture) const;
  [[nodiscard]] fs::path picture_for(const fs::path& description, const fs::path& named) const;
  void open(const fs::path& picture, const fs::path& description, std::optional<double> level_tile);
  void use(Character character);

  std::shared_ptr<const Character> fox_;
  std::shared_ptr<const Character> own_;
  fs::path path_;  // of characters.json
  SavedCharacters remembered_;
  SavedCharacters saved_;
  fs::path waiting_description_;
  fs::path awaited_picture_;  // the file name that it gives
  int times_opened_ = 0;
};

}  // namespace hangtime
