// The trail: a dot for each recent step, coloured by movement state, with markers where jump was
// pressed and released.
#pragma once

#include <string>

#include "ui/overlays/hud.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// Draws the trail's legend in the current ImGui window, wrapped to fit.
void draw_trail_legend(const Theme& theme);

void draw_trail(Hud& hud, const Play& play);

// Formats the result of missed_by, such as "3 frames late".
std::string miss_text(int frames);

// Briefly labels the latest jump press if it came too early or too late to jump.
void draw_missed_jump(Hud& hud, const Play& play);

}  // namespace hangtime
