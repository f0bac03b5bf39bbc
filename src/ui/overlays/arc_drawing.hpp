// Draws predicted jumps as dotted arcs, and labels them with their height and length.
#pragma once

#include <span>
#include <string>

#include "formats/units.hpp"
#include "ui/overlays/hud.hpp"
#include "workbench/play/previews.hpp"

namespace hangtime {

// How the arcs' labels give lengths: in tiles, which mean the same in any level, unless metres or
// Unity's units were chosen.
struct ArcUnits {
  Units units;
  double room_tile = 0;    // px
  double tuning_tile = 0;  // px

  [[nodiscard]] std::string length_text(double room_pixels) const;
};

// Draws a path as dots. It ends in a bar if the body lands, or a cross if the body dies.
void draw_track(const Hud& hud, std::span<const Vec2> points, Track::End ending, float dot_size,
                Colour colour);

// Quiet arcs are faint and have no labels. `other_side` is "A" or "B".
void draw_jump_arcs(Hud& hud, const JumpArcs& jumps, bool quiet, std::string_view other_side,
                    const ArcUnits& scale);

}  // namespace hangtime
