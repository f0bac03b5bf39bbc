// What the level being played means for the tuning: the preset to offer, and the scale to export
// at.
#pragma once

#include <optional>
#include <string_view>

#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// The preset that the level was made for. Empty if there is none, or the numbers come from it.
std::string_view offered_preset(const Level& level, const Document& document);

// Whether that offer shows over the room: until the first checkpoint, and for 20 seconds at most.
bool shows_preset_offer(const Session& session, const Document& document);

// In a Tiled or LDtk level, the tile that an export is scaled to.
std::optional<double> export_tile_size(const Level& level);

}  // namespace hangtime
