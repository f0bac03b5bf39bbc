// How far each part of a room is from a goal, around walls and within a flight of its floors. It
// only orders a search: whatever it gets wrong costs time, and no route.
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

  // In px. Without a goal it is 0.
  [[nodiscard]] double way_from(const Body& body) const;

  // The one that this way leads to. There must be a goal.
  [[nodiscard]] const Box& goal_for(const Body& body) const {
    return goals_[cells_[squares_.index_of(centre_of(body.box()))].goal];
  }

  [[nodiscard]] std::size_t bytes() const { return cells_.size() * sizeof(Cell); }

 private:
  struct Cell {
    float way = 0;  // px
    std::uint32_t goal = 0;
  };

  void spread(const std::vector<Terrain>& terrain);

  std::vector<Box> goals_;
  Squares squares_;
  std::vector<Cell> cells_;  // by square
};

}  // namespace hangtime::routing
