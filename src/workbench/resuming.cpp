#include "workbench/resuming.hpp"

#include <utility>

#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/links.hpp"

namespace hangtime {
namespace {

// A pipe, as in --level <(...), can't be read again.
bool can_be_reopened(const fs::path& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent);
}

fs::path own_file_of(const Level& level) {
  return level.info.name.empty() && !level.info.path.empty() ? full_path(level.info.path) : "";
}

}  // namespace

SavedSession session_of(const WorkbenchState& state) {
  const Document& document = state.tour ? state.tour->own_document : state.document;
  const Level& level = state.tour ? *state.tour->own_level : state.level();
  SavedSession session{link_to(document, level), document.sides_with_edits(), {}, state.recent};
  if (const fs::path file = own_file_of(level); can_be_reopened(file)) {
    session.level_file = file;
    session.open.room = session.open.room_title = "";
  }
  return session;
}

void resume_tuning(WorkbenchState& state, const SavedSession& session) {
  Warnings warnings;
  warn_on_error(warnings,
                [&] { state.document.resume(session.open.tunings, session.has_edits, warnings); });
  state.notices.warn(warnings);
}

void resume_level(WorkbenchState& state, const SavedSession& session) {
  const LevelLibrary& levels = state.resources.levels;
  const fs::path& file = session.level_file;
  Warnings failure;
  warn_on_error(failure, [&] {
    if (!file.empty()) {
      state.session.open(levels.open_text(file, read_level_text(file)), state.document.values());
      state.resumed_level = file;
    } else if (auto level = level_in(session.open, levels)) {
      state.session.open(std::move(*level), state.document.values());
    }
  });
  if (!failure.empty()) {
    state.notices.add(Tone::warning, "Your last level was not reopened: " + failure.front());
  }
}

void note_recent_files(WorkbenchState& state) {
  const auto note = [](std::vector<fs::path>& list, const fs::path& path) {
    if (can_be_reopened(path)) {
      note_recent(list, path);
    }
    std::erase_if(list, [](const fs::path& old) { return !can_be_reopened(old); });
  };
  note(state.recent.tunings, state.document.base().path);
  note(state.recent.levels, own_file_of(state.level()));
}

SessionStore::SessionStore(const fs::path& preferences, Warnings& warnings)
    : path_(preference_path(preferences, "session.json")) {
  if (is_file(path_)) {
    warn_on_error(warnings, [&] {
      last_run_ = parse_session(read_text(path_, kMostJsonBytes), path_.string());
    });
  }
}

// Every edit changes the session, so a folder that can't be written is reported only once.
void SessionStore::save_changes(SavedSession session, Browser* browser, Warnings& warnings) {
  if (session == saved_) {
    return;
  }
  saved_ = std::move(session);
  if (browser != nullptr) {
    browser->keep_for_reload(session_json(saved_));
  }
  if (path_.empty()) {
    return;
  }
  Warnings failure;
  warn_on_error(failure, [&] { save_session(path_, saved_, warnings); });
  if (!std::exchange(has_failed_, !failure.empty()) && has_failed_) {
    warnings.push_back(failure.front());
  }
}

}  // namespace hangtime
