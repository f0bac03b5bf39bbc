// The export to an engine: its preview, and writing it without losing the user's edits.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <utility>
#include <vector>

#include "base/text.hpp"
#include "workbench/apply.hpp"
#include "workbench/downloads.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {
namespace {

fs::path engine_folder(const Settings& settings, const Document& document) {
  const std::size_t engine = index_of(settings.engine);
  const std::string& chosen = settings.engine_folders[engine];
  return chosen.empty() ? document.export_path().parent_path() /
                              fmt::format("hangtime-{}", kEngineNames[engine])
                        : fs::path(chosen);
}

// Writes the export, or asks first if that would replace edited files other than the `approved`
// ones. The folder is checked on every call, because the user may have edited more files while the
// question was showing.
void export_or_ask(WorkbenchState& state, EngineDialog& dialog,
                   const std::vector<std::string>& approved) {
  const EditedFiles edited = edited_files(dialog.exported, dialog.folder, state.resources.guard);
  if (!edited.conflicting.empty() && edited.conflicting != approved) {
    dialog.question = edited;
    return;
  }
  const std::size_t count = write_export(dialog.exported, dialog.folder, edited.current).size();
  state.note_export();
  const std::string kept = fmt::format(" Kept your edits to {}.", fmt::join(edited.current, ", "));
  state.notices.add(Tone::done,
                    fmt::format("Exported {} to {}.{}", counted(count, "file"),
                                dialog.folder.string(), edited.current.empty() ? "" : kept));
}

struct ExportHandler {
  WorkbenchState& state;
  Host& host;
  EngineDialog& dialog;

  void operator()(const command::SetExportFolder& set) const {
    state.settings.engine_folders[index_of(state.settings.engine)] = full_path(set.folder).string();
  }

  void operator()(command::ExportToEngine /*command*/) const {
    if (dialog.exported.files.empty()) {
      return;
    }
    if (Browser* browser = host.browser()) {
      return download_scripts(state, *browser, dialog.exported);
    }
    export_or_ask(state, dialog, {});
  }

  void operator()(command::ReplaceEditedFiles /*command*/) const {
    if (const auto question = std::exchange(dialog.question, std::nullopt)) {
      export_or_ask(state, dialog, question->conflicting);
    }
  }

  void operator()(command::CopyExportedFile copy) const {
    if (copy.index < dialog.exported.files.size()) {
      const ExportedFile& file = dialog.exported.files[copy.index];
      copy_with_notice(state, host, file.text, file.name.string());
    }
  }

  void operator()(command::CopyPasteBack /*command*/) const {
    if (!dialog.numbers.code.empty()) {
      copy_with_notice(state, host, dialog.numbers.code, "the numbers");
    }
  }
};

}  // namespace

// The tuning can change while the dialog is open, by undo or by a reload.
void refresh_engine_dialog(WorkbenchState& state) {
  if (!state.dialogs.engine) {
    return;
  }
  EngineDialog& dialog = *state.dialogs.engine;
  dialog.folder = engine_folder(state.settings, state.document);
  const ExportRequest request{
      state.settings.engine, state.document.file(), state.document.base().title,
      export_tile_size(state.level()),
      state.settings.units.unity_scale(state.tuning_to_show().values.tile_size)};
  const Stepping stepping = state.settings.stepping.at(index_of(request.engine));
  if (dialog.request == request && dialog.stepping == stepping) {
    return;
  }
  dialog.request = request;
  dialog.stepping = stepping;
  dialog.question.reset();
  try {
    dialog.exported = export_for_engine(request, state.resources.shipped.export_templates());
    dialog.numbers = paste_back(request, stepping);
  } catch (const UserError& error) {
    dialog.exported = {};
    dialog.numbers = {};
    dialog.refusal = error.what();
  }
}

// An earlier command in the same update may have changed the tuning, so the dialog is refreshed
// first.
void apply_command(WorkbenchState& state, Host& host, const command::ExportCommand& command) {
  refresh_engine_dialog(state);
  if (state.dialogs.engine) {
    std::visit(ExportHandler{state, host, *state.dialogs.engine}, command);
  }
}

}  // namespace hangtime
