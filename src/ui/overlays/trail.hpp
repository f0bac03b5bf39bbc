// A dot for each recent step, coloured by what the body was doing, with the jump button's presses.
#pragma once

#include <string>

#include "ui/overlays/hud.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// As a line of the panel or the timeline, wrapped to fit.
void draw_trail_legend(const Theme& theme);

void draw_trail(Hud& hud, const Play& play);

// "3 frames late", from what missed_by returns.
std::string miss_text(int frames);

// Tags the last press for a moment, if it missed.
void draw_missed_jump(Hud& hud, const Play& play);

}  // namespace hangtime
