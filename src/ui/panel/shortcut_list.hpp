// The help window, which lists every action with its controls, and the fixed shortcuts.
#pragma once

#include "platform/devices.hpp"
#include "ui/widgets/theme.hpp"

namespace hangtime {

// The window is centred over the room, which is `room_width` points wide. If the room is too
// narrow, it is centred over the whole display.
void draw_shortcut_list(const Devices& devices, const Theme& theme, float room_width,
                        bool is_in_browser);

}  // namespace hangtime
