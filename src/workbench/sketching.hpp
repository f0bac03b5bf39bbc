// Keeps the sketch, the level in play and the sketch's draft in step with each other.
#pragma once

#include <string>

#include "workbench/state.hpp"

namespace hangtime {

// Returns the level in play as a sketch, which it makes the first time. Throws UserError for an
// imported level.
OpenSketch& sketch_of_level(WorkbenchState& state);

// Makes `sketch` the level in play, with the player where they stood. Throws UserError, and changes
// nothing, if the room is past a limit.
void show_sketch(WorkbenchState& state, Sketch sketch);
// Shows the present version of the undo history, which ends any stroke.
void show_present_version(WorkbenchState& state);
void cancel_stroke(WorkbenchState& state);
void leave_sketch_pad(WorkbenchState& state);

// Call this after anything that may open or reload a level. An unsaved sketch that another level
// has replaced is set aside as a draft, and a room that has come back from one is a sketch again.
void follow_level_with_sketch(WorkbenchState& state);

// Writes the draft of an unsaved sketch if it has changed, and removes that of a saved one.
void keep_sketch_draft(SketchPad& pad);
void restore_sketch(WorkbenchState& state, const fs::path& draft);

}  // namespace hangtime
