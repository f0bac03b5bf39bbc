// What the rules could not settle about a map: which thing is its goal, and what play leaves out.
#pragma once

#include "levels/import/imported_map.hpp"

namespace hangtime {

// Fills `goal_is_a_guess`, `goal_candidates`, `unmodelled` and `body_size` from `pieces`, whose
// roles must be final. `has_placed_goal` says that the user has put the goal at a position.
void note_open_questions(ImportedMap& imported, bool has_placed_goal);

}  // namespace hangtime
