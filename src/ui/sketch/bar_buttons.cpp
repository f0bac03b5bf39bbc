#include "ui/sketch/bar_buttons.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

#include "ui/widgets/control_hints.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {

std::string label_with_key(std::string_view label, const Devices& devices, Action action) {
  const Hint hint = hint_for(devices, action, "");
  return hint.controls.empty() ? std::string(label)
                               : fmt::format("{} ({})", label, hint.controls.front());
}

void BarButtons::make_room(float width) {
  const float gap =
      widgets_.theme.units(std::exchange(starts_group_, false) ? kGroupGap : kSpacing);
  const float right =
      ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - ImGui::GetStyle().WindowPadding.x;
  if (!std::exchange(starts_line_, false) && ImGui::GetItemRectMax().x + gap + width <= right) {
    ImGui::SameLine(0, gap);
  }
}

bool BarButtons::button(const std::string& label, Look look, std::string_view name) {
  make_room(ImGui::CalcTextSize(label.c_str()).x + 2 * ImGui::GetStyle().FramePadding.x);
  const bool is_bright = look == Look::main || look == Look::lit;
  const bool is_disabled = look == Look::disabled;
  const Colour face = is_bright     ? (look == Look::main ? kOrange : kAmber)
                      : is_disabled ? kStoneDark
                                    : kStone;
  const Colour hovered = is_bright ? kGold : is_disabled ? kStoneDark : kStoneLit;
  ImGui::PushStyleColor(ImGuiCol_Text, packed(is_bright ? kInk : is_disabled ? kStoneLit : kCream));
  ImGui::PushStyleColor(ImGuiCol_Button, packed(face));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(hovered));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(hovered));
  const bool clicked = ImGui::Button(label.c_str());
  ImGui::PopStyleColor(4);
  widgets_.controls.name_last_item(name.empty() ? label : name);
  return clicked && !is_disabled;
}

void BarButtons::text(const std::string& text, Colour colour) {
  make_room(ImGui::CalcTextSize(text.c_str()).x);
  ImGui::AlignTextToFramePadding();
  Widgets::text(text, colour);
}

bool BarButtons::icon_button(const Icon& icon, const std::function<void(const IconPlace&)>& draw) {
  const Theme& theme = widgets_.theme;
  const float size = theme.units(kIconButton);
  make_room(size);
  const ImVec2 from = ImGui::GetCursorScreenPos();
  const ImVec2 to{from.x + size, from.y + size};
  const bool clicked = ImGui::InvisibleButton(std::string(icon.name).c_str(), {size, size});
  widgets_.controls.name_last_item(icon.name);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float edge = theme.units(2);
  list.AddRectFilled(from, to,
                     packed(icon.is_lit              ? kAmber
                            : ImGui::IsItemHovered() ? kViolet
                                                     : kStoneDark));
  list.AddRectFilled({from.x + edge, from.y + edge}, {to.x - edge, to.y - edge},
                     packed(icon.is_lit ? kStoneLit : kStoneDark));
  draw({list, {from.x + edge, from.y + edge}, size - 2 * edge});

  const bool has_key = icon.key != SDL_SCANCODE_UNKNOWN && !devices_.is_touch_in_use();
  const std::string key = has_key ? control_name(devices_, icon.key) : "";
  if (has_key) {
    const float height = std::round(ImGui::GetFontSize() * 0.85F);
    const ImVec2 at{to.x - ImGui::CalcTextSize(key.c_str()).x - edge, to.y - height};
    list.AddRectFilled({at.x - edge, at.y}, to, packed(kInk, 0xe0));
    list.AddText({at.x, at.y - theme.units(1)}, packed(icon.is_lit ? kAmber : kMuted), key.c_str());
  }
  if (ImGui::IsItemHovered()) {
    ImGui::BeginTooltip();
    ImGui::TextColored(ImGui::ColorConvertU32ToFloat4(packed(kAmber)), "%s%s",
                       std::string(icon.name).c_str(),
                       has_key ? fmt::format(" ({})", key).c_str() : "");
    ImGui::TextUnformatted(icon.hint.data(), icon.hint.data() + icon.hint.size());
    ImGui::EndTooltip();
  }
  return clicked;
}

}  // namespace hangtime
