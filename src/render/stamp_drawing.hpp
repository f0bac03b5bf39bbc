// Draws one of a map's tiles at any size and angle.
#pragma once

#include "levels/import/description.hpp"
#include "render/canvas.hpp"

namespace hangtime {

// `source` is the part of the sheet to draw.
void draw_image_stamp(const Canvas& canvas, const Sheet& sheet, const Box& source,
                      const Stamp& stamp, Colour tint);
void draw_plain_stamp(const Canvas& canvas, const Stamp& stamp, Colour colour);

}  // namespace hangtime
