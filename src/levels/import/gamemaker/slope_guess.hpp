// Gives a shape to slopes whose precise masks have no image to trace, as in a project whose images
// were not shared. A slope is a triangle whose two straight sides lie against the ground.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "levels/import/description.hpp"

namespace hangtime::gamemaker {

// The corners of an instance's mask in the room, clockwise from the sprite's own top left.
using MaskCorners = std::array<Vec2, 4>;

// By the object's name, in the order in which the layers have its instances.
using UntracedSlopes = std::map<std::string, std::vector<MaskCorners>>;

// Instances of one object share a shape, so they vote on it. Without a majority they stay boxes.
void guess_slopes(const UntracedSlopes& slopes, std::vector<MapLayer>& layers);

}  // namespace hangtime::gamemaker
