// The commands that change the tuning.
#include <fmt/format.h>

#include "analysis/measure.hpp"
#include "base/text.hpp"
#include "formats/analysis_text.hpp"
#include "workbench/apply.hpp"
#include "workbench/tuning/change_text.hpp"

namespace hangtime {
namespace {

// Solves for the targets and applies the result. Returns false, with a notice, if there is no
// solution.
bool solve_and_use(WorkbenchState& state, const Targets& targets, const Tuning& from) {
  const auto solution = solve(from, targets);
  if (const auto* refusal = std::get_if<Refusal>(&solution)) {
    state.notices.add(Tone::refusal,
                      fmt::format("No tuning gives that: {}.", refusal_text(*refusal, from)));
    return false;
  }
  state.document.values() = std::get<Tuning>(solution);
  state.notices.withdraw(Tone::refusal);
  return true;
}

// Solving for a jump's height keeps its time to apex, and the reverse. A jump that never stops
// rising has neither, so the missing target is taken from the default jump.
Targets with_a_whole_jump(Targets targets, const Tuning& tuning) {
  if (!targets.jump_height && !targets.frames_to_apex) {
    return targets;
  }
  const double frames = measure(tuning).frames_to_apex.value_or(0);
  if (frames == 0 || frames > kMostTargetFrames) {
    const Measurements usual = measure(scaled_to_tile({}, tuning.tile_size));
    targets.jump_height = targets.jump_height ? targets.jump_height : usual.jump_height;
    targets.frames_to_apex =
        targets.frames_to_apex.value_or(static_cast<int>(usual.frames_to_apex.value_or(1)));
  }
  return targets;
}

// Runs an undo or a redo and describes it in a notice, because the change may be on a hidden tab.
void step_through_history(WorkbenchState& state, std::string_view word, bool (Document::*step)()) {
  Document& document = state.document;
  const Tuning before = state.tuning_to_show().values;
  const bool was_on_b = document.is_on_b();
  const bool was_pinned = document.is_pinned();
  if (!(document.*step)()) {
    state.notices.add(Tone::done, fmt::format("Nothing to {}.", folded(word)));
    return;
  }
  std::string message = changes_text(before, state.tuning_to_show().values, state.settings.units);
  if (document.is_pinned() != was_pinned) {
    message = document.is_pinned() ? "B is pinned" : "B is no longer pinned";
  } else if (document.is_on_b() != was_on_b) {
    message = document.is_on_b() ? "a change to B" : "a change to A";
  }
  state.notices.add(Tone::done,
                    fmt::format("{}: {}", word, message.empty() ? document.base().title : message));
}

void open_adopted(WorkbenchState& state, const command::Adopt& request) {
  const ScriptSetup& setup = request.setup;
  const Tuning base = scaled_to_tile(state.tuning_to_show().values, request.tile_size);
  const std::string title = fmt::format("your {} game", kEngineTitles[index_of(setup.engine)]);
  state.document.open(
      {adopt(request.controller, setup, base), title, {}, {}, /*is_received=*/true});
  Settings& settings = state.settings;
  settings.engine = setup.engine;
  settings.units.system = units_of(setup.engine);
  if (setup.engine == Engine::unity) {
    settings.units.pixels_per_unit = setup.pixels_per_unit;
  }
  const char* run_advice =
      state.document.values().instant_run
          ? " To tune acceleration and friction, turn off Instant run in Moves."
          : "";
  state.notices.add(
      Tone::done,
      fmt::format("These are {}'s numbers, corrected for Hangtime's step.{}", title, run_advice));
}

struct TuningHandler {
  WorkbenchState& state;
  Document& document = state.document;

  void operator()(const command::SetParameter& edit) const {
    Tuning edited = state.tuning_to_show().values;
    set_value(edited, *edit.parameter, edit.value);
    document.values() = edited;
  }

  void operator()(command::SwitchMove change) const {
    const Tuning values = state.tuning_to_show().values;
    if (change.move->is_on(values) == change.on) {
      return;
    }
    document.values() =
        change.on ? with_move_on(values, *change.move, document.last_where([&](const Tuning& old) {
          return change.move->is_on(old);
        }))
                  : with_move_off(values, *change.move);
  }

  void operator()(const command::Solve& solve) const {
    const Tuning before = state.tuning_to_show().values;
    if (solve_and_use(state, with_a_whole_jump(solve.targets, before), before) &&
        document.values() != before) {
      state.notices.add(Tone::done, changes_text(before, document.values(), state.settings.units));
    }
  }

  void operator()(const command::SolveFrom& solve) const {
    solve_and_use(state, solve.targets, solve.from);
  }

  void operator()(const command::OpenPreset& preset) const {
    Warnings warnings;
    state.notices.attempt(
        [&] { document.open(state.resources.presets.open_preset(preset.name, warnings)); });
    state.notices.warn(warnings);
  }

  void operator()(const command::Adopt& request) const {
    state.notices.attempt([&] { open_adopted(state, request); });
  }

  void operator()(const command::ApplyRemedy& apply) const {
    if (state.routes.remedies()) {
      const Tuning before = state.tuning_to_show().values;
      document.values() = apply.remedy.applied_to(before);
      state.notices.add(Tone::done, changes_text(before, document.values(), state.settings.units));
    }
  }

  void operator()(command::UseReplayTuning /*command*/) const {
    document.values() = state.session.play().present().params->tuning;
  }

  void operator()(command::Undo /*command*/) const {
    step_through_history(state, "Undo", &Document::undo);
  }

  void operator()(command::Redo /*command*/) const {
    step_through_history(state, "Redo", &Document::redo);
  }

  void operator()(command::Pin /*command*/) const { document.pin(); }
  void operator()(command::Unpin /*command*/) const { document.unpin(); }

  void operator()(command::SwapSides /*command*/) const {
    if (document.is_pinned()) {
      return document.swap_sides();
    }
    document.pin();
    state.notices.add(Tone::done, "Pinned these numbers as B. Go on tuning, then swap to compare.");
  }

  void operator()(command::RestoreDraft /*command*/) const {
    if (!document.waiting_drafts().empty()) {
      document.restore_draft();
    }
  }

  void operator()(command::DiscardDraft /*command*/) const {
    if (!document.waiting_drafts().empty()) {
      document.discard_draft();
    }
  }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& /*host*/, const command::TuningCommand& command) {
  std::visit(TuningHandler{state}, command);
}

}  // namespace hangtime
