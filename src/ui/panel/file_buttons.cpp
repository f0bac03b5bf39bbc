#include "ui/panel/file_buttons.hpp"

#include <fmt/format.h>

#include "workbench/level_rules.hpp"

namespace hangtime {

std::optional<FileTask> draw_file_buttons(Widgets& widgets, const Document& document,
                                          const Level& level) {
  std::optional<FileTask> task;
  if (widgets.button("Export to GameMaker, Godot or Unity...", -1)) {
    task = FileTask::to_engine;
  }
  if (widgets.main_button("Export JSON", widgets.theme.units(116))) {
    task = FileTask::save;
  }
  const auto add = [&](const char* label, float width, FileTask meaning) {
    ImGui::SameLine();
    task = widgets.button(label, width) ? meaning : task;
  };
  add("Export as...", widgets.theme.units(98), FileTask::save_as);
  add("Open...", widgets.theme.units(68), FileTask::open);
  add("Copy", -1, FileTask::copy);
  const double tile = export_tile_size(level).value_or(document.values().tile_size);
  widgets.caption(fmt::format("Ctrl+S exports to {}{}", document.export_path().string(),
                              tile == document.values().tile_size
                                  ? ""
                                  : fmt::format(", scaled to this level's {} px tiles", tile)));
  return task;
}

}  // namespace hangtime
