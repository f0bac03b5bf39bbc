// Finds the things of an imported level by where they are, and the ways to choose a role for each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "levels/import/imported_map.hpp"

namespace hangtime {

// One object, or one cell. It points into an ImportedMap.
struct MapThing {
  const Piece* piece = nullptr;
  const Cell* cell = nullptr;  // null for an object
  Box box;                     // in the room, around its shapes and pictures

  bool operator==(const MapThing&) const = default;
};

// How far each of the map's objects has moved from where it is described, by layer and index.
using ObjectShifts = std::map<std::pair<std::size_t, std::size_t>, Vec2>;

// Returns the things that touch `area` of the room. `least_size` is the width and height, in px,
// that points and thin lines are given so that they can be hit.
std::vector<MapThing> things_in(const ImportedMap& imported, const Box& area, double least_size,
                                const ObjectShifts& shifts = {});

// Returns the things at `point`, with the one most likely meant first: the smallest, and among
// those of a size, one that has a role or else is in front.
std::vector<MapThing> things_at(const ImportedMap& imported, Vec2 point, double least_size,
                                const ObjectShifts& shifts = {});

// The things that a choice can reach together with this one.
struct ChoiceScope {
  std::string key;
  std::string label;  // "All of kind Coin (12)"
  std::size_t count = 0;
};

// Returns the scopes, narrowest first. One that reaches no more than its neighbour is left out,
// unless a choice has been made for it.
std::vector<ChoiceScope> scopes_of(const MapThing& thing, const ImportedMap& imported);

bool is_in_scope(const MapThing& thing, const std::string& key, const MapDescription& map);

// Returns the key of the choice that gave the thing its role, if one did.
std::optional<std::string> deciding_key(const MapThing& thing, const ImportedMap& imported);

// Returns the choices with `role` given to `key`, which is one of the thing's scopes. Narrower
// choices that would keep it from reaching the thing are dropped. With no role, all choices for the
// thing up to that scope are dropped.
MapChoices with_role(MapChoices choices, const MapDescription& map, const MapThing& thing,
                     const std::string& key, std::optional<Role> role);

// Something that could be chosen as the goal.
struct GoalOffer {
  std::string what;  // printable
  std::string why;
  std::string key;  // for MapChoices::roles; empty if only its place can name it
  Vec2 feet;        // in the room
  bool is_the_guess = false;
};

// Returns ImportedMap::goal_candidates, or in a level with neither those nor a goal, the objects
// that are farthest from the spawn.
std::vector<GoalOffer> goal_offers_of(const ImportedMap& imported);

}  // namespace hangtime
