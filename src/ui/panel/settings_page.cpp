#include "ui/panel/settings_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/control_hints.hpp"
#include "ui/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr double kPatience = 5;  // seconds, since a pad has no way to cancel

}  // namespace

void SettingsPage::update(double now) {
  Devices& devices = workspace_.devices;
  if (const auto control = devices.take_heard(); control && listening_for_) {
    Bindings bindings = devices.bindings();
    for (const Action loser : bind_control(bindings, *listening_for_, *control)) {
      workspace_.notices.add(Tone::warning, fmt::format("{} is no longer bound to {}.",
                                                        control_name(devices, *control),
                                                        kActionLabels[index_of(loser)]));
    }
    devices.rebind(std::move(bindings));
    stop_listening();
  } else if (now > gives_up_at_) {
    stop_listening();
  }
}

bool SettingsPage::stop_listening() {
  workspace_.devices.listen(false);
  return std::exchange(listening_for_, std::nullopt).has_value();
}

void SettingsPage::draw(double now) {
  Settings& settings = workspace_.settings;
  Devices& devices = workspace_.devices;
  widgets_.share_slider("Volume", settings.volume, 1);
  widgets_.toggle("Mute", settings.muted);
  widgets_.toggle("Fullscreen", settings.fullscreen);
  widgets_.toggle("Say when a jump is saved or missed", settings.show_aids);
  ImGui::Separator();
  if (double dead_zone = devices.bindings().dead_zone;
      widgets_.share_slider("Dead zone", dead_zone, kWidestDeadZone)) {
    devices.set_dead_zone(dead_zone);
  }
  widgets_.caption("Press + to add a key or pad control. Press one to remove it.");
  for (std::size_t action = 0; action < kActionCount; ++action) {
    draw_action(static_cast<Action>(action), now);
  }
  if (widgets_.button("Reset the controls", -1)) {
    devices.rebind(workspace_.shipped_bindings);
  }
}

void SettingsPage::draw_action(Action action, double now) {
  Devices& devices = workspace_.devices;
  const float indent = widgets_.theme.units(Widgets::kLabelWidth + 8);
  ImGui::PushID(static_cast<int>(action));
  ImGui::AlignTextToFramePadding();
  Widgets::text(kActionLabels[index_of(action)]);
  ImGui::SameLine(indent);
  push_font(widgets_.theme.small);
  const bool listening = listening_for_ == action;
  if (widgets_.button(listening ? "Press a key or pad control, or Esc###add" : "+###add")) {
    listening_for_ = action;
    gives_up_at_ = now + kPatience;
    devices.listen(true);
  }
  int id = 0;
  for (const Control& control : controls_of(devices.bindings(), action)) {
    ImGui::PushID(++id);
    const bool key = std::holds_alternative<SDL_Scancode>(control);
    if (!listening && draw_chip(control_name(devices, control), key ? kCream : kTeal, indent)) {
      Bindings bindings = devices.bindings();
      unbind_control(bindings, action, control);
      devices.rebind(std::move(bindings));
    }
    ImGui::PopID();
  }
  ImGui::PopFont();
  ImGui::PopID();
}

// Beside the last item if it fits, else on a new line.
bool SettingsPage::draw_chip(const std::string& label, SDL_Color colour, float indent) {
  const ImGuiStyle& style = ImGui::GetStyle();
  const float width = ImGui::CalcTextSize(label.c_str()).x + 2 * style.FramePadding.x;
  ImGui::SameLine();
  if (width > ImGui::GetContentRegionAvail().x) {
    ImGui::NewLine();
    ImGui::SetCursorPosX(indent);
  }
  ImGui::PushStyleColor(ImGuiCol_Text, packed(colour));
  ImGui::PushStyleColor(ImGuiCol_Button, packed(kStoneDark));
  const bool pressed = widgets_.button(label.c_str());
  ImGui::PopStyleColor(2);
  return pressed;
}

}  // namespace hangtime
