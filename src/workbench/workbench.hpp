// The application without its window: it owns the state, and changes it once a frame.
//
//   workbench.commands().issue(command::SetParameter{find_parameter("grav"), 0.5});
//   workbench.update({.now = now, .ticks = 1});
//   draw(workbench.state());
#pragma once

#include <cstdint>
#include <optional>

#include "workbench/commands.hpp"
#include "workbench/host.hpp"
#include "workbench/live_reload.hpp"
#include "workbench/resuming.hpp"
#include "workbench/settings_store.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// The workbench's starting data, already read and validated.
struct WorkbenchSetup {
  Resources resources;
  OpenedTuning opened;
  Tuning values;  // `opened` with the command line's overrides applied
  Level level;
  Warnings warnings{};             // to show at the start
  std::optional<Replay> replay{};  // a replay to watch in `level`
  bool resumes_tuning = false;     // opens the last run's tunings, in place of `opened`
  bool resumes_level = false;      // opens the level last played, in place of `level`
  bool may_offer_tour = false;
  fs::path preferences{};  // the preferences folder, or empty to save nothing
};

struct FrameInfo {
  double now = 0;  // seconds, from any origin
  int ticks = 0;   // sixtieths of a second since the last frame; at full speed each is a step
  int scrub = 0;   // −1 or 1 while a key that steps back or forward is held
  // True while a drag may still be changing a value, so that the whole drag becomes one undo entry.
  bool is_adjusting = false;
};

class Workbench {
 public:
  // `host` must outlive the workbench.
  Workbench(WorkbenchSetup setup, Host& host);

  [[nodiscard]] const WorkbenchState& state() const { return state_; }
  CommandQueue& commands() { return commands_; }

  // Applies the waiting commands, runs the steps that are due, and brings the previews up to date.
  void update(const FrameInfo& frame);
  // Call this before quitting, or when a browser may close the page without warning. It applies the
  // last commands, and saves settings and unexported edits. Throws UserError if the edits can't be
  // saved.
  void close();

 private:
  void apply_commands();
  void scrub(int direction);
  void step();
  void sync_with_disk(const FrameInfo& frame);
  void resume(const WorkbenchSetup& setup);
  void save_preferences();
  void update_views();

  Host& host_;
  SettingsStore settings_store_;
  SessionStore session_store_;
  WorkbenchState state_;
  CommandQueue commands_;
  LiveReload live_reload_;
  int scrub_ticks_ = 0;                      // how long a step key has been held
  std::uint64_t ghost_question_number_ = 0;  // the route question at the last update
  double next_keep_at_ = 0;
  double next_poll_at_ = 0;
};

}  // namespace hangtime
