// Finds, reads and writes the choices file in the user's project, which holds for every level
// under its folder. docs/formats.md describes it.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/files.hpp"
#include "levels/import/choices.hpp"

namespace hangtime {

constexpr std::string_view kProjectChoicesName = "hangtime-choices.json";

struct ProjectChoicesFile {
  std::map<std::string, Role> roles;         // for every level
  std::map<std::string, MapChoices> levels;  // by path from the file's folder
  std::string notes;
};

// Throws UserError.
ProjectChoicesFile parse_project_choices(std::string_view text, const std::string& source);
std::string project_choices_json(const ProjectChoicesFile& file);

// Reads the nearest file in or above the level's folder. If there is none, the path is where one
// would be saved: beside the engine's or Tiled's project file, or else beside the level. Throws
// UserError if the file is damaged, so that a check never passes without its choices.
ProjectChoices project_choices_for(const fs::path& level);

// Returns the text of the project's file with the user's `own` choices for `level` worked in. Those
// for layers and kinds go to every level, and the rest to this one.
std::string project_choices_text(const ProjectChoices& project, const fs::path& level,
                                 const MapChoices& own, Warnings& warnings);

// Writes that text, and then removes the level's entry from the user's `store` of remembered
// choices, where it would hide later changes to the project's file. Throws UserError on failure.
void save_project_choices(const ProjectChoices& project, const fs::path& level,
                          const MapChoices& own, const fs::path& store, Warnings& warnings);

}  // namespace hangtime
