// The HUD for the current run: its clock, berries and best time, the preset offer and the finish
// card.
#pragma once

#include <cstdint>
#include <string>

#include "ui/overlays/hud.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// Minutes, seconds and hundredths: "1:02.35".
std::string run_time(std::int64_t steps);

void draw_run(Hud& hud, const Session& session, const Document& document, const Devices& devices,
              bool is_unsaved_sketch);

}  // namespace hangtime
