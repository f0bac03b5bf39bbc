#include "ui/panel/settings_page.hpp"

#include <fmt/format.h>

#include <utility>

#include "ui/widgets/control_hints.hpp"
#include "ui/widgets/imgui_versions.hpp"
#include "ui/widgets/setting_toggle.hpp"

namespace hangtime {
namespace {

// Rebinding times out after this many seconds, because a pad has no way to cancel.
constexpr double kListenSeconds = 5;

}  // namespace

void SettingsPage::update_devices(Devices& devices, double now) {
  if (auto bindings = std::exchange(new_bindings_, std::nullopt)) {
    devices.rebind(std::move(*bindings));
  }
  if (const auto dead_zone = std::exchange(new_dead_zone_, std::nullopt)) {
    devices.set_dead_zone(*dead_zone);
  }
  if (const auto control = devices.take_captured(); control && listening_for_) {
    devices.rebind(bindings_with(*control, *listening_for_));
    stop_listening();
  } else if (now > gives_up_at_) {
    stop_listening();
  }
  devices.listen(listening_for_.has_value());
}

// Returns the bindings with `control` bound to `action`, and warns about each action that loses the
// control.
Bindings SettingsPage::bindings_with(const Control& control, Action action) const {
  Bindings bindings = devices_.bindings();
  for (const Action loser : bind_control(bindings, action, control)) {
    commands_.issue(command::Notify{
        Tone::warning, fmt::format("{} is no longer bound to {}.", control_name(devices_, control),
                                   kActionLabels[index_of(loser)])});
  }
  return bindings;
}

bool SettingsPage::stop_listening() {
  return std::exchange(listening_for_, std::nullopt).has_value();
}

void SettingsPage::draw(double now) {
  if (double volume = settings_.volume; widgets_.percent_slider("Volume", volume, 1)) {
    commands_.issue(command::SetVolume{volume});
  }
  draw_setting_toggle(widgets_, "Mute", settings_, &Settings::muted, commands_);
  ImGui::Separator();
  if (double dead_zone = devices_.bindings().dead_zone;
      widgets_.percent_slider("Dead zone", dead_zone, kWidestDeadZone)) {
    new_dead_zone_ = dead_zone;
  }
  draw_setting_toggle(widgets_, "Last direction pressed wins", settings_,
                      &Settings::last_direction_wins, commands_);
  widgets_.caption(settings_.last_direction_wins
                       ? "With left and right both held, the later steers."
                       : "With left and right both held, they cancel.");
  ImGui::Separator();
  widgets_.caption(
      "Press + to add a key or pad control. Press one to remove it. A shared one goes to Sprint or "
      "Grab while that move is on.");
  for (std::size_t action = 0; action < kActionCount; ++action) {
    draw_action(static_cast<Action>(action), now);
  }
  if (widgets_.button("Reset the controls", -1)) {
    new_bindings_ = shipped_bindings_;
  }
}

void SettingsPage::draw_action(Action action, double now) {
  const float indent = widgets_.theme.units(Widgets::kLabelWidth + 8);
  ImGui::PushID(static_cast<int>(action));
  ImGui::AlignTextToFramePadding();
  Widgets::text(kActionLabels[index_of(action)]);
  ImGui::SameLine(indent);
  push_font(widgets_.theme.small);
  const bool listening = listening_for_ == action;
  if (widgets_.button(listening ? "Press a key or pad control, or Esc###add" : "+###add")) {
    listening_for_ = action;
    gives_up_at_ = now + kListenSeconds;
  }
  int id = 0;
  for (const Control& control : controls_of(devices_.bindings(), action)) {
    ImGui::PushID(++id);
    const bool key = std::holds_alternative<SDL_Scancode>(control);
    if (!listening && draw_chip(control_name(devices_, control), key ? kCream : kTeal, indent)) {
      new_bindings_ = devices_.bindings();
      unbind_control(*new_bindings_, action, control);
    }
    ImGui::PopID();
  }
  ImGui::PopFont();
  ImGui::PopID();
}

// Draws a bound control as a button, beside the last item if it fits and otherwise on a new line.
bool SettingsPage::draw_chip(const std::string& label, Colour colour, float indent) {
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
