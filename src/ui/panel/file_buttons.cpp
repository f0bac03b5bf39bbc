#include "ui/panel/file_buttons.hpp"

#include <fmt/format.h>

#include "workbench/level_rules.hpp"

namespace hangtime {

std::optional<FileTask> draw_file_buttons(Widgets& widgets, const Document& document,
                                          const Level& level, std::string_view destination) {
  std::optional<FileTask> task;
  const auto add = [&](const char* label, float width, FileTask meaning) {
    ImGui::SameLine();
    task = widgets.button(label, width) ? meaning : task;
  };
  // In a narrow panel, or beside its scroll bar, every button gives up the same share.
  const float share = ImGui::GetContentRegionAvail().x / widgets.theme.units(352);
  const auto units = [&](float count) { return widgets.theme.units(count * share); };
  if (widgets.button("Export to GameMaker, Godot, Unity...", units(268))) {
    task = FileTask::to_engine;
  }
  add("Copy link", -1, FileTask::copy_link);
  if (widgets.main_button("Export JSON", units(116))) {
    task = FileTask::save;
  }
  add("Export as...", units(98), FileTask::save_as);
  add("Open...", units(68), FileTask::open);
  add("Copy", -1, FileTask::copy);
  const double tile = export_tile_size(level).value_or(document.values().tile_size);
  widgets.caption(fmt::format("Ctrl+S {}{}", destination,
                              tile == document.values().tile_size
                                  ? ""
                                  : fmt::format(", scaled to this level's {} px tiles", tile)));
  return task;
}

}  // namespace hangtime
