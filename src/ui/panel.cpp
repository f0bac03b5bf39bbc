#include "ui/panel.hpp"

#include <array>
#include <utility>

#include "ui/imgui_versions.hpp"
#include "ui/live_readout.hpp"

namespace hangtime {
namespace {

constexpr float kWidth = 380;  // units of layout
// Its background is the colour that the frame is cleared to.
constexpr ImGuiWindowFlags kDocked = ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse;

constexpr std::array kTabLabels{"Feel", "Juice", "Levels", "Settings"};  // in the order of Tab

}  // namespace

Panel::Panel(const Workspace& workspace)
    : workspace_(workspace),
      presets_(workspace, widgets_),
      rows_(widgets_, workspace.notices),
      levels_(workspace, widgets_),
      settings_(workspace, widgets_),
      files_(workspace.document, widgets_, workspace.notices) {}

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
  if (settings_.stop_listening()) {
    return;
  }
  if (files_.has_page()) {
    files_.close_page();
  } else {
    give_pad(false);
  }
}

std::optional<fs::path> Panel::draw(const Theme& theme, double now) {
  widgets_.theme = theme;
  widgets_.pad.begin_frame(workspace_.devices.take_menu_buttons(), now);
  settings_.update(now);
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
      draw_tabs(now);
    }
    ImGui::End();
  }
  rows_.apply_finished_entry(workspace_.document.values());
  if (const auto command = std::exchange(command_, std::nullopt)) {
    files_.run(*command);
    shown_ = shown_ || files_.has_page();
  }
  return chosen;
}

void Panel::draw_tabs(double now) {
  Widgets::text("Hangtime", kAmber, widgets_.theme.large);
  ImGui::SameLine(widgets_.theme.units(140));
  ImGui::AlignTextToFramePadding();
  Widgets::text("Preset", kMuted);
  ImGui::SameLine();
  presets_.draw();
  tab_ = static_cast<Tab>(widgets_.tabs(kTabLabels, static_cast<std::size_t>(tab_)));

  const bool tuning = tab_ == Tab::feel || tab_ == Tab::juice;
  ImGui::BeginChild(kTabLabels[static_cast<std::size_t>(tab_)], {0, tuning ? -footer_height_ : 0});
  if (tuning) {
    Document& document = workspace_.document;
    rows_.draw(document.values(), document.base().file.values, tab_ == Tab::feel);
  } else if (tab_ == Tab::levels) {
    levels_.draw();
  } else {
    settings_.draw(now);
  }
  ImGui::EndChild();
  if (tuning) {
    draw_footer();
  }
}

void Panel::draw_footer() {
  const float footer_top = ImGui::GetCursorPosY();
  ImGui::Separator();
  draw_live_readout(widgets_, workspace_.course.play().world(), workspace_.document.values());
  ImGui::Separator();
  if (const auto command = files_.draw_buttons()) {
    request(*command);
  }
  footer_height_ = ImGui::GetCursorPosY() - footer_top;
}

}  // namespace hangtime
