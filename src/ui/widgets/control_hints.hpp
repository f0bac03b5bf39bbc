// The on-screen control hints, which follow the current bindings and the device in use.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "platform/devices.hpp"
#include "sim/room.hpp"
#include "sim/tuning.hpp"

namespace hangtime {

struct Hint {
  std::vector<std::string> controls;
  std::string purpose;
};

// `in_panel` is true while the pad controls the panel. Unbound actions are left out, as are moves
// that the tuning or the room lacks.
std::vector<Hint> control_hints(const Devices& devices, bool in_panel, const Tuning& tuning,
                                const Room& room);

std::vector<Hint> paused_hints(const Devices& devices);
// The hints to show while the camera follows the route ghost.
std::vector<Hint> ghost_hints(const Devices& devices);

// The hint has no controls if the action is unbound.
Hint hint_for(const Devices& devices, Action action, std::string_view purpose);

// Returns the controls bound to the action: keys first, then pad controls.
std::vector<Control> controls_of(const Bindings& bindings, Action action);

// Returns the name printed on the key or button. Unlike a hint, it includes a stick's direction.
std::string control_name(const Devices& devices, const Control& control);

}  // namespace hangtime
