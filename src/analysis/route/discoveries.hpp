// Records the floors, movers and berries that a search has reached, and how close it has come to a
// goal. Only simulated steps count here, never estimates.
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

// The closest that the body has come to a goal, in a straight line.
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

  // A count that grows with each thing reached, and each time the search gets a tile nearer the
  // goal.
  [[nodiscard]] std::size_t progress() const { return count_ + gains_; }
  [[nodiscard]] std::size_t gains() const { return gains_; }  // the tiles alone

  // Records what the body stands on and the berries that it has picked. Returns whether any is new.
  bool note(const World& world);
  void note_distance(const Body& body);

  // Visits what has not been reached near `area`: berries, and patches that can be stood on.
  template <class Visit>
  void for_each_missing(const Box& area, Visit visit) const {
    problem_.floors.grid().for_each_near(area, [&](const Shape& patch) {
      if (!reached_.has(patch) && problem_.floors.can_stand_on(patch)) {
        visit(patch);
      }
    });
    problem_.room.triggers.for_each_near(area, [&](const Shape& shape) {
      if (shape.kind == ShapeKind::berry && !reached_.has(shape)) {
        visit(shape);
      }
    });
  }

  // Whether the body is within one flight of being the nearest to the goal so far.
  [[nodiscard]] bool is_at_the_front(const Body& body) const {
    return field_.distance_from(body) <= least_estimate_ + flight_range_;
  }
  // The middle of the body when it last got a tile nearer the goal.
  [[nodiscard]] Vec2 front() const { return front_; }
  // The px that a run-up and one flight cover, across or up.
  [[nodiscard]] double flight_range() const { return flight_range_; }
  // The count of steps at which the search last got a tile nearer the goal.
  [[nodiscard]] std::int64_t last_gain() const { return last_gain_; }

 private:
  void set_reached(std::vector<bool>& reached, int id);

  const Problem& problem_;
  const GoalField& field_;
  double flight_range_;
  Reached reached_;
  Nearest nearest_;
  Vec2 front_;
  double least_estimate_ = std::numeric_limits<double>::max();
  std::size_t count_ = 0;
  std::size_t gains_ = 0;
  std::int64_t last_gain_ = 0;
};

}  // namespace hangtime::routing
