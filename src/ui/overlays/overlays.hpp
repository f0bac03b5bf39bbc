// What the workbench draws in the room: arcs, the what-if path, grid, hitboxes and velocity.
#pragma once

#include "formats/settings.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// The arcs and the what-if path. Arcs have labels only while they hold still.
void draw_previews(Hud& hud, const Session& session, const Previews& previews, const Tuning& tuning,
                   const Units& units);

// All that is switched on, the previews included.
void draw_overlays(Hud& hud, const Session& session, const Previews& previews,
                   const Document& document, const Settings& settings);

}  // namespace hangtime
