// What `level` and `check` say of an imported level's goal, and of what play leaves out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "levels/import/map_things.hpp"

namespace hangtime {

struct Caveats {
  std::optional<std::string> guessed_goal;
  std::vector<GoalOffer> offers;
  std::vector<std::string> unmodelled;
  std::string unmodelled_text;
};

Caveats caveats_of(const ImportedMap& imported);

// Returns a line for each offer, such as "--goal class:Door (Door at 40,96, as a door)".
std::vector<std::string> offer_lines(const Caveats& caveats);

// Adds the keys goal_is_a_guess, goal_candidates and unmodelled.
void add_caveats(const Caveats& caveats, OrderedJson& object);

}  // namespace hangtime
