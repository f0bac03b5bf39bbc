#include "ui/widgets/control_hints.hpp"

#include <algorithm>
#include <array>

namespace hangtime {
namespace {

struct PadNames {
  // In the order of SDL_GameControllerButton, up to the d-pad. It starts with the face buttons:
  // bottom, right, left and top.
  std::array<std::string_view, SDL_CONTROLLER_BUTTON_DPAD_UP> buttons;
  std::array<std::string_view, 2> triggers;
};

constexpr PadNames kXbox{{"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB", "RB"},
                         {"LT", "RT"}};
constexpr PadNames kPlayStation{
    {"Cross", "Circle", "Square", "Triangle", "Share", "PS", "Options", "L3", "R3", "L1", "R1"},
    {"L2", "R2"}};
constexpr PadNames kSwitch{{"B", "A", "Y", "X", "Minus", "Home", "Plus", "Left stick click",
                            "Right stick click", "L", "R"},
                           {"ZL", "ZR"}};

const PadNames& names_for(SDL_GameControllerType type) {
  switch (type) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
      return kPlayStation;
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: {
      // A single Joy-Con is held sideways, and the left Joy-Con's buttons have no letters.
      static constexpr PadNames kJoyCon{
          {"Bottom button", "Right button", "Left button", "Top button", "Minus", "Home",
           "Plus or Minus", "Stick click", "Right stick click", "SL", "SR"},
          {"ZL", "ZR"}};
      return kJoyCon;
    }
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
      return kSwitch;
    default:
      return kXbox;
  }
}

std::string name_of(const PadControl& control, SDL_GameControllerType type) {
  if (control.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    return std::string(
        names_for(type).triggers[control.axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 0 : 1]);
  }
  if (!control.is_button()) {
    return control.axis < SDL_CONTROLLER_AXIS_RIGHTX ? "Stick" : "Right stick";
  }
  if (control.button < SDL_CONTROLLER_BUTTON_DPAD_UP) {
    return std::string(names_for(type).buttons[static_cast<std::size_t>(control.button)]);
  }
  return control.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT
             ? "D-pad"
             : SDL_GameControllerGetStringForButton(control.button);
}

// Returns the key's name in the user's keyboard layout.
std::string key_name(SDL_Scancode key) {
  const std::string name = SDL_GetKeyName(SDL_GetKeyFromScancode(key));
  return name == "Return" ? "Enter" : name.empty() ? SDL_GetScancodeName(key) : name;
}

// Builds a hint from the first control bound to each action. The hint is empty if any action is
// unbound, or while the on-screen controls say it instead.
Hint first_controls(const Devices& devices, bool in_panel, std::initializer_list<Action> actions,
                    std::string_view purpose) {
  Hint hint{{}, std::string(purpose)};
  const auto pad = devices.pad_in_use();
  for (const Action action : actions) {
    const auto& keys = devices.bindings().keys[index_of(action)];
    const auto& controls = devices.bindings().pad[index_of(action)];
    const auto control = std::ranges::find_if(
        controls, [&](const PadControl& c) { return !in_panel || !is_menu_button(c.button); });
    if (devices.is_touch_in_use() || (pad ? control == controls.end() : keys.empty())) {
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
          first_controls(devices, true, {action_of(Button::left), action_of(Button::right)}, "run"),
          first_controls(devices, true, {action_of(Button::jump)}, "jump")};
}

// The moves that have no button of their own.
void add_move_hints(std::vector<Hint>& hints, const Devices& devices, const Tuning& tuning,
                    const Room& room) {
  const auto add = [&](bool is_on, Button button, std::string_view purpose) {
    if (is_on) {
      hints.push_back(hint_for(devices, action_of(button), purpose));
    }
  };
  const bool glides = tuning.glide_fall_speed != 0;
  const bool stomps = room.has_stompable;
  const bool bounces = stomps && tuning.stomp_held_speed > tuning.stomp_speed;
  add(glides, Button::jump, bounces ? "hold to glide or stomp higher" : "hold to glide");
  add(stomps && !(glides && bounces), Button::jump,
      bounces ? "hold to stomp higher" : "stomp from above");
  const bool climbs = tuning.wall_climb_speed != 0 || (room.kinds & bit_of(ShapeKind::ladder)) != 0;
  add(climbs || tuning.ledge_grab, Button::up,
      !tuning.ledge_grab ? "climb"
      : climbs           ? "climb, pull up"
                         : "pull up a ledge");
}

std::vector<Hint> playing_hints(const Devices& devices, const Tuning& tuning, const Room& room) {
  Hint drop =
      first_controls(devices, false, {action_of(Button::down), action_of(Button::jump)}, "drop");
  if (!drop.controls.empty()) {
    const std::string& down = drop.controls.front();
    drop.controls = {(down == "Stick" ? "Down" : down) + " + " + drop.controls.back()};
  }
  std::vector<Hint> hints{
      first_controls(devices, false, {action_of(Button::left), action_of(Button::right)}, "run"),
      hint_for(devices, action_of(Button::jump), "jump")};
  for (const ButtonInfo& info : kButtonTable) {
    if (is_switched_on(info, tuning)) {
      hints.push_back(hint_for(devices, action_of(info.button),
                               info.button == Button::grab ? "grab a wall" : info.name));
    }
  }
  add_move_hints(hints, devices, tuning, room);
  hints.insert(
      hints.end(),
      {drop, hint_for(devices, action_of(Button::respawn), "respawn"),
       hint_for(devices, Action::pause, "pause"), hint_for(devices, Action::route, "route check"),
       hint_for(devices, Action::tune, "tune"), hint_for(devices, Action::help, "all keys")});
  return hints;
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
  return {{{"Esc"}, "stop the ghost"},
          first_controls(devices, false, {action_of(Button::left), action_of(Button::right)},
                         "back to the fox, and race it"),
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
  std::string name = name_of(part, devices.pad_type());
  constexpr std::array kWays{" up", " down", " left", " right"};  // as SDL orders the d-pad
  if (name == "D-pad") {
    name += kWays[static_cast<std::size_t>(part.button - SDL_CONTROLLER_BUTTON_DPAD_UP)];
  } else if (!part.is_button() && part.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
    name += kWays[(part.axis % 2 == 0 ? 2U : 0U) + (part.sign > 0 ? 1U : 0U)];
  }
  return name;
}

}  // namespace hangtime
