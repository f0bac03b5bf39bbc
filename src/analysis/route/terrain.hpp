// A coarse map of a room, from which the heuristic is built. Each square is open, a hazard, a wall
// or too far from any footing to reach.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/measure.hpp"
#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// A grid over a room and some sky above it, indexed row by row. A square is one tile wide, or wider
// in a very large room.
class Squares {
 public:
  explicit Squares(const Room& room);

  [[nodiscard]] const Box& area() const { return area_; }
  [[nodiscard]] double side() const { return side_; }  // px
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t count() const { return columns_ * rows_; }

  // The square that holds `place`, or the nearest square if `place` is outside the area.
  [[nodiscard]] std::size_t index_of(Vec2 place) const;
  [[nodiscard]] Box box_of(std::size_t index) const;

 private:
  Box area_;
  double side_;
  std::size_t columns_;
  std::size_t rows_;
};

enum class Terrain : std::uint8_t {
  open,
  out_of_reach,  // open, but over one flight from anything to take off from
  hazard,
  wall,
};

// Whether the tuning can gain height on a single wall.
bool climbs_one_wall(const Physics& physics);
// Whether a body can gain height from the shape, other than as a floor or a wall.
bool gives_lift(const Shape& shape);

// The terrain of every square, in the order of their indices.
std::vector<Terrain> terrain_of(const Problem& problem, const Measurements& measured,
                                const Squares& squares);

}  // namespace hangtime::routing
