// Every action with the controls bound to it, and the fixed shortcuts.
#pragma once

#include "platform/devices.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {

// Over the room, which is `room_width` points wide, and over the panel too if it needs more.
void draw_shortcut_list(const Devices& devices, const Theme& theme, float room_width);

}  // namespace hangtime
