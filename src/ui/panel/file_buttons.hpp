// The buttons at the foot of the panel that export, open and copy.
#pragma once

#include <optional>
#include <string_view>

#include "levels/level.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// Returns the task whose button was pressed.
// `destination` ends the caption, as in "exports to tuning.json".
std::optional<FileTask> draw_file_buttons(Widgets& widgets, const Document& document,
                                          const Level& level, std::string_view destination);

}  // namespace hangtime
