// Saving a tuning, a preset or a replay: where it goes, and when the user is asked first.
#include <fmt/format.h>

#include <string>

#include "formats/level_files.hpp"
#include "formats/replay_file.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/apply.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {
namespace {

std::string_view warning_for(Loss loss) {
  switch (loss) {
    case Loss::outside_edits:
      return "Another program has changed this file since Hangtime last saw it. Those changes "
             "would be lost.";
    case Loss::comments:
      return "This file has comments, which an export leaves out.";
    case Loss::foreign_file:
    case Loss::nothing:
      break;
  }
  return "This file is already there, and was not opened or written since Hangtime started.";
}

void ask_for_file(Dialogs& dialogs, FilePurpose purpose, fs::path near) {
  dialogs.request = {purpose, std::move(near), ++dialogs.last_serial};
  dialogs.question.reset();
}

void stop_asking(Dialogs& dialogs) {
  dialogs.request.reset();
  dialogs.question.reset();
}

void save_now(WorkbenchState& state, FilePurpose purpose, const fs::path& path) {
  std::string message;
  if (purpose == FilePurpose::save) {
    state.document.export_to(path, export_tile_size(state.level()));
    message = "Exported to " + state.document.base().path.string();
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
  if (is_made_from(state.level(), path)) {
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

struct FileHandler {
  WorkbenchState& state;
  Host& host;
  Dialogs& dialogs = state.dialogs;

  void operator()(command::BeginFileTask begin) const {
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
      case FileTask::save_preset:
        return ask_for_file(dialogs, FilePurpose::save_preset,
                            state.resources.presets.own_path("my-feel"));
      case FileTask::save_replay:
        return begin_saving_replay(state);
      case FileTask::to_engine:
        stop_asking(dialogs);
        dialogs.engine = EngineDialog{++dialogs.last_serial};
        return;
    }
  }

  void operator()(const command::OpenFile& open) const { open_any_file(state, host, open.path); }

  void operator()(const command::PickFile& pick) const {
    if (!dialogs.request) {
      return;
    }
    const FilePurpose purpose = dialogs.request->purpose;
    if (purpose == FilePurpose::open) {
      stop_asking(dialogs);
      open_any_file(state, host, pick.path);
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
    if (dialogs.request || dialogs.question) {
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
