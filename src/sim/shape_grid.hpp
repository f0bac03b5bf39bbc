// The broad phase: shapes in a uniform grid, so that a look-up costs the same in a room of any
// size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/shape.hpp"

namespace hangtime {

class ShapeGrid {
 public:
  ShapeGrid(std::vector<Shape> shapes, double cell_size);

  [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }

  // Visits every shape that touches `area`. It may also visit shapes nearby, and may visit a shape
  // more than once.
  template <class Visit>
  void for_each_near(const Box& area, Visit visit) const {
    const std::size_t first_column = columns_.cell_of(area.left);
    const std::size_t last_column = columns_.cell_of(area.right);
    const std::size_t last_row = rows_.cell_of(area.bottom);
    for (std::size_t row = rows_.cell_of(area.top); row <= last_row; ++row) {
      const std::size_t row_start = row * columns_.count;
      const std::uint32_t end = cell_starts_[row_start + last_column + 1];
      for (std::uint32_t entry = cell_starts_[row_start + first_column]; entry < end; ++entry) {
        visit(shapes_[entries_[entry]]);
      }
    }
  }

  // The shapes of one kind that overlap `area`, each listed once. This allocates, so use it for
  // drawing and never in a step.
  [[nodiscard]] std::vector<Shape> shapes_in(const Box& area, ShapeKind kind) const;

 private:
  struct Axis {
    double origin = 0;
    double cells_per_pixel = 1;
    // This is always 0. Clamping to a literal 0 would be compiled to a branch.
    double first_cell = 0;
    double last_cell = 0;
    std::size_t count = 1;

    static Axis spanning(double from, double to, double cell_size);

    // Places outside the grid belong to its outermost cells.
    [[nodiscard]] std::size_t cell_of(double position) const {
      double cell = (position - origin) * cells_per_pixel;
      cell = cell > first_cell ? cell : first_cell;
      cell = cell < last_cell ? cell : last_cell;
      return static_cast<std::size_t>(static_cast<std::int64_t>(cell));
    }
  };

  template <class Visit>
  void for_each_cell_of(const Shape& shape, Visit visit) const;

  std::vector<Shape> shapes_;
  Axis columns_;
  Axis rows_;
  std::vector<std::uint32_t> cell_starts_;  // by row, then column: where each cell's entries begin
  std::vector<std::uint32_t> entries_;      // indices into shapes_
};

}  // namespace hangtime
