// The bindings from keys and pad controls to actions, and the functions that read and edit them.
#pragma once

#include <SDL.h>

#include <array>
#include <string_view>
#include <variant>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "formats/actions.hpp"
#include "formats/bindings_file.hpp"

namespace hangtime {

// A button, or one direction of an axis.
struct PadControl {
  SDL_GameControllerButton button = SDL_CONTROLLER_BUTTON_INVALID;
  SDL_GameControllerAxis axis = SDL_CONTROLLER_AXIS_INVALID;
  int sign = 1;

  [[nodiscard]] bool is_button() const { return button != SDL_CONTROLLER_BUTTON_INVALID; }

  bool operator==(const PadControl&) const = default;
};

using Control = std::variant<SDL_Scancode, PadControl>;

// Keys are scancodes, which identify physical positions, so WASD keeps its shape on any layout.
struct Bindings {
  std::array<std::vector<SDL_Scancode>, kActionCount> keys;  // by index_of(Action)
  std::array<std::vector<PadControl>, kActionCount> pad;
  double dead_zone = 0;  // fraction of an axis's travel

  bool operator==(const Bindings&) const = default;
};

// Returns `base` with new controls for the actions that the file mentions. No display is needed.
Bindings bindings_from(const fs::path& path, std::string_view text, Bindings base,
                       Warnings& warnings);
Bindings read_bindings(const fs::path& path, Bindings base, Warnings& warnings);

// Returns the bindings file that would turn `base` into `bindings`.
BindingsFile changes_from(const Bindings& base, const Bindings& bindings);

// Applies the difference between `before` and `after` to `stored`, which another window may also
// have changed.
void apply_rebinding(const Bindings& before, const Bindings& after, Bindings& stored);

// Adds a control to an action. Returns the actions that it was taken from.
std::vector<Action> bind_control(Bindings& bindings, Action action, const Control& control);
void unbind_control(Bindings& bindings, Action action, const Control& control);

}  // namespace hangtime
