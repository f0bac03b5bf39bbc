// Rules that link the current level to the tuning: which preset to offer, and which tile size to
// export at.
#pragma once

#include <optional>
#include <string_view>

#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

// Returns the preset that the level was made for. The result is empty if the level names none, or
// if the tuning is already based on that preset.
std::string_view offered_preset(const Level& level, const Document& document);

// Returns true while the HUD should offer that preset: until the first checkpoint, and for 20
// seconds at most.
bool shows_preset_offer(const Session& session, const Document& document);

// Returns the tile size, in px, that exports are scaled to. Only an imported level has one.
std::optional<double> export_tile_size(const Level& level);

}  // namespace hangtime
