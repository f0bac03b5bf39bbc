// The controls to show on screen, named for the device in use and as they are bound.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "game/devices.hpp"

namespace hangtime {

struct Hint {
  std::vector<std::string> controls;
  std::string_view purpose;
};

// `tuning` is whether the pad is working the panel. Unbound actions are left out.
std::vector<Hint> control_hints(const Devices& devices, bool tuning);

}  // namespace hangtime
