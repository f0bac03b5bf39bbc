// The sketch pad's state: the room that is being edited, its undo history, and what is not saved.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "base/undo.hpp"
#include "levels/sketch/edits.hpp"
#include "workbench/tuning/drafts.hpp"

namespace hangtime {

// One entry of the undo history.
struct SketchVersion {
  std::string text;
  GridCell origin;  // of its top left tile

  bool operator==(const SketchVersion&) const = default;
};

// The level in play, as a sketch. It lasts until another level is opened.
struct OpenSketch {
  Sketch sketch;  // as it is shown, so with the stroke in progress
  Undo<SketchVersion> versions;
  LevelInfo source;        // the level as it was last opened or saved
  std::string saved_text;  // of that level, with any byte-order mark
  fs::path file{};         // where Save writes; empty for a new room or a copy of a shipped one
  std::optional<CellBox> selection{};
  bool is_in_stroke = false;
  std::string refusal{};  // why the stroke in progress can't be made; usually empty
  // The player's feet before the edits, in px from the cell (0, 0); empty if they wait at the
  // spawn.
  std::optional<Vec2> stood_at{};
  std::optional<Vec2> placed_at{};         // where the last edit left those feet, in the room's px
  std::optional<SketchVersion> drafted{};  // what its draft holds
  bool was_brought_back = false;  // in place of another level, as no draft could be written

  // The sketch without the stroke in progress.
  [[nodiscard]] Sketch present_sketch() const {
    return Sketch(versions.present().text, versions.present().origin);
  }
  // Adds `sketch` to the undo history, if it has changed.
  void note_version();

  [[nodiscard]] bool is_unsaved() const { return versions.present().text != saved_text; }
};

struct SketchPad {
  bool is_on = false;  // the room is being edited, and time stands still
  // Always set while `is_on`. WorkbenchState::level() is then the room that it makes.
  std::optional<OpenSketch> open{};
  std::optional<SketchClip> clipboard{};
  Drafts drafts{{}};  // drafts.waiting() are unsaved sketches that can be restored, newest last
  std::size_t levels_opened = 0;  // by the session, when the pad last looked

  [[nodiscard]] bool is_unsaved() const { return open && open->is_unsaved(); }
  [[nodiscard]] bool is_in_stroke() const { return open && open->is_in_stroke; }
  [[nodiscard]] bool can_undo() const { return open && open->versions.can_undo(); }
  [[nodiscard]] bool can_redo() const { return open && open->versions.can_redo(); }
};

}  // namespace hangtime
