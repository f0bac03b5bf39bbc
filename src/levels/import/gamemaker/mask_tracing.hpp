// Turns a precise collision mask into polygons. Stairs of pixels become the slopes that they draw.
#pragma once

#include <vector>

#include "levels/import/gamemaker/png_alpha.hpp"
#include "levels/import/import_context.hpp"

namespace hangtime::gamemaker {

// Outlines the pixels inside `box` whose alpha is above `tolerance`, to within about a pixel.
std::vector<Outline> trace_mask(const AlphaImage& image, const Box& box, double tolerance,
                                Budget& points, std::string_view where);

}  // namespace hangtime::gamemaker
