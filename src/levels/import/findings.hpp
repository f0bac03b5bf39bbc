// Explains to the user which role the import rules gave to each part of a map, and why.
#pragma once

#include <span>

#include "levels/import/choice_keys.hpp"
#include "levels/import/imported_map.hpp"
#include "levels/import/rules.hpp"

namespace hangtime {

// Returns the piece's name, or else its class. It is empty if the piece has neither.
std::string name_of(const Piece& piece, const MapDescription& map);
// Like name_of, but printable and never empty.
std::string title_of(const Piece& piece, const MapDescription& map);

bool is_a_point(const Piece& piece, const MapDescription& map);

// Returns the keys that are worth listing: the classes, and the names of things that have none.
KeyIndex main_kinds_of(const MapDescription& map, std::span<const Piece> pieces);

std::vector<MapPart> parts_of(const MapDescription& map, std::span<const Piece> pieces);

// Pieces of a layer that have the same role for the same reason make one finding.
std::vector<Finding> findings_of(const MapDescription& map, std::span<const Piece> pieces);

// Formats a finding as "solid: layer Platforms, by its name". The role is omitted for scenery.
std::string text_of(const Finding& finding);

// Returns the title of the thing that was guessed to be the goal, or nothing if the goal is sure.
std::optional<std::string> guessed_goal_of(const ImportedMap& imported);

// Returns text such as "1 key and 2 doors", or an empty string if play leaves nothing out.
std::string unmodelled_text(const ImportedMap& imported);

}  // namespace hangtime
