// Lists the levels of a Godot or GameMaker project, which is opened as one of them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"

namespace hangtime {

struct ProjectLevel {
  std::string name;  // a room's name, or a scene's path in its project
  fs::path path;
};

struct ProjectLevels {
  std::vector<ProjectLevel> all;  // never empty
  std::size_t first = 0;          // the one to play if none is picked
};

// Returns true for a project.godot or a .yyp.
bool is_engine_project(const fs::path& path);

// Returns the project.godot or .yyp that is directly in `folder`, or an empty path.
fs::path engine_project_in(const fs::path& folder);

// `text` is the content of the project's file. Throws UserError if the project has no level.
ProjectLevels levels_of_project(const fs::path& path, std::string_view text);

}  // namespace hangtime
