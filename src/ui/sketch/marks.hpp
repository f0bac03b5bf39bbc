// What is drawn over a sketch to show its structure: the room's edge, the spawn and platforms'
// paths.
#pragma once

#include <optional>
#include <string>

#include "levels/sketch/pieces.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets/control_index.hpp"

namespace hangtime {

// Returns "5 by 3 tiles", or for a single row or column "5 tiles".
std::string size_in_tiles(const CellBox& cells);
// Returns "5 across, 2 up". `tiles` counts down as positive.
std::string offset_in_tiles(Vec2 tiles);

void frame_cells(const Hud& hud, const Box& box, Colour colour);

// Shades what lies outside the room, and labels the room's size and its spawn.
void draw_room_marks(Hud& hud, const Level& level, Vec2 body_size);

// Draws where each platform in view starts and ends, with a handle on the far end. Returns the
// platform whose handle is under the pointer.
std::optional<SketchPlatform> draw_platform_paths(const Hud& hud, const Room& room,
                                                  const Sketch& sketch, ControlIndex& controls);

// Draws a measurement between two places in the room, as its two legs.
void draw_measurement(const Hud& hud, Vec2 from, Vec2 to);

}  // namespace hangtime
