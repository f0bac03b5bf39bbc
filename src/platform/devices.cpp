#include "platform/devices.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace hangtime {
namespace {

constexpr std::array<std::pair<SDL_GameControllerButton, bool MenuButtons::*>, 7> kMenuButtons{{
    {SDL_CONTROLLER_BUTTON_DPAD_UP, &MenuButtons::up},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, &MenuButtons::down},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, &MenuButtons::left},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, &MenuButtons::right},
    {SDL_CONTROLLER_BUTTON_A, &MenuButtons::accept},
    {SDL_CONTROLLER_BUTTON_B, &MenuButtons::back},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, &MenuButtons::reset},
}};

constexpr double kHeldFrom = 0.5;  // strength at which an axis counts as a held button
constexpr double kClearlyMore = 1.25;
constexpr double kCapturedFrom = 0.7;  // fraction of its travel that an axis must move to be bound
constexpr Uint32 kRumbleMilliseconds = 120;

bool is_vertical(Action action) {
  return action == action_of(Button::up) || action == action_of(Button::down);
}

double beyond_dead_zone(double travel, double dead_zone) {
  return std::clamp((travel - dead_zone) / (1 - dead_zone), 0.0, 1.0);
}

}  // namespace

bool is_menu_button(SDL_GameControllerButton button) {
  return std::ranges::any_of(kMenuButtons, [&](const auto& menu) { return menu.first == button; });
}

void Devices::rebind(Bindings bindings) {
  bindings_ = std::move(bindings);
  release_all();
}

void Devices::follow_moves(const Movement& movement) {
  const Buttons before = moves_on_;
  for (const ButtonInfo& info : kButtonTable) {
    moves_on_.set(info.button, is_switched_on(info, movement));
  }
  if (moves_on_ != before) {
    // A held control that changes hands is no new press.
    const ActionSet pressed = pressed_;
    find_presses();
    pressed_ = pressed;
  }
}

void Devices::handle(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      on_key(event.key);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      on_button(event.cbutton);
      break;
    case SDL_CONTROLLERAXISMOTION:
      on_axis(event.caxis);
      break;
    case SDL_JOYDEVICEADDED:         // also sent for a pad that got its mapping after it was found
      add_pad(event.jdevice.which);  // a device index here, an instance id everywhere else
      break;
    case SDL_JOYDEVICEREMOVED:
      pads_.erase(event.jdevice.which);
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        release_all();
      }
      break;
    default:
      return;
  }
  find_presses();
}

void Devices::hold_by_touch(ActionSet actions) {
  touched_ = actions;
  touch_in_use_ = true;
  pad_in_use_ = -1;
  find_presses();
}

// The on-screen controls are about to go, and a Sprint that was left on must go with them.
void Devices::end_touch() {
  touch_in_use_ = false;
  touched_.reset(index_of(action_of(Button::sprint)));
}

void Devices::on_key(const SDL_KeyboardEvent& event) {
  const bool named = *SDL_GetScancodeName(event.keysym.scancode) != '\0';  // so it can be saved
  if (event.repeat == 0 &&
      !(event.type == SDL_KEYDOWN && named && capture(event.keysym.scancode))) {
    keys_[event.keysym.scancode] = event.type == SDL_KEYDOWN;
  }
  if (event.type == SDL_KEYDOWN) {
    pad_in_use_ = -1;
    end_touch();
  }
}

void Devices::on_button(const SDL_ControllerButtonEvent& event) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.button >= SDL_CONTROLLER_BUTTON_MAX) {
    return;
  }
  // A press goes to either the menu or the game until it is released, so the A that closes the menu
  // does not also jump.
  const bool down = event.type == SDL_CONTROLLERBUTTONDOWN;
  const auto button = static_cast<SDL_GameControllerButton>(event.button);
  if (down && capture(PadControl{button})) {
    return;
  }
  const auto works = [&](Action action) {
    return std::ranges::count(bindings_.pad[index_of(action)], PadControl{button}) != 0;
  };
  const bool for_menu =
      lent_ && is_menu_button(button) && !works(Action::tune) && !works(Action::panel);
  pad->second.playing[event.button] = down && !for_menu;
  pad->second.lent[event.button] = down && for_menu;
  menu_presses_ |= pad->second.lent;
  if (down) {
    pad_in_use_ = last_pad_ = event.which;
    end_touch();
  }
}

void Devices::on_axis(const SDL_ControllerAxisEvent& event) {
  const auto pad = pads_.find(event.which);
  if (pad == pads_.end() || event.axis >= SDL_CONTROLLER_AXIS_MAX) {
    return;
  }
  const double travel = std::max(event.value / double{SDL_JOYSTICK_AXIS_MAX}, -1.0);
  const double before = std::exchange(pad->second.axes[event.axis], travel);
  if (std::abs(travel) > kCapturedFrom && std::abs(before) <= kCapturedFrom) {
    capture(PadControl{.axis = static_cast<SDL_GameControllerAxis>(event.axis),
                       .sign = travel > 0 ? 1 : -1});
  }
  if (beyond_dead_zone(std::abs(travel), bindings_.dead_zone) > kHeldFrom / 2) {
    pad_in_use_ = last_pad_ = event.which;
    end_touch();
  }
}

void Devices::add_pad(int device_index) {
  if (Owned<SDL_GameController> handle{SDL_GameControllerOpen(device_index)}) {
    pads_[SDL_JoystickGetDeviceInstanceID(device_index)].handle = std::move(handle);
  }
}

bool Devices::capture(const Control& control) {
  captured_ = listening_ ? control : captured_;
  return std::exchange(listening_, false);
}

void Devices::rumble(double strength) const {
  if (const auto pad = pads_.find(pad_in_use_); pad != pads_.end() && strength > 0) {
    const auto level = static_cast<Uint16>(strength * 0xFFFF);
    SDL_GameControllerRumble(pad->second.handle.get(), level, level, kRumbleMilliseconds);
  }
}

void Devices::release_all() {
  keys_.reset();
  touched_.reset();
  for (auto& [id, pad] : pads_) {
    pad = {std::move(pad.handle), {}, {}, {}};
  }
  held_.reset();
  pressed_.reset();
}

void Devices::find_presses() {
  for (const Button side : {Button::left, Button::right}) {
    if (!is_held(action_of(side)) && strength(action_of(side)) >= kHeldFrom) {
      last_direction_ = side;
    }
  }
  for (std::size_t action = 0; action < kActionCount; ++action) {
    const bool held = strength(static_cast<Action>(action)) >= kHeldFrom;
    pressed_[action] = pressed_[action] || (held && !held_[action]);
    held_[action] = held;
  }
  // A key that is bound to both up and jump holds jump throughout a climb. Pressing another jump
  // key must still count as a new press.
  const bool alone = strength(action_of(Button::jump), action_of(Button::up)) >= kHeldFrom;
  if (!std::exchange(jump_alone_held_, alone) && alone) {
    pressed_.set(index_of(action_of(Button::jump)));
  }
}

double Devices::strength(const Pad& pad, const PadControl& control, Action action) const {
  if (control.is_button()) {
    return pad.playing[static_cast<std::size_t>(control.button)] ? 1 : 0;
  }
  const auto axis = static_cast<std::size_t>(control.axis);
  const double travel = pad.axes[axis] * control.sign;
  // A stick held diagonally means a run. Counting it as down would turn jumps into drops through
  // platforms. The diagonal counts only when it aims a dash.
  const bool slanted = is_vertical(action) && !is_aiming() &&
                       control.axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT &&
                       travel < kClearlyMore * std::abs(pad.axes[axis ^ 1U]);
  return slanted ? 0 : beyond_dead_zone(travel, bindings_.dead_zone);
}

// While a pad works the panel, the shared controls are all that it has left to jump and dash with.
int Devices::claim(Action action, bool on_pad) const {
  for (const Button button : {Button::sprint, Button::grab}) {
    if (action == action_of(button)) {
      return moves_on_.has(button) && !(on_pad && lent_) ? 1 : -1;
    }
  }
  return 0;
}

template <class Bound, class Kind>
bool Devices::gives_way(Action action, const Bound& bound, const Kind& control) const {
  constexpr bool kOnPad = std::is_same_v<Kind, PadControl>;
  for (std::size_t other = 0; other < kActionCount; ++other) {
    if (std::ranges::count(bound[other], control) != 0 &&
        claim(static_cast<Action>(other), kOnPad) > claim(action, kOnPad)) {
      return true;
    }
  }
  return false;
}

double Devices::strength(Action action, std::optional<Action> unless_also) const {
  const auto counts = [&](const auto& bound, const auto& control) {
    return (!unless_also || std::ranges::count(bound[index_of(*unless_also)], control) == 0) &&
           !gives_way(action, bound, control);
  };
  if (touched_[index_of(action)] ||
      std::ranges::any_of(bindings_.keys[index_of(action)], [&](SDL_Scancode key) {
        return keys_[key] && counts(bindings_.keys, key);
      })) {
    return 1;
  }
  double most = 0;
  for (const auto& [id, pad] : pads_) {
    for (const PadControl& control : bindings_.pad[index_of(action)]) {
      const double travel = strength(pad, control, action);
      most = travel > most && counts(bindings_.pad, control) ? travel : most;
    }
  }
  return most;
}

// A tap that was released before the step still steers at full strength.
double Devices::steering(Button button) const {
  const double now = strength(action_of(button));
  return was_pressed(button) && now == 0 ? 1 : now;
}

double Devices::direction() const {
  const double left = steering(Button::left);
  const double right = steering(Button::right);
  if (last_direction_wins_ && left > 0 && right > 0) {
    return last_direction_ == Button::left ? -left : right;
  }
  return right - left;
}

bool Devices::take_press(Action action) {
  const bool pressed = pressed_[index_of(action)];
  pressed_.reset(index_of(action));
  return pressed;
}

Input Devices::take_input() {
  Buttons held;
  Buttons pressed;
  for (const ButtonInfo& info : kButtonTable) {
    const Action action = action_of(info.button);
    const double threshold = is_vertical(action) && is_aiming() ? kAimsFrom : kHeldFrom;
    pressed.set(info.button, was_pressed(info.button));
    held.set(info.button, was_pressed(info.button) || strength(action) >= threshold);
  }
  const Input input = make_input(direction(), held, pressed);
  for (const ButtonInfo& info : kButtonTable) {
    take_press(action_of(info.button));
  }
  return input;
}

void Devices::reserve_menu_buttons(bool lent) {
  lent_ = lent;
}

MenuButtons Devices::take_menu_buttons() {
  PadButtons down = std::exchange(menu_presses_, {});
  for (const auto& [id, pad] : pads_) {
    down |= pad.lent;
  }
  MenuButtons menu;
  for (const auto& [button, field] : kMenuButtons) {
    menu.*field = down[static_cast<std::size_t>(button)];
  }
  return menu;
}

std::optional<SDL_GameControllerType> Devices::pad_in_use() const {
  return pads_.contains(pad_in_use_) ? std::optional(pad_type()) : std::nullopt;
}

SDL_GameControllerType Devices::pad_type() const {
  const auto pad = pads_.contains(last_pad_) ? pads_.find(last_pad_) : pads_.begin();
  return pad == pads_.end() ? SDL_CONTROLLER_TYPE_UNKNOWN
                            : SDL_GameControllerGetType(pad->second.handle.get());
}

}  // namespace hangtime
