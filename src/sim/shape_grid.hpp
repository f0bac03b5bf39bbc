// Shapes behind a uniform grid, so that a look-up costs the same in a room of any size.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sim/geometry.hpp"

namespace hangtime {

enum class ShapeKind : std::uint8_t {
  solid,
  one_way,  // only its top edge counts, and only from above
  hazard,
  spring,
  checkpoint,  // the body respawns with its feet at the middle of the bottom edge
  goal,
};

struct Shape {
  ShapeKind kind = ShapeKind::solid;
  Box box;

  bool operator==(const Shape&) const = default;
};

class ShapeGrid {
 public:
  ShapeGrid(std::vector<Shape> shapes, double cell_size);

  [[nodiscard]] std::span<const Shape> shapes() const { return shapes_; }

  // Visits every shape that touches `area`. It may visit others nearby, and one more than once.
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

 private:
  struct Axis {
    double origin = 0;
    double cells_per_pixel = 1;
    double last_cell = 0;
    std::size_t count = 1;

    static Axis spanning(double from, double to, double cell_size);

    // Places outside the grid belong to its outermost cells.
    [[nodiscard]] std::size_t cell_of(double position) const {
      const double cell = std::min(std::max((position - origin) * cells_per_pixel, 0.0), last_cell);
      return static_cast<std::size_t>(static_cast<int>(cell));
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
