#include "ui/widgets.hpp"

#include <cfloat>
#include <utility>

#include "ui/imgui_versions.hpp"

namespace hangtime {

void Widgets::text(std::string_view text, SDL_Color colour, ImFont* font) {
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

// The label is drawn apart, because ImGui would cut a file's name at "##".
bool Widgets::choice(std::string_view label, bool selected, SDL_Color colour) {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const bool clicked = ImGui::Selectable("##choice", selected);
  ImGui::GetWindowDrawList()->AddText(at, packed(colour), label.data(),
                                      label.data() + label.size());
  return clicked;
}

void Widgets::explain(const void* key, std::string_view help, std::string_view detail) {
  const int frame = ImGui::GetFrameCount();
  const bool continued = std::exchange(explained_frame_, frame) >= frame - 1;
  if (std::exchange(explained_, key) != key || !continued) {
    explained_since_ = ImGui::GetTime();
  }
  constexpr double kPause = 0.45;  // seconds
  if (ImGui::GetTime() - explained_since_ < kPause) {
    return;
  }
  const float left = ImGui::GetWindowPos().x;
  const bool above = ImGui::GetItemRectMin().y > ImGui::GetIO().DisplaySize.y * 0.6F;
  const float y = above ? ImGui::GetItemRectMin().y - theme.units(4)
                        : ImGui::GetItemRectMax().y + theme.units(4);
  ImGui::SetNextWindowPos({left, y}, ImGuiCond_Always, {0, above ? 1.0F : 0.0F});
  ImGui::SetNextWindowSize({ImGui::GetWindowWidth(), 0});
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
