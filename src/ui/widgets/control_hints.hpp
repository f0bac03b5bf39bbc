// The controls to show on screen, named for the device in use and as they are bound.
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

// `in_panel` is whether the pad is working the panel. Unbound actions, and moves that the tuning
// or the room lacks, are left out.
std::vector<Hint> control_hints(const Devices& devices, bool in_panel, const Tuning& tuning,
                                const Room& room);

std::vector<Hint> paused_hints(const Devices& devices);
std::vector<Hint> ghost_hints(const Devices& devices);  // while the view follows the route's

// It has no controls if the action is unbound.
Hint hint_for(const Devices& devices, Action action, std::string_view purpose);

// Keys, then pad controls.
std::vector<Control> controls_of(const Bindings& bindings, Action action);

// As printed on the key or button. Unlike a hint, it tells a stick's directions apart.
std::string control_name(const Devices& devices, const Control& control);

}  // namespace hangtime
