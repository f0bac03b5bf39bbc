// What each hotkey does. Those that show or hide a part of the interface are in ui/shortcuts.cpp.
#include "workbench/apply.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {
namespace {

// Returns the flag that the action toggles, or null if the action is not a toggle.
bool* switch_for(Action action, WorkbenchState& state) {
  switch (action) {
    case Action::fullscreen:
      return &state.settings.fullscreen;
    case Action::timeline:
      return &state.settings.show_timeline;
    case Action::arcs:
      return &state.settings.show_arcs;
    case Action::route:
      return &state.settings.show_route;
    case Action::ghost:
      return &state.settings.show_ghost;
    case Action::mute:
      return &state.settings.muted;
    case Action::juice:
      return &state.document.values().juice;
    default:
      return nullptr;
  }
}

// Returns the notice for a toggle whose effect may not be visible at once, or null for other
// toggles.
const char* notice_for(Action action, bool on) {
  switch (action) {
    case Action::ghost:
      return on ? "The ghost is on. It races while a B is pinned." : "The ghost is off.";
    case Action::mute:
      return on ? "Muted." : "Sound is on.";
    case Action::juice:
      return on ? "Juice is on." : "Juice is off. The movement is the same.";
    default:
      return nullptr;
  }
}

// The preset key works only while the preset offer shows. The next key starts the tour while that
// is offered, and otherwise works only once the level or the lesson is done.
bool is_available(Action action, const WorkbenchState& state) {
  if (action == Action::preset) {
    return shows_preset_offer(state.session, state.document);
  }
  return action != Action::next || state.offers_tour ||
         (state.tour ? state.tour->stage == Stage::done
                     : state.session.course().finish().has_value());
}

void run_hotkey(WorkbenchState& state, Host& host, Action action) {
  const auto run = [&](const auto& command) { apply_command(state, host, command); };
  switch (action) {
    case Action::restart:
      return run(command::Restart{});
    case Action::preset:
      return run(command::RestartWithLevelPreset{});
    case Action::next:
      if (state.tour) {
        return run(command::NextLesson{});
      }
      return state.offers_tour ? run(command::StartTour{}) : run(command::OpenNextLevel{});
    case Action::pause:
      return run(command::TogglePause{});
    case Action::step_back:
      return run(command::StepBy{-1});
    case Action::step_forward:
      return run(command::StepBy{1});
    case Action::slow:
      return run(command::CycleSpeed{});
    case Action::swap:
      return run(command::SwapSides{});
    case Action::sketch:
      return run(command::ToggleSketch{});
    default:
      return;
  }
}

}  // namespace

void apply_command(WorkbenchState& state, Host& host, const command::PressHotkey& command) {
  if (bool* on = switch_for(command.action, state)) {
    *on = !*on;
    if (const char* notice = notice_for(command.action, *on)) {
      state.notices.add(Tone::done, notice);
    }
  } else if (is_available(command.action, state)) {
    run_hotkey(state, host, command.action);
  }
}

}  // namespace hangtime
