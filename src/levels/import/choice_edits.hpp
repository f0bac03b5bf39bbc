// Changes choices, and lays the user's own over those of their project.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "levels/import/choices.hpp"

namespace hangtime {

// The keys in MapChoices::automatic for a spawn or goal that the project places.
constexpr std::string_view kPlacedSpawnKey = "place:spawn";
constexpr std::string_view kPlacedGoalKey = "place:goal";

// Gives `key` the role, or with no role hands it back to the rules. A new spawn or goal replaces
// one that was placed, and a new spawn also replaces any chosen one that would outrank it.
void set_role(MapChoices& choices, const std::string& key, std::optional<Role> role);

// Returns the choices that hold: the project's, changed by the user's own.
MapChoices laid_over(const MapChoices& project, const MapChoices& own);

// The inverse of laid_over: returns what in `holding` is not the project's.
MapChoices own_part_of(const MapChoices& holding, const MapChoices& project);

}  // namespace hangtime
