#include "levels/import/choice_edits.hpp"

#include <array>
#include <utility>

#include "levels/import/choice_keys.hpp"

namespace hangtime {
namespace {

constexpr std::array kPlacedChoices{std::pair{kPlacedSpawnKey, &MapChoices::spawn},
                                    std::pair{kPlacedGoalKey, &MapChoices::goal}};

}  // namespace

void set_role(MapChoices& choices, const std::string& key, std::optional<Role> role) {
  choices.roles.erase(key);
  if (role == Role::spawn) {
    choices.spawn.reset();
    std::erase_if(choices.roles, [&](const auto& other) {
      return other.second == Role::spawn && (names_one_thing(other.first) || !names_one_thing(key));
    });
  } else if (role == Role::goal) {
    choices.goal.reset();
  }
  if (role) {
    choices.roles[key] = *role;
  }
}

MapChoices laid_over(const MapChoices& project, const MapChoices& own) {
  MapChoices holding = project;
  if (!own.pick.empty()) {
    holding.set_pick(own.pick);
  }
  for (const auto& [key, role] : own.roles) {
    holding.roles[key] = role;
  }
  for (const std::string& key : own.automatic) {
    holding.roles.erase(key);
  }
  for (const auto& [key, place] : kPlacedChoices) {
    if (own.*place || own.automatic.contains(std::string(key))) {
      holding.*place = own.*place;
    }
  }
  return holding;
}

MapChoices own_part_of(const MapChoices& holding, const MapChoices& project) {
  MapChoices own{.pick = holding.pick == project.pick ? "" : holding.pick};
  const MapChoices given = laid_over(project, own);
  for (const auto& [key, role] : holding.roles) {
    if (const auto theirs = given.roles.find(key);
        theirs == given.roles.end() || theirs->second != role) {
      own.roles[key] = role;
    }
  }
  for (const auto& [key, role] : given.roles) {
    if (!holding.roles.contains(key)) {
      own.automatic.insert(key);
    }
  }
  for (const auto& [key, place] : kPlacedChoices) {
    if (holding.*place != given.*place) {
      own.*place = holding.*place;
      if (!(holding.*place)) {
        own.automatic.emplace(key);
      }
    }
  }
  return own;
}

}  // namespace hangtime
