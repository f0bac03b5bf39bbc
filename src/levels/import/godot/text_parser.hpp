// Parses the syntax that .tscn, .tres and project.godot share.
#pragma once

#include <string_view>

#include "base/budget.hpp"
#include "base/limits.hpp"
#include "levels/import/godot/variant.hpp"

namespace hangtime::godot {

// Totals over all the files of a level.
struct ParseBudgets {
  Budget values{kMostGodotValues, "values in all its files"};
  Budget numbers{kMostGodotNumbers, "numbers in all its files"};
};

// Fills in `file.sections`. Properties before the first heading get a section without a tag.
// Throws UserError, with the line.
void parse_text(std::string_view text, TextFile& file, ParseBudgets& budgets);

}  // namespace hangtime::godot
