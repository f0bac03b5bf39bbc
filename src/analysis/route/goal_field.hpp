// How far each part of a room is from a goal, around walls. It only orders a search: whatever it
// gets wrong costs time, and no route.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/route/trip.hpp"

namespace hangtime::routing {

class GoalField {
 public:
  explicit GoalField(const Trip& trip);

  [[nodiscard]] bool has_goal() const { return !goals_.empty(); }

  // In px. Without a goal it is 0.
  [[nodiscard]] double way_from(const Body& body) const;

  // The one that this way leads to. There must be a goal.
  [[nodiscard]] const Box& goal_for(const Body& body) const {
    return goals_[cells_[index_of(centre_of(body.box()))].goal];
  }

  [[nodiscard]] std::size_t bytes() const { return cells_.size() * sizeof(Cell); }

 private:
  struct Cell {
    float way = 0;  // px
    std::uint32_t goal = 0;
  };

  [[nodiscard]] std::size_t index_of(Vec2 place) const;
  [[nodiscard]] Vec2 middle_of(std::size_t index) const;
  [[nodiscard]] std::vector<std::uint8_t> tolls_in(const Trip& trip) const;
  void spread(const std::vector<std::uint8_t>& tolls);

  std::vector<Box> goals_;
  Box area_;
  double cell_size_ = 1;
  std::size_t columns_ = 1;
  std::vector<Cell> cells_;
};

}  // namespace hangtime::routing
