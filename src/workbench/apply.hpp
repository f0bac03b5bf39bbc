// The functions that carry out commands. Only the workbench's own files include this header.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "workbench/commands.hpp"
#include "workbench/host.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// Each overload throws UserError if the command fails.
void apply_command(WorkbenchState& state, Host& host, const command::TuningCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::LevelCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::PlayCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::FileCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::ExportCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::SettingsCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::TourCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::SketchCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::CharacterCommand& command);
void apply_command(WorkbenchState& state, Host& host, const command::PressHotkey& command);

// Brings back the user's own tuning and level, if the tour is on.
void leave_tour(WorkbenchState& state);

// Opens a tuning, level, replay or bindings file. The file is read in full before any state is
// replaced, so a bad file changes nothing.
void open_any_file(WorkbenchState& state, Host& host, const fs::path& path);

// Either path may be empty, and that file is then looked for.
void open_character(WorkbenchState& state, const fs::path& picture, const fs::path& description);

// Opens the level and the tuning among several files and folders, or asks which one to open.
void open_dropped(WorkbenchState& state, Host& host, const std::vector<fs::path>& paths);
// Opens a link, or JSON that is a tuning, a replay or bindings.
void open_pasted(WorkbenchState& state, Host& host, std::string_view text);

// Brings an open EngineDialog up to date with the tuning and the settings.
void refresh_engine_dialog(WorkbenchState& state);

// Copies `text` to the clipboard and shows the notice "Copied <what>."
inline void copy_with_notice(WorkbenchState& state, Host& host, const std::string& text,
                             std::string_view what) {
  host.copy_to_clipboard(text);
  state.notices.add(Tone::done, "Copied " + std::string(what) + ".");
}

}  // namespace hangtime
