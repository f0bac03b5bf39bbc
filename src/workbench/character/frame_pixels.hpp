// What a picture's pixels say about it: its background, its grid, and the body in a frame.
#pragma once

#include <optional>

#include "formats/sprite_sheet.hpp"

namespace hangtime {

// For a picture with no transparency, the share of it that has the colour of its top-left corner.
std::optional<double> background_share(const Picture& picture);
Picture without_background(Picture picture);

// Returns the px from one frame to the next. A still picture is one cell.
Vec2i guess_cell(const Picture& picture);

// Cuts the picture into frames, row by row. Throws UserError if there would be too many.
SpriteSheet cut_grid(const Picture& picture, Vec2i cell, int margin, int milliseconds);

bool is_blank(const Picture& picture, const SheetFrame& frame);

// The box round a frame's opaque pixels, less thin parts such as a tail, a sword or an antenna.
// It is in px from the whole frame's corner.
PixelBox body_in(const Picture& picture, const SheetFrame& frame);

// Counts the pixels that are opaque in only one of two frames, from the row `top` down.
int outline_change(const Picture& picture, const SheetFrame& one, const SheetFrame& other, int top);

}  // namespace hangtime
