// The tuning overlays in the room: jump arcs, the what-if path, the grid, hitboxes and velocity.
#pragma once

#include "formats/settings.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// Draws the jump arcs and the what-if path. Arcs are labelled only while they are not moving.
void draw_previews(Hud& hud, const Session& session, const Previews& previews, const Tuning& tuning,
                   const Units& units);

// Draws every overlay that is switched on, including the previews.
void draw_overlays(Hud& hud, const Session& session, const Previews& previews,
                   const Document& document, const Settings& settings);

}  // namespace hangtime
