#include "sim/shape_grid.hpp"

#include <cmath>
#include <numeric>
#include <set>
#include <utility>

namespace hangtime {
namespace {

// Cells grow so that an axis never has many more than this, as it would for the endless trial
// floor.
constexpr double kMostCells = 8192;

Box extent_of(std::span<const Shape> shapes) {
  Box extent = shapes.empty() ? Box{} : shapes.front().box;
  for (const Shape& shape : shapes) {
    extent = hull(extent, shape.box);
  }
  return extent;
}

}  // namespace

ShapeGrid::Axis ShapeGrid::Axis::spanning(double from, double to, double cell_size) {
  const double size = std::max(cell_size, (to - from) / kMostCells);
  const double last = std::floor((to - from) / size);
  return {from, 1 / size, 0, last, static_cast<std::size_t>(last) + 1};
}

template <class Visit>
void ShapeGrid::for_each_cell_of(const Shape& shape, Visit visit) const {
  const Box reach = grown(shape.box, 2 * kTouch);
  for (auto row = rows_.cell_of(reach.top); row <= rows_.cell_of(reach.bottom); ++row) {
    for (auto column = columns_.cell_of(reach.left); column <= columns_.cell_of(reach.right);
         ++column) {
      visit(row * columns_.count + column);
    }
  }
}

ShapeGrid::ShapeGrid(std::vector<Shape> shapes, double cell_size) : shapes_(std::move(shapes)) {
  // Cell borders sit off the tile lines, so that a shape's edge doesn't put it in two cells.
  const Box extent = grown(extent_of(shapes_), cell_size / 4);
  columns_ = Axis::spanning(extent.left, extent.right, cell_size);
  rows_ = Axis::spanning(extent.top, extent.bottom, cell_size);

  // A counting sort: sum the counts into each cell's end, then fill backward to its start.
  cell_starts_.assign(columns_.count * rows_.count + 1, 0);
  for (const Shape& shape : shapes_) {
    for_each_cell_of(shape, [&](std::size_t cell) { ++cell_starts_[cell]; });
  }
  std::partial_sum(cell_starts_.begin(), cell_starts_.end(), cell_starts_.begin());
  entries_.resize(cell_starts_.back());
  for (std::uint32_t index = 0; index < shapes_.size(); ++index) {
    for_each_cell_of(shapes_[index],
                     [&](std::size_t cell) { entries_[--cell_starts_[cell]] = index; });
  }
}

std::vector<Shape> ShapeGrid::shapes_in(const Box& area, ShapeKind kind) const {
  std::set<const Shape*> seen;
  std::vector<Shape> found;
  for_each_near(area, [&](const Shape& shape) {
    if (shape.kind == kind && overlap(area, shape.box) && seen.insert(&shape).second) {
      found.push_back(shape);
    }
  });
  return found;
}

}  // namespace hangtime
