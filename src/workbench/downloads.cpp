#include "workbench/downloads.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "export/reach_sheet.hpp"
#include "formats/replay_file.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {

std::string download_name(const WorkbenchState& state) {
  return state.dialogs.download_name.empty() ? state.document.export_path().filename().string()
                                             : state.dialogs.download_name;
}

void download_tuning(WorkbenchState& state, Browser& browser, const std::string& name) {
  browser.download(name, state.document.json(export_tile_size(state.level())));
  state.notices.add(Tone::done, "Downloading " + name);
  state.note_export();
}

std::string reach_sheet_of(const WorkbenchState& state) {
  const Tuning values = state.tuning_to_show().values;
  return reach_sheet(values, sheet_title(state.document.base(), values), state.settings.units);
}

void download_sheet(WorkbenchState& state, Browser& browser) {
  browser.download(kReachSheetName, reach_sheet_of(state));
  state.notices.add(Tone::done, fmt::format("Downloading {}", kReachSheetName));
}

// The replay names its level's file as if the two were in one folder.
void download_replay(WorkbenchState& state, Browser& browser) {
  const Replay replay = replay_of(state.session.play().history(), state.level());
  const std::string name = "replay.json";
  browser.download(name, replay_json(replay.level_file.parent_path() / name, replay));
  state.notices.add(Tone::done, replay.level_file.empty()
                                    ? "Downloading " + name
                                    : fmt::format("Downloading {}. Keep it beside {}.", name,
                                                  replay.level_file.filename().string()));
}

void download_scripts(WorkbenchState& state, Browser& browser, const EngineExport& exported) {
  const std::string name =
      fmt::format("hangtime-{}", kEngineNames[index_of(state.settings.engine)]);
  browser.download_as_zip(name, exported.files);
  state.note_export();
  state.notices.add(Tone::done, fmt::format("Downloading {} as {}.zip",
                                            counted(exported.files.size(), "file"), name));
}

}  // namespace hangtime
