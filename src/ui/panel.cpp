#include "ui/panel.hpp"

#include <utility>

#include "ui/imgui_versions.hpp"
#include "ui/live_readout.hpp"

namespace hangtime {
namespace {

constexpr float kWidth = 380;  // units of layout
// Its background is the colour that the frame is cleared to.
constexpr ImGuiWindowFlags kDocked = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

}  // namespace

Panel::Panel(const Shipped& shipped, Document& document, Notices& notices)
    : document_(document),
      presets_(shipped, document, widgets_, notices),
      rows_(widgets_, notices),
      files_(document, widgets_, notices) {}

float Panel::width(const Theme& theme) const {
  return shown_ ? theme.units(kWidth) : 0;
}

void Panel::toggle() {
  shown_ = !shown_;
  widgets_.pad.set_active(false);
}

void Panel::give_pad(bool given) {
  widgets_.pad.set_active(given);
  shown_ = shown_ || given;
}

void Panel::go_back() {
  if (files_.has_page()) {
    files_.close_page();
  } else {
    give_pad(false);
  }
}

std::optional<fs::path> Panel::draw(const Theme& theme, const World& world,
                                    const MenuButtons& buttons, double now) {
  widgets_.theme = theme;
  widgets_.pad.begin_frame(buttons, now);
  if (widgets_.pad.back()) {
    go_back();
  }
  if (command_) {
    leave_text_field();
  }
  std::optional<fs::path> chosen;
  if (shown_) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({display.x - width(theme), 0});
    ImGui::SetNextWindowSize({width(theme), display.y});
    ImGui::Begin("Panel", nullptr, kDocked);
    if (files_.has_page()) {
      chosen = files_.draw_page();
    } else {
      draw_tuning(world);
    }
    ImGui::End();
  }
  if (const auto command = std::exchange(command_, std::nullopt)) {
    files_.run(*command);
    shown_ = shown_ || files_.has_page();
  }
  return chosen;
}

void Panel::draw_tuning(const World& world) {
  Widgets::text("Hangtime", kAmber, widgets_.theme.large);
  ImGui::SameLine(widgets_.theme.units(140));
  ImGui::AlignTextToFramePadding();
  Widgets::text("Preset", kMuted);
  ImGui::SameLine();
  presets_.draw();
  ImGui::Separator();

  ImGui::BeginChild("parameters", {0, -footer_height_});
  rows_.draw(document_.values(), document_.base().file.values);
  ImGui::EndChild();

  const float footer_top = ImGui::GetCursorPosY();
  ImGui::Separator();
  draw_live_readout(widgets_, world, document_.values());
  ImGui::Separator();
  if (const auto command = files_.draw_buttons()) {
    request(*command);
  }
  footer_height_ = ImGui::GetCursorPosY() - footer_top;
}

}  // namespace hangtime
