// The search's heuristic: a distance field that estimates how far each square of a room is from a
// goal, around walls and staying near floors. It only guides the search, so a route that is found
// never depends on the estimate being right.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/route/terrain.hpp"

namespace hangtime::routing {

class GoalField {
 public:
  GoalField(const Problem& problem, const Measurements& measured);

  [[nodiscard]] bool has_goal() const { return !goals_.empty(); }
  [[nodiscard]] const std::vector<Box>& goals() const { return goals_; }

  // The estimated distance from the body to a goal, in px weighted by terrain. It is 0 if there is
  // no goal.
  [[nodiscard]] double distance_from(const Body& body) const;

  // The goal that distance_from() measures to. There must be a goal.
  [[nodiscard]] const Box& goal_for(const Body& body) const {
    return goals_[cells_[squares_.index_of(centre_of(body.box()))].goal];
  }

  [[nodiscard]] std::size_t bytes() const { return cells_.size() * sizeof(Cell); }

 private:
  struct Cell {
    float distance = 0;  // px
    std::uint32_t goal = 0;
  };

  void spread(const std::vector<Terrain>& terrain);

  std::vector<Box> goals_;
  Squares squares_;
  std::vector<Cell> cells_;  // by square
};

}  // namespace hangtime::routing
