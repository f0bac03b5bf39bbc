// Going on where the last run left off, or where a browser tab was before it was reloaded.
#pragma once

#include "formats/saved_session.hpp"
#include "workbench/host.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// During the tour, this is what the user had before it.
SavedSession session_of(const WorkbenchState& state);

// A file that can't be opened again gets a notice.
void resume_tuning(WorkbenchState& state, const SavedSession& session);
void resume_level(WorkbenchState& state, const SavedSession& session);

// Puts the tuning's file and the level's at the front of the recent ones, and drops any that is
// gone.
void note_recent_files(WorkbenchState& state);

// Saves the session whenever it has changed: in the preferences folder, and for a browser's tab.
class SessionStore {
 public:
  // If `preferences` is empty, nothing is saved there.
  SessionStore(const fs::path& preferences, Warnings& warnings);

  // Returns what the last run saved, if anything.
  [[nodiscard]] const std::optional<SavedSession>& last_run() const { return last_run_; }

  void save_changes(SavedSession session, Browser* browser, Warnings& warnings);

 private:
  fs::path path_;
  std::optional<SavedSession> last_run_;
  SavedSession saved_;
  bool has_failed_ = false;
};

}  // namespace hangtime
