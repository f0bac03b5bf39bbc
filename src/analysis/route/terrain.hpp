// A rough map of a room: what a body would meet in each square, and where it would have no footing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/measure.hpp"
#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// Over a room and some sky, row by row. Each is a tile, or more in a very large room.
class Squares {
 public:
  explicit Squares(const Room& room);

  [[nodiscard]] const Box& area() const { return area_; }
  [[nodiscard]] double side() const { return side_; }  // px
  [[nodiscard]] std::size_t columns() const { return columns_; }
  [[nodiscard]] std::size_t count() const { return columns_ * rows_; }

  // The nearest, for a place outside the area.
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
  lofty,  // open, but beyond a flight from any floor, ladder, platform or spring
  hazard,
  wall,
};

// By square.
std::vector<Terrain> terrain_of(const Problem& problem, const Measurements& measured,
                                const Squares& squares);

}  // namespace hangtime::routing
