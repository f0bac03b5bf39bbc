#include "game/control_hints.hpp"

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

// In the order of SDL_GameControllerButton, up to the d-pad.
using ButtonNames = std::array<std::string_view, SDL_CONTROLLER_BUTTON_DPAD_UP>;
constexpr ButtonNames kXbox{"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"};
constexpr ButtonNames kPlayStation{"Cross",   "Circle", "Square", "Triangle", "Share", "PS",
                                   "Options", "L3",     "R3",     "L1",       "R1"};
constexpr ButtonNames kSwitch{"A", "B", "X", "Y", "Minus", "Home", "Plus", "L3", "R3", "L", "R"};
constexpr std::array<std::string_view, SDL_CONTROLLER_AXIS_MAX> kAxes{
    "Stick", "Stick", "Right stick", "Right stick", "LT", "RT"};

const ButtonNames& names_for(SDL_GameControllerType type) {
  if (type == SDL_CONTROLLER_TYPE_PS3 || type == SDL_CONTROLLER_TYPE_PS4 ||
      type == SDL_CONTROLLER_TYPE_PS5) {
    return kPlayStation;
  }
  return type == SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO ? kSwitch : kXbox;
}

std::string name_of(const PadControl& control, SDL_GameControllerType type) {
  if (!control.is_button()) {
    return std::string(kAxes[static_cast<std::size_t>(control.axis)]);
  }
  if (control.button < SDL_CONTROLLER_BUTTON_DPAD_UP) {
    return std::string(names_for(type)[static_cast<std::size_t>(control.button)]);
  }
  return control.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT
             ? "D-pad"
             : SDL_GameControllerGetStringForButton(control.button);
}

// What the user's layout prints on it.
std::string key_name(SDL_Scancode key) {
  const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return name == "Return" ? "Enter" : name.empty() ? SDL_GetScancodeName(key) : name;
}

// The first control that works each of the actions.
Hint first_controls(const Devices& devices, bool in_panel, std::initializer_list<Action> actions,
                    std::string_view purpose) {
  Hint hint{{}, std::string(purpose)};
  const auto pad = devices.pad_in_use();
  for (const Action action : actions) {
    const auto& keys = devices.bindings().keys[index_of(action)];
    const auto& controls = devices.bindings().pad[index_of(action)];
    const auto control = std::ranges::find_if(
        controls, [&](const PadControl& c) { return !in_panel || !is_menu_button(c.button); });
    if (pad ? control == controls.end() : keys.empty()) {
      return {};
    }
    std::string name = pad ? name_of(*control, *pad) : key_name(keys.front());
    if (hint.controls.empty() || hint.controls.back() != name) {
      hint.controls.push_back(std::move(name));
    }
  }
  return hint;
}

std::vector<Hint> tuning_hints(const Devices& devices, SDL_GameControllerType type) {
  return {{{"D-pad"}, "choose, adjust"},
          {{name_of({SDL_CONTROLLER_BUTTON_A}, type)}, "press"},
          {{name_of({SDL_CONTROLLER_BUTTON_LEFTSHOULDER}, type)}, "reset"},
          {{name_of({SDL_CONTROLLER_BUTTON_B}, type)}, "back"},
          first_controls(devices, true, {Action::left, Action::right}, "run"),
          first_controls(devices, true, {Action::jump}, "jump")};
}

std::vector<Hint> playing_hints(const Devices& devices, const Tuning& tuning, const Room& room) {
  Hint drop = first_controls(devices, false, {Action::down, Action::jump}, "drop");
  if (!drop.controls.empty()) {
    const std::string& down = drop.controls.front();
    drop.controls = {(down == "Stick" ? "Down" : down) + " + " + drop.controls.back()};
  }
  return {first_controls(devices, false, {Action::left, Action::right}, "run"),
          hint_for(devices, Action::jump, "jump"),
          tuning.dash_speed != 0 ? hint_for(devices, Action::dash, "dash") : Hint{},
          (room.kinds & bit_of(ShapeKind::ladder)) == 0 ? Hint{}
                                                        : hint_for(devices, Action::up, "climb"),
          drop,
          hint_for(devices, Action::respawn, "respawn"),
          hint_for(devices, Action::pause, "pause"),
          hint_for(devices, Action::route, "route check"),
          hint_for(devices, Action::tune, "tune"),
          hint_for(devices, Action::help, "all keys")};
}

}  // namespace

std::vector<Hint> control_hints(const Devices& devices, bool in_panel, const Tuning& tuning,
                                const Room& room) {
  const auto pad = devices.pad_in_use();
  std::vector<Hint> hints =
      pad && in_panel ? tuning_hints(devices, *pad) : playing_hints(devices, tuning, room);
  std::erase_if(hints, [](const Hint& hint) { return hint.controls.empty(); });
  return hints;
}

std::vector<Hint> paused_hints(const Devices& devices) {
  return {hint_for(devices, Action::pause, "go on from here"),
          first_controls(devices, false, {Action::step_back, Action::step_forward},
                         "step; hold to scrub"),
          hint_for(devices, Action::slow, "slow motion"), hint_for(devices, Action::tune, "tune"),
          hint_for(devices, Action::help, "all keys")};
}

std::vector<Hint> ghost_hints(const Devices& devices) {
  return {
      {{"Esc"}, "stop the ghost"},
      first_controls(devices, false, {Action::left, Action::right}, "back to the fox, and race it"),
      hint_for(devices, Action::slow, "slow motion"),
      hint_for(devices, Action::pause, "pause")};
}

std::vector<Control> controls_of(const Bindings& bindings, Action action) {
  const auto& keys = bindings.keys[index_of(action)];
  const auto& pad = bindings.pad[index_of(action)];
  std::vector<Control> controls(keys.begin(), keys.end());
  controls.insert(controls.end(), pad.begin(), pad.end());
  return controls;
}

Hint hint_for(const Devices& devices, Action action, std::string_view purpose) {
  return first_controls(devices, false, {action}, purpose);
}

std::string control_name(const Devices& devices, const Control& control) {
  if (const auto* key = std::get_if<SDL_Scancode>(&control)) {
    return key_name(*key);
  }
  const auto& part = std::get<PadControl>(control);
  std::string name = name_of(part, devices.pad_in_use().value_or(SDL_CONTROLLER_TYPE_UNKNOWN));
  constexpr std::array kWays{" up", " down", " left", " right"};  // as SDL orders the d-pad
  if (name == "D-pad") {
    name += kWays[static_cast<std::size_t>(part.button - SDL_CONTROLLER_BUTTON_DPAD_UP)];
  } else if (!part.is_button() && part.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    name += kWays[(part.axis % 2 == 0 ? 2U : 0U) + (part.sign > 0 ? 1U : 0U)];
  }
  return name;
}

}  // namespace hangtime
