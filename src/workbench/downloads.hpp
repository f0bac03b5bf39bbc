// Exports in a browser, where each is a download and none can replace a file.
#pragma once

#include <string>

#include "workbench/browser.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// Returns the name that the user last chose, or else the opened file's, or else tuning.json.
std::string download_name(const WorkbenchState& state);

// The edits still count as unexported afterwards, because a page can't know that a download was
// kept.
void download_tuning(WorkbenchState& state, Browser& browser, const std::string& name);
void download_replay(WorkbenchState& state, Browser& browser);
void download_scripts(WorkbenchState& state, Browser& browser, const EngineExport& exported);

constexpr const char* kReachSheetName = "reach.svg";
std::string reach_sheet_of(const WorkbenchState& state);
void download_sheet(WorkbenchState& state, Browser& browser);

}  // namespace hangtime
