// The commands that turn the sketch pad on and off, and that edit its room.
#include <fmt/format.h>

#include <utility>

#include "levels/text/text_room.hpp"
#include "workbench/apply.hpp"
#include "workbench/sketching.hpp"

namespace hangtime {
namespace {

void enter_sketch_pad(WorkbenchState& state) {
  sketch_of_level(state);
  state.sketch_pad.is_on = true;
  state.session.leave_replay();
  state.route_ghost.reset();
  state.offers_tour = false;
}

void make_sketch_edit(WorkbenchState& state, const SketchEdit& change) {
  OpenSketch& open = *state.sketch_pad.open;
  try {
    EditedSketch result = edited(open.present_sketch(), change);
    if (open.is_in_stroke || result.sketch.text() != open.versions.present().text) {
      show_sketch(state, std::move(result.sketch));
    }
    if (result.lost_creatures > 0) {
      state.notices.add(Tone::warning, "A creature had no floor below it, and was removed.");
    }
  } catch (const UserError&) {
    cancel_stroke(state);
    throw;
  }
  open.is_in_stroke = false;
  open.refusal.clear();
  open.note_version();
}

struct SketchHandler {
  WorkbenchState& state;
  SketchPad& pad = state.sketch_pad;

  // The way out of the pad is called Play, so it also ends a pause.
  void operator()(command::ToggleSketch /*command*/) const {
    if (!pad.is_on) {
      return enter_sketch_pad(state);
    }
    leave_sketch_pad(state);
    state.session.set_paused(false);
  }

  void operator()(command::NewSketch /*command*/) const {
    leave_tour(state);
    state.session.open(text_room_without_file(new_room_text(), "New room"),
                       state.document.values());
    follow_level_with_sketch(state);
    enter_sketch_pad(state);
  }

  // A stroke that can't be made leaves the last one that could on show.
  void operator()(const command::PreviewEdit& preview) const {
    if (pad.is_on) {
      Warnings failure;
      warn_on_error(failure, [&] {
        show_sketch(state, edited(pad.open->present_sketch(), preview.edit).sketch);
      });
      pad.open->is_in_stroke = true;
      pad.open->refusal = failure.empty() ? "" : failure.front();
    }
  }

  void operator()(const command::ApplyEdit& apply) const {
    if (!pad.is_on) {
      return;
    }
    make_sketch_edit(state, apply.edit);
    if (const auto* move = std::get_if<edit::Move>(&apply.edit)) {
      pad.open->selection = move->area.moved(move->by);
    }
  }

  void operator()(command::CancelEdit /*command*/) const { cancel_stroke(state); }

  void operator()(command::UndoSketch /*command*/) const {
    if (pad.is_in_stroke()) {
      cancel_stroke(state);
    } else if (pad.can_undo()) {
      pad.open->versions.undo();
      pad.open->selection.reset();
      show_present_version(state);
    }
  }

  void operator()(command::RedoSketch /*command*/) const {
    if (pad.can_redo()) {
      pad.open->versions.redo();
      pad.open->selection.reset();
      show_present_version(state);
    }
  }

  void operator()(const command::SelectCells& select) const {
    if (pad.is_on) {
      pad.open->selection = select.area;
    }
  }

  void operator()(command::CopySelection copy) const {
    if (!pad.is_on || !pad.open->selection) {
      return;
    }
    const CellBox area = *pad.open->selection;
    pad.clipboard = clip_of(pad.open->present_sketch(), area);
    if (copy.cuts) {
      (*this)(command::DeleteSelection{});
    }
    state.notices.add(Tone::done, fmt::format("{} {} by {} tiles.", copy.cuts ? "Cut" : "Copied",
                                              area.columns(), area.rows()));
  }

  void operator()(command::DeleteSelection /*command*/) const {
    if (pad.is_on && pad.open->selection) {
      make_sketch_edit(state, edit::Remove{*pad.open->selection});
    }
  }

  void operator()(command::PasteCells paste) const {
    if (pad.is_on && pad.clipboard) {
      make_sketch_edit(state, edit::Paste{*pad.clipboard, paste.corner});
      pad.open->selection = pad.clipboard->area.moved(paste.corner);
    }
  }

  void operator()(command::RestoreSketch /*command*/) const {
    if (!pad.drafts.waiting().empty()) {
      restore_sketch(state, fs::path(pad.drafts.waiting().back()));
      enter_sketch_pad(state);
    }
  }

  void operator()(command::DiscardSketch /*command*/) const {
    if (!pad.drafts.waiting().empty()) {
      pad.drafts.discard(pad.drafts.waiting().back());
    }
  }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& /*host*/, const command::SketchCommand& command) {
  std::visit(SketchHandler{state}, command);
}

}  // namespace hangtime
