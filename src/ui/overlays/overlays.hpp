// The tuning overlays in the room: jump arcs, the what-if path, the grid, hitboxes and velocity.
#pragma once

#include "formats/settings.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"

namespace hangtime {

void draw_outline(const Hud& hud, const Box& box, Colour colour);
void draw_grid(const Hud& hud, double tile_size);

// Draws the jump arcs and the what-if path. Arcs are labelled only while they are not moving.
void draw_previews(Hud& hud, const Session& session, const Previews& previews, const Tuning& tuning,
                   const Units& units, std::string_view other_side);

// Draws every overlay that is switched on, including the previews.
void draw_overlays(Hud& hud, const Session& session, const Previews& previews, const Tuning& shown,
                   bool is_on_b, const Settings& settings);

}  // namespace hangtime
