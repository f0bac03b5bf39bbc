// The player's buttons, and the input to one step. The simulation never sees a device.
//
// Bindings, input scripts, replays, the timeline and the hints on screen all follow kButtonTable.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

#include "sim/tuning.hpp"

namespace hangtime {

enum class Button : std::uint8_t { left, right, up, down, jump, dash, sprint, grab, respawn };

struct ButtonInfo {
  Button button = Button::left;
  std::string_view name;   // in bindings, input scripts and replays
  std::string_view label;  // in the panel
  // Whether the step reads the button's hold and its press. For left and right it reads neither, as
  // they arrive as Input::dir.
  bool reads_hold = false;
  bool reads_press = false;
  bool in_scripts = true;
  // For the button of an optional move: the parameter that turns the move off when it is 0.
  double Movement::*enabled_by = nullptr;
};

// In the order of Button, which is also the order in which files list them.
// clang-format off
constexpr auto kButtonTable = std::to_array<ButtonInfo>({
  // button         name       label      hold   press  script enabled by
  {Button::left,    "left",    "Left",    false, false},
  {Button::right,   "right",   "Right",   false, false},
  {Button::up,      "up",      "Up",      true,  true},
  {Button::down,    "down",    "Down",    true,  false},
  {Button::jump,    "jump",    "Jump",    true,  true},
  {Button::dash,    "dash",    "Dash",    false, true,  true,  &Movement::dash_speed},
  {Button::sprint,  "sprint",  "Sprint",  true,  false, true,  &Movement::sprint_speed},
  {Button::grab,    "grab",    "Grab",    true,  false, true,  &Movement::wall_climb_speed},
  {Button::respawn, "respawn", "Respawn", false, true,  false},
});
// clang-format on

constexpr std::size_t kButtonCount = kButtonTable.size();

// A set of buttons.
class Buttons {
 public:
  constexpr Buttons() = default;
  constexpr Buttons(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) {
      bits_ |= bit(button);
    }
  }

  [[nodiscard]] constexpr bool has(Button button) const { return (bits_ & bit(button)) != 0; }
  constexpr void set(Button button, bool down = true) { *this = with(button, down); }
  [[nodiscard]] constexpr Buttons with(Button button, bool down = true) const {
    return from_bits(down ? bits_ | bit(button) : bits_ & ~bit(button));
  }
  [[nodiscard]] constexpr Buttons without(Buttons other) const {
    return from_bits(bits_ & ~other.bits_);
  }
  [[nodiscard]] constexpr Buttons operator&(Buttons other) const {
    return from_bits(bits_ & other.bits_);
  }

  // The arrows as two axes, each −1, 0 or 1. Right and down are positive, and opposites cancel.
  [[nodiscard]] constexpr int x() const { return axis(Button::left, Button::right); }
  [[nodiscard]] constexpr int y() const { return axis(Button::up, Button::down); }
  [[nodiscard]] constexpr Buttons with_x(int x) const {
    return with(Button::left, x < 0).with(Button::right, x > 0);
  }
  [[nodiscard]] constexpr Buttons with_y(int y) const {
    return with(Button::up, y < 0).with(Button::down, y > 0);
  }

  bool operator==(const Buttons&) const = default;

 private:
  using Bits = std::uint16_t;
  static_assert(kButtonCount <= 8 * sizeof(Bits));

  static constexpr Bits bit(Button button) {
    return static_cast<Bits>(1U << static_cast<unsigned>(button));
  }
  static constexpr Buttons from_bits(int bits) {
    Buttons buttons;
    buttons.bits_ = static_cast<Bits>(bits);
    return buttons;
  }
  [[nodiscard]] constexpr int axis(Button less, Button more) const {
    return (has(more) ? 1 : 0) - (has(less) ? 1 : 0);
  }

  Bits bits_ = 0;
};

// The buttons for which one column of the table is true.
constexpr Buttons buttons_where(bool ButtonInfo::*column) {
  Buttons buttons;
  for (const ButtonInfo& info : kButtonTable) {
    buttons.set(info.button, info.*column);
  }
  return buttons;
}

constexpr Buttons kHoldButtons = buttons_where(&ButtonInfo::reads_hold);
constexpr Buttons kPressButtons = buttons_where(&ButtonInfo::reads_press);
constexpr Buttons kScriptButtons = buttons_where(&ButtonInfo::in_scripts);

// The buttons of optional moves, such as dash.
constexpr Buttons kMoveButtons = [] {
  Buttons buttons;
  for (const ButtonInfo& info : kButtonTable) {
    buttons.set(info.button, info.enabled_by != nullptr);
  }
  return buttons;
}();

// Whether this is the button of an optional move, and the move is switched on.
constexpr bool is_switched_on(const ButtonInfo& info, const Movement& movement) {
  return info.enabled_by != nullptr && movement.*info.enabled_by != 0;
}

// What the player asks for during one step. It holds only what the step reads, so two inputs that
// have the same effect are equal.
struct Input {
  double dir = 0;     // −1 (left) to 1 (right); a stick gives the values between
  Buttons held{};     // some of kHoldButtons
  Buttons pressed{};  // some of kPressButtons: those that went down since the last step

  bool operator==(const Input&) const = default;
};

constexpr Input make_input(double dir, Buttons held, Buttons pressed) {
  return {dir, held & kHoldButtons, pressed & kPressButtons};
}

// For input that is known only step by step, as in a script or a route. A press is a button that
// is down now and was not on the step before.
constexpr Input input_of(Buttons now, Buttons before) {
  return make_input(now.x(), now, now.without(before));
}

// A stick has to lean this far along an axis to aim a dash that way, or to let go of a ledge.
constexpr double kAimsFrom = 0.25;

}  // namespace hangtime
