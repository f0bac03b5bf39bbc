#include "ui/panel/preset_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <iterator>
#include <utility>

#include "ui/panel/adopt_page.hpp"

namespace hangtime {

const Preset* PresetPicker::current() const {
  const auto found = std::ranges::find(presets_, document_.base().title, &Preset::name);
  return found != presets_.end() && document_.base().path.empty() ? &*found : nullptr;
}

bool PresetPicker::draw() {
  if (std::exchange(title_, document_.base().title) != title_) {
    presets_ = library_.list();
  }
  const bool edited = shown_.values != shown_.base;
  const std::string title = document_.base().title + (edited ? " (edited)" : "");
  bool adopts = false;
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::BeginCombo("##preset", title.c_str(), ImGuiComboFlags_HeightLarge)) {
    if (ImGui::IsWindowAppearing()) {
      presets_ = library_.list();
    }
    adopts = draw_list();
    ImGui::EndCombo();
  }
  widgets_.controls.name_last_item("Preset");
  const PadResponse touch = widgets_.pad.last_item(true);
  if (touch.accept || touch.nudge != 0) {
    step_through(touch.nudge < 0 ? -1 : 1);
  }
  const Preset* preset = current();
  if (preset != nullptr && !preset->notes.empty() && (touch.focused || ImGui::IsItemHovered())) {
    widgets_.explain(this, preset->notes, "Choose a preset to start from.");
  }
  if (!document_.waiting_drafts().empty()) {
    draw_draft_offer();
  }
  return adopts;
}

bool PresetPicker::draw_list() {
  const bool adopts = Widgets::choice(kAdoptTitle, false, kAmber);
  widgets_.controls.name_last_item(kAdoptTitle);
  ImGui::Separator();
  const Preset* hovered = nullptr;
  for (const Preset& preset : presets_) {
    ImGui::PushID(&preset);
    if (Widgets::choice(preset.name, &preset == current(), preset.own ? kTeal : kCream)) {
      commands_.issue(command::OpenPreset{preset.name});
    }
    widgets_.controls.name_last_item(preset.name);
    hovered = ImGui::IsItemHovered() ? &preset : hovered;
    ImGui::PopID();
  }
  if (hovered != nullptr) {
    widgets_.explain(this, hovered->notes, hovered->own ? "Saved by you." : "");
  }
  return adopts;
}

void PresetPicker::step_through(int direction) {
  const auto count = std::ssize(presets_);
  if (count > 0) {
    const Preset* preset = current();
    const auto index =
        preset == nullptr ? 0 : (preset - presets_.data() + direction + count) % count;
    commands_.issue(command::OpenPreset{presets_[static_cast<std::size_t>(index)].name});
  }
}

void PresetPicker::draw_draft_offer() {
  if (const auto restores =
          ask_about_drafts(widgets_, "Unexported changes", document_.waiting_drafts())) {
    commands_.issue(*restores ? Command(command::RestoreDraft{}) : command::DiscardDraft{});
  }
}

std::optional<bool> ask_about_drafts(Widgets& widgets, std::string_view what,
                                     std::span<const fs::path> drafts) {
  const std::string older = drafts.size() > 1 ? fmt::format(" (+{} older)", drafts.size() - 1) : "";
  Widgets::text(fmt::format("{}\n{}{}", what, draft_date(drafts.back()), older), kGold,
                widgets.theme.small);
  const float width = widgets.theme.units(72);
  ImGui::SameLine(ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x - 2 * width -
                  ImGui::GetStyle().ItemSpacing.x);
  const bool restore = widgets.button("Restore", width);
  ImGui::SameLine();
  if (widgets.button("Discard", width)) {
    return false;
  }
  return restore ? std::optional(true) : std::nullopt;
}

}  // namespace hangtime
