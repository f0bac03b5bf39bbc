// Turns the names and places that the user typed into a map's choices.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "levels/import/imported_map.hpp"

namespace hangtime {

// Changes `imported.choices`. Throws UserError, which lists the names that there are, if a flag
// names nothing in the map. `where` names the map in messages.
void apply_flags(const MapFlags& flags, ImportedMap& imported, std::string_view where);

// Corrects the letter case of the keys in a file that may have been typed by hand.
void respell_keys(MapChoices& choices, const MapDescription& map);

// Lists layers for a message, one to a line.
std::string list_of(const std::vector<MapPart>& parts);

}  // namespace hangtime
