// What the HUD says of a run: its clock, berries and best time, the preset offer, and the finish.
#pragma once

#include <cstdint>
#include <string>

#include "ui/overlays/hud.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

// Minutes, seconds and hundredths: "1:02.35".
std::string run_time(std::int64_t steps);

// The offer stays until the first checkpoint or for 20 seconds, and the Levels tab has it for good.
bool shows_offer(const Workspace& workspace);

void draw_run(Hud& hud, const Workspace& workspace);

}  // namespace hangtime
