#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <limits>
#include <utility>

#include "base/text.hpp"
#include "formats/units.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {

void Widgets::begin_frame(const Theme& look, const MenuButtons& buttons, double now) {
  theme = look;
  entry.small_font = theme.small;
  pad.begin_frame(buttons, now);
  controls.begin_frame();
}

void Widgets::text(std::string_view text, Colour colour, ImFont* font) {
  if (font != nullptr) {
    push_font(font);
  }
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::PushTextWrapPos(0);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopTextWrapPos();
  ImGui::PopStyleColor();
  if (font != nullptr) {
    ImGui::PopFont();
  }
}

void Widgets::caption(std::string_view text) const {
  Widgets::text(text, kMuted, theme.small);
}

bool Widgets::button(const char* label, float width) {
  const bool clicked = ImGui::Button(label, {width < 0 ? -FLT_MIN : width, 0});
  controls.name_last_item(label);
  return pad.last_item().accept || clicked;
}

bool Widgets::main_button(const char* label, float width) {
  ImGui::PushStyleColor(ImGuiCol_Text, packed(kInk));
  ImGui::PushStyleColor(ImGuiCol_Button, packed(kOrange));
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, packed(kAmber));
  ImGui::PushStyleColor(ImGuiCol_ButtonActive, packed(kGold));
  const bool pressed = button(label, width);
  ImGui::PopStyleColor(4);
  return pressed;
}

std::size_t Widgets::tabs(std::span<const char* const> labels, std::size_t chosen) {
  const std::size_t count = labels.size();
  float spare = ImGui::GetContentRegionAvail().x;
  for (const char* label : labels) {
    spare -= ImGui::CalcTextSize(label).x;
  }
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  std::size_t next = chosen;
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < count; ++index) {
    const bool lit = index == chosen;
    const float width =
        std::floor(ImGui::CalcTextSize(labels[index]).x + spare / static_cast<float>(count));
    ImGui::PushStyleColor(ImGuiCol_Button, packed(lit ? kStoneDark : kDeep));
    ImGui::PushStyleColor(ImGuiCol_Text, packed(lit ? kAmber : kMuted));
    next = ImGui::Button(labels[index], {width, theme.units(25)}) ? index : next;
    controls.name_last_item(labels[index]);
    ImGui::PopStyleColor(2);
    const ImVec2 corner = ImGui::GetItemRectMax();
    ImGui::GetWindowDrawList()->AddRectFilled({corner.x - width, corner.y - theme.units(2)}, corner,
                                              packed(lit ? kAmber : kStone));
    ImGui::SameLine(0, 0);
  }
  ImGui::EndGroup();
  ImGui::PopStyleVar();
  const PadResponse touch = pad.last_item(true);
  if (count > 0 && (touch.accept || touch.nudge != 0)) {
    next = (chosen + (touch.nudge < 0 ? count - 1 : 1)) % count;
  }
  return next;
}

void Widgets::checkbox(const char* label, bool& on) {
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 1);  // an empty box needs a border to show
  ImGui::Checkbox(label, &on);
  ImGui::PopStyleVar();
}

bool Widgets::toggle(const char* label, bool on) {
  bool clicked_to = on;
  checkbox(label, clicked_to);
  controls.name_last_item(label);
  return (clicked_to != on) != pad.last_item().accept;
}

bool Widgets::fold(std::string_view name, std::string_view text, bool is_open, Colour colour) {
  ImGui::SetNextItemOpen(is_open);
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  bool open = ImGui::CollapsingHeader(fmt::format("{}###{}", text, name).c_str());
  ImGui::PopStyleColor();
  controls.name_last_item(name);
  if (const PadResponse touch = pad.last_item(true); touch.accept || touch.nudge != 0) {
    open = touch.accept ? !open : touch.nudge > 0;
  }
  return open != is_open;
}

std::size_t Widgets::drop_down(const char* name, std::span<const char* const> labels,
                               std::size_t chosen) {
  std::size_t next = chosen;
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (ImGui::BeginCombo(fmt::format("##{}", name).c_str(), labels[chosen])) {
    for (std::size_t index = 0; index < labels.size(); ++index) {
      next = ImGui::Selectable(labels[index], index == chosen) ? index : next;
      controls.name_last_item(labels[index]);
    }
    ImGui::EndCombo();
  }
  controls.name_last_item(name);
  if (const PadResponse touch = pad.last_item(true); touch.accept || touch.nudge != 0) {
    next = (chosen + (touch.nudge < 0 ? labels.size() - 1 : 1)) % labels.size();
  }
  return next;
}

bool Widgets::percent_slider(const char* label, double& share, double most) {
  const double before = share;
  ImGui::PushID(label);
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  text(label);
  ImGui::SameLine(theme.units(kLabelWidth + 6));
  const bool dragged =
      slider(share, {0, most}, std::nullopt, ImGui::GetContentRegionAvail().x - theme.units(52));
  controls.name_last_item(label);
  ImGui::SameLine();
  text(fmt::format("{:.0f}%", share * 100));
  ImGui::EndGroup();
  ImGui::PopID();
  if (const int nudge = pad.last_item(true).nudge; dragged || nudge != 0) {
    share = std::clamp(std::round(share * 100 + 5 * nudge) / 100, 0.0, most);
  }
  return share != before;
}

void Widgets::pixels_row(const char* label, double pixels,
                         const std::function<void(double)>& change) {
  constexpr Range kLimits = kPixelsPerUnitLimits;
  ImGui::BeginGroup();
  ImGui::AlignTextToFramePadding();
  text(label);
  ImGui::SameLine(theme.units(136));
  entry.field("##pixels", field_text(pixels, {}), theme.units(78), [=](std::string_view typed) {
    const double number = parse_number(typed).value_or(0);
    if (number < kLimits.min || number > kLimits.max) {
      throw UserError(fmt::format("{}: expected a number from {} to {}, found {}", label,
                                  kLimits.min, kLimits.max, excerpt(typed)));
    }
    change(number);
  });
  controls.name_last_item(label);
  ImGui::EndGroup();
  if (const int nudge = pad.last_item(true).nudge; nudge != 0) {
    change(std::clamp(std::round(pixels) + nudge, 1.0, kLimits.max));
  }
}

float Widgets::slider_x(double value, Range range, float left, float width) {
  const float inset = 2 + ImGui::GetStyle().GrabMinSize / 2;  // as ImGui places its grab
  const double share = std::clamp((value - range.min) / (range.max - range.min), 0.0, 1.0);
  return std::round(left + inset + static_cast<float>(share) * (width - 2 * inset));
}

bool Widgets::slider(double& value, Range range, std::optional<double> base, float width) const {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const auto x_of = [&](double position) { return slider_x(position, range, at.x, width); };
  const float middle = std::round(at.y + ImGui::GetFrameHeight() / 2);
  const auto bar = [&](float from, float to, float half_height, Colour colour) {
    ImGui::GetWindowDrawList()->AddRectFilled({from, middle - theme.units(half_height)},
                                              {to, middle + theme.units(half_height)},
                                              packed(colour));
  };
  bar(at.x + 2, at.x + width - 2, 3, kInk);
  bar(at.x + 2, x_of(value), 3, value == base.value_or(value) ? kViolet : kOrange);
  if (base) {
    bar(x_of(*base) - 1, x_of(*base) + 1, 6, kMuted);
  }
  for (const ImGuiCol frame : {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}) {
    ImGui::PushStyleColor(frame, 0U);
  }
  ImGui::SetNextItemWidth(width);
  const bool dragged =
      ImGui::SliderScalar("##slider", ImGuiDataType_Double, &value, &range.min, &range.max, "",
                          ImGuiSliderFlags_NoInput | ImGuiSliderFlags_NoRoundToFormat);
  ImGui::PopStyleColor(3);
  return dragged;
}

// The label is drawn separately, because ImGui would cut a file name at "##".
bool Widgets::choice(std::string_view label, bool selected, Colour colour) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::Selectable("##choice", selected);
  ImGui::GetWindowDrawList()->AddText(at, packed(colour), label.data(),
                                      label.data() + label.size());
  return clicked;
}

void Widgets::point_at_last_item() {
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  if (!ImGui::IsItemVisible()) {
    return;
  }
  const auto pulse = static_cast<float>(std::abs(std::sin(3 * ImGui::GetTime())));
  const float gap = theme.units(2);
  const ImVec2 tip{from.x - theme.units(3) - theme.units(5 * pulse),
                   std::round((from.y + to.y) / 2)};
  const float size = theme.units(11);
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRect({from.x - gap, from.y - gap}, {to.x + gap, to.y + gap}, packed(kLime), 0, 0, gap);
  list.AddTriangleFilled(tip, {tip.x - 1.5F * size, tip.y + size},
                         {tip.x - 1.5F * size, tip.y - size}, packed(kLime));
  controls.add({"Tour's pointer", from, to});
}

bool Widgets::is_pointed_at(const PadResponse& touch) const {
  return pad.active() ? touch.focused && touch.nudge == 0
                      : ImGui::IsItemHovered() && !ImGui::IsAnyItemActive();
}

bool Widgets::is_adjusting() const {
  return ImGui::IsAnyMouseDown() || pad.is_nudging();
}

void Widgets::explain(const void* key, std::string_view help, std::string_view detail) {
  const int frame = ImGui::GetFrameCount();
  const bool continued = std::exchange(explained_frame_, frame) >= frame - 1;
  if (std::exchange(explained_, key) != key || !continued) {
    explained_since_ = ImGui::GetTime();
  }
  // After a drag the user is looking at the room, so help waits until the pointer comes back.
  if (ImGui::IsItemDeactivated()) {
    explained_since_ = std::numeric_limits<double>::infinity();
  }
  constexpr double kPause = 0.45;  // seconds
  if (ImGui::GetTime() - explained_since_ < kPause) {
    return;
  }
  const float gap = theme.units(6);
  const float row = ImGui::GetItemRectMin().y;
  const bool ends_at_row = row > room_size.y * 0.6F;
  const float y = ends_at_row ? std::min(ImGui::GetItemRectMax().y, room_size.y - gap) : row;
  ImGui::SetNextWindowPos({room_size.x - gap, y}, ImGuiCond_Always, {1, ends_at_row ? 1.0F : 0.0F});
  ImGui::SetNextWindowSize({std::min(theme.units(340), room_size.x - 2 * gap), 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 1);
  ImGui::BeginTooltip();
  text(help);
  if (!detail.empty()) {
    caption(detail);
  }
  ImGui::EndTooltip();
  ImGui::PopStyleVar();
}

}  // namespace hangtime
