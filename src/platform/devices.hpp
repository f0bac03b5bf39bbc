// Turns keyboard, pad and touch input into actions. It uses events and never polls, so even the
// briefest press is seen.
#pragma once

#include <array>
#include <bitset>
#include <map>
#include <optional>
#include <utility>

#include "platform/bindings.hpp"
#include "platform/sdl.hpp"
#include "sim/buttons.hpp"

namespace hangtime {

// The state of the buttons that control the panel, combined across all pads.
struct MenuButtons {
  bool up = false;
  bool down = false;
  bool left = false;
  bool right = false;
  bool accept = false;
  bool back = false;
  bool reset = false;
};

bool is_menu_button(SDL_GameControllerButton button);

using ActionSet = std::bitset<kActionCount>;  // by index_of(Action)

class Devices {
 public:
  explicit Devices(Bindings bindings) : bindings_(std::move(bindings)) {}

  [[nodiscard]] const Bindings& bindings() const { return bindings_; }
  void rebind(Bindings bindings);
  void set_dead_zone(double share) { bindings_.dead_zone = share; }

  // With left and right both held, the one pressed last steers if `wins`. Otherwise they cancel.
  void let_last_direction_win(bool wins) { last_direction_wins_ = wins; }
  // A pad has no control to spare, so sprint and grab may share one with another action. It is
  // theirs while `movement` has their move on.
  void follow_moves(const Movement& movement);

  void handle(const SDL_Event& event);

  // Sets the actions that fingers are holding on the on-screen controls.
  void hold_by_touch(ActionSet actions);
  // Returns true if the screen has been touched since a key or a pad was last used.
  [[nodiscard]] bool is_touch_in_use() const { return touch_in_use_; }

  // Returns the input for one step. A press is reported once, and counts as held even if it has
  // already been released.
  Input take_input();

  // Returns true once for each press of the action. This is for hotkeys, which the simulation
  // doesn't see.
  bool take_press(Action action);
  [[nodiscard]] bool is_held(Action action) const { return held_[index_of(action)]; }

  // While `lent` is true, the menu buttons control the panel, and trigger no action except
  // Action::tune and Action::panel.
  void reserve_menu_buttons(bool lent);

  // Returns the menu buttons that are held now or were pressed since the last call.
  MenuButtons take_menu_buttons();

  // Listening is for rebinding. The next control pressed triggers no action, and take_captured()
  // returns it.
  void listen(bool listening) { listening_ = listening; }
  [[nodiscard]] bool is_listening() const { return listening_; }
  std::optional<Control> take_captured() { return std::exchange(captured_, std::nullopt); }

  // Shakes the pad in use, briefly. `strength` is from 0 to 1.
  void rumble(double strength) const;

  // Returns the type of the pad in use, or nothing if the keyboard was used last.
  [[nodiscard]] std::optional<SDL_GameControllerType> pad_in_use() const;

  // Returns the type of the pad used last, or else of any connected pad.
  [[nodiscard]] SDL_GameControllerType pad_type() const;

 private:
  using PadButtons = std::bitset<SDL_CONTROLLER_BUTTON_MAX>;

  struct Pad {
    Owned<SDL_GameController> handle;
    PadButtons playing;
    PadButtons lent;
    std::array<double, SDL_CONTROLLER_AXIS_MAX> axes{};  // −1 to 1
  };

  void end_touch();
  void on_key(const SDL_KeyboardEvent& event);
  void on_button(const SDL_ControllerButtonEvent& event);
  void on_axis(const SDL_ControllerAxisEvent& event);
  void add_pad(int device_index);
  bool capture(const Control& control);
  void release_all();
  void find_presses();

  // Returns how far the action is pressed, from 0 to 1. Controls that are also bound to
  // `unless_also` are ignored.
  [[nodiscard]] double strength(Action action, std::optional<Action> unless_also = {}) const;
  [[nodiscard]] double strength(const Pad& pad, const PadControl& control, Action action) const;
  // Of the actions that share a control, those with the highest claim get it.
  [[nodiscard]] int claim(Action action, bool on_pad) const;
  template <class Bound, class Kind>
  [[nodiscard]] bool gives_way(Action action, const Bound& bound, const Kind& control) const;
  [[nodiscard]] double steering(Button button) const;
  [[nodiscard]] double direction() const;
  [[nodiscard]] bool was_pressed(Button button) const {
    return pressed_[index_of(action_of(button))];
  }
  // On the step of a dash, a slight tilt of the stick is enough to aim it up or down.
  [[nodiscard]] bool is_aiming() const { return was_pressed(Button::dash); }

  Bindings bindings_;
  std::bitset<SDL_NUM_SCANCODES> keys_;
  std::map<SDL_JoystickID, Pad> pads_;
  ActionSet touched_;
  ActionSet held_;
  ActionSet pressed_;
  PadButtons menu_presses_;
  Buttons moves_on_;
  Button last_direction_ = Button::right;
  bool last_direction_wins_ = false;
  bool jump_alone_held_ = false;  // jump is held by a control that is not also bound to up
  bool touch_in_use_ = false;
  bool lent_ = false;
  bool listening_ = false;
  std::optional<Control> captured_;
  SDL_JoystickID pad_in_use_ = -1;
  SDL_JoystickID last_pad_ = -1;  // unlike `pad_in_use_`, not cleared by a key press
};

}  // namespace hangtime
