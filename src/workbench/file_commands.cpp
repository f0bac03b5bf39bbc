// Saving a tuning, a preset, a replay or a room: where it goes, and when the user is asked first.
#include <fmt/format.h>

#include <string>
#include <utility>

#include "formats/level_files.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/apply.hpp"
#include "workbench/downloads.hpp"
#include "workbench/level_rules.hpp"
#include "workbench/links.hpp"
#include "workbench/resuming.hpp"
#include "workbench/room_saving.hpp"

namespace hangtime {
namespace {

std::string_view warning_for(Loss loss) {
  switch (loss) {
    case Loss::outside_edits:
      return "Another program has changed this file since Hangtime last saw it. Those changes "
             "would be lost.";
    case Loss::comments:
      return "This file has comments, which an export leaves out.";
    case Loss::other_tuning:
      return "This file holds your own tuning, and these numbers came in a link or were pasted.";
    case Loss::foreign_file:
    case Loss::nothing:
      break;
  }
  return "This file is already there, and was not opened or written since Hangtime started.";
}

void stop_asking(Dialogs& dialogs) {
  dialogs.choices.clear();
  dialogs.request.reset();
  dialogs.question.reset();
}

void ask_for_file(Dialogs& dialogs, FilePurpose purpose, fs::path near) {
  stop_asking(dialogs);
  dialogs.request = {purpose, std::move(near), ++dialogs.last_serial};
}

bool saves_the_room(FilePurpose purpose) {
  return purpose == FilePurpose::save_room || purpose == FilePurpose::save_tiled_map;
}

void save_now(WorkbenchState& state, FilePurpose purpose, const fs::path& path) {
  std::string message;
  if (purpose == FilePurpose::save) {
    state.document.export_to(path, export_tile_size(state.level()));
    message = "Exported to " + state.document.base().path.string();
    state.note_export();
  } else if (saves_the_room(purpose)) {
    message = save_room(state, purpose, path);
  } else if (purpose == FilePurpose::save_sheet) {
    write_atomically(path, reach_sheet_of(state));
    message = "Saved the reach sheet as " + full_path(path).string();
  } else if (purpose == FilePurpose::save_preset) {
    state.document.save_as_preset(path.stem().string());
    message = "Saved the preset " + path.stem().string();
  } else {
    write_atomically(path, replay_json(path, state.dialogs.replay));
    state.dialogs.replay_path = full_path(path);
    message = "Saved the replay as " + state.dialogs.replay_path.string();
  }
  state.notices.add(Tone::done, message);
  stop_asking(state.dialogs);
}

// A tuning replaces its own file without a question, unless that would lose something.
void save_or_ask(WorkbenchState& state, FilePurpose purpose, const fs::path& path) {
  if (saves_the_room(purpose)) {
    const std::string warning = warning_on_saving_room(state, purpose, path);
    if (warning.empty()) {
      return save_now(state, purpose, path);
    }
    state.dialogs.question = {purpose, full_path(path), warning};
    return;
  }
  const std::optional<OpenSketch>& sketch = state.sketch_pad.open;
  if (is_made_from(state.level(), path) || (sketch && sketch->file == full_path(path))) {
    throw UserError(fmt::format(
        "{}: the level is made from this file, so it is never written to; choose another name",
        path.string()));
  }
  const Loss loss = state.document.loss_on_export(path);
  if (purpose == FilePurpose::save ? loss == Loss::nothing : !is_file(path)) {
    return save_now(state, purpose, path);
  }
  std::string warning(purpose == FilePurpose::save ? warning_for(loss) : "It is already there.");
  if (const auto kind = level_file_kind(path)) {
    warning = fmt::format("This is {}.", *kind);
  }
  state.dialogs.question = {purpose, purpose == FilePurpose::save_preset ? path : full_path(path),
                            warning};
}

// The replay is captured now, because play goes on while the user types the file name.
void begin_saving_replay(WorkbenchState& state) {
  Dialogs& dialogs = state.dialogs;
  dialogs.replay = replay_of(state.session.play().history(), state.level());
  const fs::path beside =
      dialogs.replay_path.empty() ? state.document.export_path() : dialogs.replay_path;
  ask_for_file(dialogs, FilePurpose::save_replay, beside.parent_path() / "replay.json");
}

void begin_saving_room(WorkbenchState& state, FilePurpose purpose, bool asks_for_name) {
  const fs::path path = suggested_room_path(state, purpose);
  if (asks_for_name || state.sketch_pad.open->file.empty()) {
    ask_for_file(state.dialogs, purpose, path);
  } else {
    save_or_ask(state, purpose, path);
  }
}

// Returns false for a task that is the same in a browser as on the desktop.
bool begin_in_browser(WorkbenchState& state, Browser& browser, FileTask task) {
  if (task == FileTask::save) {
    download_tuning(state, browser, download_name(state));
  } else if (task == FileTask::save_as) {
    ask_for_file(state.dialogs, FilePurpose::download, download_name(state));
  } else if (task == FileTask::save_replay) {
    download_replay(state, browser);
  } else if (task == FileTask::save_sheet) {
    download_sheet(state, browser);
  } else if (task == FileTask::save_room || task == FileTask::save_room_as) {
    download_room(state, browser, FilePurpose::save_room);
  } else if (task == FileTask::save_tiled_map) {
    download_room(state, browser, FilePurpose::save_tiled_map);
  } else if (task == FileTask::paste) {
    browser.ask_for_clipboard();
  } else if (task == FileTask::open) {
    browser.pick_files();
  } else {
    return false;
  }
  return true;
}

void download_as(WorkbenchState& state, Browser& browser, fs::path name) {
  if (name.stem().empty() || name.has_parent_path()) {
    throw UserError("Type a name with no slash. The browser chooses the folder.");
  }
  state.dialogs.download_name = (name.has_extension() ? name : name.concat(".json")).string();
  download_tuning(state, browser, state.dialogs.download_name);
  stop_asking(state.dialogs);
}

struct FileHandler {
  WorkbenchState& state;
  Host& host;
  Dialogs& dialogs = state.dialogs;

  void operator()(command::BeginFileTask begin) const {
    if (host.browser() != nullptr && begin_in_browser(state, *host.browser(), begin.task)) {
      return;
    }
    const Document& document = state.document;
    switch (begin.task) {
      case FileTask::save:
        return save_or_ask(state, FilePurpose::save, document.export_path());
      case FileTask::save_as:
        return ask_for_file(dialogs, FilePurpose::save, document.export_path());
      case FileTask::open:
        return ask_for_file(dialogs, FilePurpose::open, document.export_path());
      case FileTask::copy:
        return copy_with_notice(state, host, document.json(export_tile_size(state.level())),
                                "the tuning as JSON");
      case FileTask::copy_link:
        return copy_link(state, host);
      case FileTask::paste:
        return (*this)(command::OpenText{host.clipboard_text()});
      case FileTask::save_preset:
        return ask_for_file(dialogs, FilePurpose::save_preset,
                            state.resources.presets.own_path("my-feel"));
      case FileTask::save_replay:
        return begin_saving_replay(state);
      case FileTask::save_sheet:
        return ask_for_file(dialogs, FilePurpose::save_sheet,
                            document.export_path().replace_filename(kReachSheetName));
      case FileTask::save_room:
      case FileTask::save_room_as:
        return begin_saving_room(state, FilePurpose::save_room, begin.task != FileTask::save_room);
      case FileTask::save_tiled_map:
        return begin_saving_room(state, FilePurpose::save_tiled_map, true);
      case FileTask::to_engine:
        stop_asking(dialogs);
        dialogs.engine = EngineDialog{++dialogs.last_serial};
        return;
    }
  }

  void operator()(const command::OpenFile& open) const { open_any_file(state, host, open.path); }

  void operator()(const command::OpenFiles& open) const {
    dialogs.choices.clear();
    open_dropped(state, host, open.paths);
  }

  void operator()(const command::OpenText& open) const {
    open_pasted(state, host, open.text);
    if (dialogs.request && dialogs.request->purpose == FilePurpose::open) {
      stop_asking(dialogs);
    }
  }

  void operator()(const command::ResumeTab& resume) const {
    const SavedSession session = parse_session(resume.text, "This tab's state");
    resume_tuning(state, session);
    resume_level(state, session);
  }

  void operator()(const command::PickFile& pick) const {
    if (!std::exchange(dialogs.choices, {}).empty()) {
      return open_any_file(state, host, pick.path);
    }
    if (!dialogs.request) {
      return;
    }
    const FilePurpose purpose = dialogs.request->purpose;
    if (purpose == FilePurpose::open) {
      stop_asking(dialogs);
      open_any_file(state, host, pick.path);
    } else if (purpose == FilePurpose::download) {
      download_as(state, *host.browser(), pick.path);
    } else if (purpose == FilePurpose::save_preset) {
      save_or_ask(state, purpose, state.resources.presets.own_path(pick.path.string()));
    } else {
      save_or_ask(state, purpose, pick.path);
    }
  }

  void operator()(command::ConfirmReplace /*command*/) const {
    if (const auto question = dialogs.question) {
      save_now(state, question->purpose, question->path);
    }
  }

  void operator()(command::ChooseAnotherName /*command*/) const {
    if (dialogs.question) {
      ask_for_file(dialogs, dialogs.question->purpose, dialogs.question->path);
    }
  }

  void operator()(command::CloseDialog /*command*/) const {
    if (!dialogs.choices.empty()) {
      dialogs.choices.clear();
    } else if (dialogs.request || dialogs.question) {
      stop_asking(dialogs);
    } else if (dialogs.engine && dialogs.engine->question) {
      dialogs.engine->question.reset();
    } else {
      dialogs.engine.reset();
    }
  }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& host, const command::FileCommand& command) {
  std::visit(FileHandler{state, host}, command);
}

}  // namespace hangtime
