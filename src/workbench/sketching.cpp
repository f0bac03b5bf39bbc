#include "workbench/sketching.hpp"

#include <utility>

#include "base/limits.hpp"
#include "levels/text/room_directives.hpp"
#include "levels/text/text_room.hpp"
#include "workbench/apply.hpp"
#include "workbench/sketch/sketch_draft.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kSketchSide = 0;  // Drafts has room for a tuning's A and B

Vec2 corner_of(const Sketch& sketch) {
  return Vec2{1.0 * sketch.bounds().first.x, 1.0 * sketch.bounds().first.y} * kTextTileSize;
}

// The level's text, with the byte-order mark that reading its file took off.
std::string exact_text_of(const LevelInfo& info) {
  const auto on_disk = room_text_on_disk(info.path);
  return on_disk && without_byte_order_mark(*on_disk) == info.text ? *on_disk : info.text;
}

OpenSketch sketch_from(const std::string& text, const LevelInfo& source) {
  return {Sketch(text), Undo<SketchVersion>({text, {}}), source, text};
}

// A changed room is not the built-in level or the file that it began as. Without their names it
// travels whole in links and replays.
Level level_of_sketch(const OpenSketch& open, const std::string& text) {
  require_within("The sketch", text, kMostRoomBytes);
  Level level = text_room_without_file(without_byte_order_mark(text), open.source.title);
  if (text == open.saved_text) {
    level.info.name = open.source.name;
    level.info.path = open.source.path;
  }
  return level;
}

// The player's place is noted afresh only if they have moved since the last edit. So a player whom
// a stroke pushed aside goes back when it is undone.
void note_where_player_stands(OpenSketch& open, const Play& play) {
  const Vec2 feet = play.world().body.feet;
  if (feet != open.placed_at) {
    const bool waits_at_spawn = play.world().run_steps == 0 && feet == play.level().room.spawn;
    open.stood_at = waits_at_spawn ? std::nullopt : std::optional(feet + corner_of(open.sketch));
  }
}

void adopt_draft(WorkbenchState& state, const SketchDraft& draft, const fs::path& path) {
  SketchPad& pad = state.sketch_pad;
  pad.open = sketch_from(draft.text, state.level().info);
  pad.open->saved_text = draft.saved_text;
  pad.open->file = pad.open->source.path = draft.file;
  state.session.set_unsaved(pad.is_unsaved());
  keep_sketch_draft(pad);
  pad.drafts.discard(path);
}

void adopt_draft_of_level(WorkbenchState& state) {
  const LevelInfo& info = state.level().info;
  if (!info.path.empty() || state.session.is_watching()) {
    return;
  }
  for (const fs::path& path : std::vector(state.sketch_pad.drafts.waiting())) {
    Warnings reported_when_restored;
    warn_on_error(reported_when_restored, [&] {
      const SketchDraft draft = read_sketch_draft(path);
      if (!state.sketch_pad.open && without_byte_order_mark(draft.text) == info.text) {
        adopt_draft(state, draft, path);
      }
    });
  }
}

// If no draft can be written, the sketch comes back once, so that the user can save it.
void set_sketch_aside(WorkbenchState& state) {
  SketchPad& pad = state.sketch_pad;
  Warnings failure;
  if (pad.is_unsaved()) {
    pad.open->drafted.reset();  // the last write may have failed
  }
  warn_on_error(failure, [&] { keep_sketch_draft(pad); });
  if (!failure.empty() && !std::exchange(pad.open->was_brought_back, true)) {
    leave_tour(state);
    pad.levels_opened = state.session.levels_opened();
    show_present_version(state);
    state.notices.add(Tone::error,
                      "Save your sketch first, or try again to lose it: " + failure[0]);
    return;
  }
  if (failure.empty() && pad.is_unsaved()) {
    state.notices.add(Tone::done, "Your unsaved sketch is kept, and can be restored.");
  }
  pad.drafts.set_aside(kSketchSide);
  pad.open.reset();
  pad.is_on = false;
}

// A file that another program saved becomes a step in the undo history.
void follow_reload(OpenSketch& open, const LevelInfo& info) {
  if (!info.path.empty() && info.text != without_byte_order_mark(open.saved_text)) {
    open.saved_text = exact_text_of(info);
    open.source = info;
    open.sketch = Sketch(open.saved_text, open.sketch.bounds().first);
    open.note_version();
  }
}

}  // namespace

OpenSketch& sketch_of_level(WorkbenchState& state) {
  const Level& level = state.level();
  if (level.info.text.empty()) {
    throw UserError("This level is edited in its own editor. Sketch a new room, or a text room.");
  }
  std::optional<OpenSketch>& open = state.sketch_pad.open;
  if (!open) {
    open = sketch_from(exact_text_of(level.info), level.info);
    Warnings shipped;
    warn_on_error(shipped, [&] { state.resources.guard.check(level.info.path); });
    open->file = shipped.empty() && room_text_on_disk(level.info.path) ? level.info.path : "";
  }
  return *open;
}

void show_sketch(WorkbenchState& state, Sketch sketch) {
  OpenSketch& open = *state.sketch_pad.open;
  const std::string text = sketch.text();
  Level level = level_of_sketch(open, text);
  note_where_player_stands(open, state.session.play());
  const Vec2 corner = corner_of(sketch);
  state.session.open_edited(std::move(level), state.document.values(),
                            open.stood_at ? std::optional(*open.stood_at - corner) : std::nullopt,
                            corner_of(open.sketch) - corner);
  state.session.set_unsaved(text != open.saved_text);
  open.placed_at = state.session.play().world().body.feet;
  open.sketch = std::move(sketch);
}

void show_present_version(WorkbenchState& state) {
  OpenSketch& open = *state.sketch_pad.open;
  show_sketch(state, open.present_sketch());
  open.is_in_stroke = false;
  open.refusal.clear();
}

void cancel_stroke(WorkbenchState& state) {
  if (state.sketch_pad.is_in_stroke()) {
    show_present_version(state);
  }
}

void leave_sketch_pad(WorkbenchState& state) {
  cancel_stroke(state);
  state.sketch_pad.is_on = false;
}

void follow_level_with_sketch(WorkbenchState& state) {
  SketchPad& pad = state.sketch_pad;
  if (pad.levels_opened == state.session.levels_opened()) {
    if (pad.open) {
      follow_reload(*pad.open, state.level().info);
    }
    return;
  }
  pad.levels_opened = state.session.levels_opened();
  if (pad.open) {
    set_sketch_aside(state);
  }
  adopt_draft_of_level(state);
}

void keep_sketch_draft(SketchPad& pad) {
  if (!pad.is_unsaved()) {
    if (pad.open && std::exchange(pad.open->drafted, std::nullopt)) {
      pad.drafts.drop(kSketchSide);
    }
  } else if (OpenSketch& open = *pad.open; open.drafted != open.versions.present()) {
    open.drafted = open.versions.present();  // first, so that a failure is reported only once
    pad.drafts.keep(kSketchSide, sketch_draft_text(open));
  }
}

// Opening the room is enough, as follow_level_with_sketch then finds its draft.
void restore_sketch(WorkbenchState& state, const fs::path& draft) {
  const SketchDraft read = read_sketch_draft(draft);
  Level level = text_room_without_file(without_byte_order_mark(read.text),
                                       read.title.empty() ? "Sketch" : read.title);
  leave_tour(state);
  state.session.open(std::move(level), state.document.values());
  follow_level_with_sketch(state);
}

}  // namespace hangtime
