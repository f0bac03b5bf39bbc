#include "ui/panel/level_list.hpp"

#include <fmt/format.h>

#include "ui/overlays/run_hud.hpp"
#include "ui/panel/preset_picker.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "workbench/level_rules.hpp"

namespace hangtime {

void LevelList::draw_own_levels() {
  ImGui::AlignTextToFramePadding();
  Widgets::text("Your levels", kMuted);
  ImGui::SameLine(widgets_.theme.units(130));
  if (widgets_.button("New room", widgets_.theme.units(104))) {
    commands_.issue(command::NewSketch{});
  }
  ImGui::SameLine();
  if (widgets_.button("Open...", -1)) {
    commands_.issue(command::BeginFileTask{FileTask::open});
  }
  const LevelInfo& current = session_.play().level().info;
  for (const fs::path& path : recent_.levels) {
    const std::string name = printable_path(path.filename());
    const bool is_current = &path == &recent_.levels.front() && current.name.empty() &&
                            current.path.filename() == path.filename();
    ImGui::PushID(&path);
    const bool clicked = Widgets::choice(name, is_current, is_current ? kAmber : kCream);
    ImGui::PopID();
    widgets_.controls.name_last_item(name);
    const PadResponse touch = widgets_.pad.last_item();
    if (widgets_.is_pointed_at(touch)) {
      widgets_.explain(&path, path.string(), "");
    }
    if (clicked || touch.accept) {
      commands_.issue(command::OpenFile{path});
    }
  }
  if (recent_.levels.empty()) {
    widgets_.caption(
        "Open a level from Tiled, LDtk, Godot or GameMaker, or drop one on the window.");
  }
}

void LevelList::draw_sketch_offer() {
  const std::vector<fs::path>& drafts = sketch_pad_.drafts.waiting();
  if (drafts.empty()) {
    return;
  }
  ImGui::PushID("Sketch");
  if (const auto restores = ask_about_drafts(widgets_, "Unsaved sketch", drafts)) {
    commands_.issue(*restores ? Command(command::RestoreSketch{}) : command::DiscardSketch{});
  }
  ImGui::PopID();
}

void LevelList::draw() {
  draw_own_levels();
  ImGui::Separator();
  for (const Entry& entry : catalogue_.campaign) {
    if (draw_entry(entry, entry.info.name == session_.play().level().info.name)) {
      commands_.issue(command::OpenBuiltInLevel{entry.info.name});
    }
  }
  ImGui::Spacing();
  if (widgets_.button("Restart")) {
    commands_.issue(command::Restart{});
  }
  if (const std::string_view preset = offered_preset(session_.play().level(), document_);
      !preset.empty()) {
    ImGui::SameLine();
    if (widgets_.button(fmt::format("Restart with {}###offer", preset).c_str(), -1)) {
      commands_.issue(command::RestartWithLevelPreset{});
    }
  }
  widgets_.caption("A best time belongs to the numbers that it was set with.");
  ImGui::Separator();
  widgets_.caption("Examples from Tiled and LDtk:");
  for (const fs::path& example : catalogue_.examples) {
    if (widgets_.button(example.filename().string().c_str())) {
      commands_.issue(command::OpenBuiltInLevel{example.stem().string()});
    }
    ImGui::SameLine();
  }
  ImGui::NewLine();
}

std::string LevelList::record_of(const Entry& entry) const {
  const Course& course = session_.course();
  const auto own = course.best_in(entry.room_fingerprint);
  const auto best = own ? own : course.records().best_with_any_tuning(entry.room_fingerprint);
  if (!best) {
    return fmt::format("Not finished yet, {} berries", entry.berry_count);
  }
  return fmt::format("Best {}{}, {} of {} berries", run_time(best->steps),
                     own ? "" : " with other numbers", best->berries, entry.berry_count);
}

// Draws a level's card, which is one large button. Returns true if it was pressed.
bool LevelList::draw_entry(const Entry& entry, bool current) {
  const Theme& theme = widgets_.theme;
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const ImVec2 size{ImGui::GetContentRegionAvail().x, theme.units(70)};
  ImGui::PushID(&entry);
  const bool clicked = ImGui::InvisibleButton("##level", size);
  ImGui::PopID();
  widgets_.controls.name_last_item(entry.info.title);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(at, {at.x + size.x, at.y + size.y},
                     packed(ImGui::IsItemHovered() ? kStone : kStoneDark));
  if (current) {
    list.AddRectFilled(at, {at.x + theme.units(3), at.y + size.y}, packed(kAmber));
  }
  const auto write = [&](const std::string& text, float x, float y, Colour colour) {
    list.AddText({at.x + x, at.y + theme.units(y)}, packed(colour), text.c_str());
  };
  const float left = theme.units(12);
  write(entry.info.title, left, 7, current ? kAmber : kCream);
  push_font(theme.small);
  const std::string made_for = entry.info.preset.empty() ? "" : "for " + entry.info.preset;
  write(made_for, size.x - left - ImGui::CalcTextSize(made_for.c_str()).x, 9, kMuted);
  write(entry.info.about, left, 29, kMuted);
  write(record_of(entry), left, 47,
        session_.course().best_in(entry.room_fingerprint) ? kTeal : kViolet);
  ImGui::PopFont();
  return widgets_.pad.last_item().accept || clicked;
}

}  // namespace hangtime
