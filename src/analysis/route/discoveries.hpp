// What a search has touched, by a real step from a state that it had really reached.
#pragma once

#include <cstddef>
#include <limits>
#include <vector>

#include "analysis/route/goal_field.hpp"

namespace hangtime::routing {

struct Reached {
  std::vector<bool> patches;  // by id
  std::vector<bool> movers;
  Berries berries;

  // `shape` is a patch, a berry, or a mover's track.
  [[nodiscard]] bool has(const Shape& shape) const {
    const auto id = static_cast<std::size_t>(shape.id);
    if (shape.kind == ShapeKind::track) {
      return movers[id];
    }
    return shape.is_surface() ? patches[id] : berries[id];
  }

  bool operator==(const Reached&) const = default;
};

struct Nearest {
  Vec2 feet;
  double distance = std::numeric_limits<double>::max();  // px, from the body to a goal

  bool operator==(const Nearest&) const = default;
};

class Discoveries {
 public:
  Discoveries(const Problem& problem, const Measurements& measured, const GoalField& field);

  [[nodiscard]] const Reached& reached() const { return reached_; }
  [[nodiscard]] const Nearest& nearest() const { return nearest_; }
  [[nodiscard]] bool has_all() const;

  // Grows with each thing reached, and each tile gained on the goal.
  [[nodiscard]] std::size_t progress() const { return count_ + gains_; }

  // Says whether it touches anything new.
  bool note(const World& world);
  void note_distance(const Body& body);

  // Visits the patches with room to stand and the berries that have not been reached.
  template <class Visit>
  void for_each_missing(const Box& area, Visit visit) const {
    problem_.floors.grid().for_each_near(area, [&](const Shape& patch) {
      if (!reached_.has(patch) && problem_.floors.has_room_on(patch)) {
        visit(patch);
      }
    });
    problem_.room.triggers.for_each_near(area, [&](const Shape& shape) {
      if (shape.kind == ShapeKind::berry && !reached_.has(shape)) {
        visit(shape);
      }
    });
  }

  // Whether a closer look from here could gain anything within one flight.
  [[nodiscard]] bool is_promising(Vec2 feet, bool seeks_goal) const;

 private:
  void set_reached(std::vector<bool>& reached, int id);

  const Problem& problem_;
  const GoalField& field_;
  Vec2 flight_;  // px, across and up
  Reached reached_;
  Nearest nearest_;
  double least_way_ = std::numeric_limits<double>::max();
  std::size_t count_ = 0;
  std::size_t gains_ = 0;
};

}  // namespace hangtime::routing
