// The buttons of the sketch pad's tool bar. They are for a mouse or a finger, and flow onto a new
// line when one is full.
#pragma once

#include <string>
#include <string_view>

#include "platform/devices.hpp"
#include "ui/sketch/icons.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangtime {

// Returns "Sketch (E)", or the bare label while the action has no key on the device in use.
std::string label_with_key(std::string_view label, const Devices& devices, Action action);

class BarButtons {
 public:
  // In layout units.
  static constexpr float kIconButton = 36;
  static constexpr float kSpacing = 3;
  static constexpr float kGroupGap = 9;

  BarButtons(Widgets& widgets, const Devices& devices) : widgets_(widgets), devices_(devices) {}

  void new_line() { starts_line_ = true; }
  void new_group() { starts_group_ = true; }
  // Puts the cursor where the next item goes. `width` is in points.
  void make_room(float width);

  enum class Look : std::uint8_t { plain, main, lit, disabled };
  // `name` is for the control index, if the label won't do.
  bool button(const std::string& label, Look look = Look::plain, std::string_view name = {});
  bool button_if(const std::string& label, bool is_possible) {
    return button(label, is_possible ? Look::plain : Look::disabled);
  }
  void text(const std::string& text, Colour colour = kMuted);

  struct Icon {
    std::string_view name;
    std::string_view hint;
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    bool is_lit = false;
  };
  bool icon_button(const Icon& icon, const std::function<void(const IconPlace&)>& draw);

 private:
  Widgets& widgets_;
  const Devices& devices_;
  bool starts_line_ = true;
  bool starts_group_ = false;
};

}  // namespace hangtime
