// Text for a level with no route: the jump that falls short, and the changes that would mend it.
#pragma once

#include <string>
#include <string_view>

#include "analysis/route/remedies.hpp"
#include "analysis/route/shortfall.hpp"
#include "formats/units.hpp"

namespace hangtime {

// "12.3 px short", "6.9 px too low", or both. `unit` is for a length in the room's pixels.
std::string shortfall_text(const routing::Shortfall& shortfall, const Unit& unit);

// What the jump aims for: "floor", "platform", "ladder", "spring", "bumper" or "goal".
std::string_view target_word(const routing::Shortfall& shortfall);

// "Jump speed 6.5 to 6.9 px/frame", "One air jump" or "Switch on Dash". `tuning` is the tuning
// without the remedy.
std::string remedy_text(const routing::Remedy& remedy, const Tuning& tuning, const Units& units);

// The sliders' notches, which are round numbers in these units.
routing::NotchRule notches_in(const Units& units, double tile_size);

}  // namespace hangtime
