// Places in a sketch, counted in tiles.
#pragma once

#include <algorithm>

namespace hangtime {

// A tile's column and row. A tile keeps its cell while the room grows, so a room that has grown
// left or up has negative ones.
struct GridCell {
  int x = 0;
  int y = 0;

  bool operator==(const GridCell&) const = default;
  constexpr GridCell operator+(GridCell other) const { return {x + other.x, y + other.y}; }
  constexpr GridCell operator-(GridCell other) const { return {x - other.x, y - other.y}; }
};

// A rectangle of cells. Both corners are inside it.
struct CellBox {
  GridCell first;  // top left
  GridCell last;   // bottom right

  bool operator==(const CellBox&) const = default;
  [[nodiscard]] constexpr int columns() const { return last.x - first.x + 1; }
  [[nodiscard]] constexpr int rows() const { return last.y - first.y + 1; }
  [[nodiscard]] constexpr bool contains(GridCell cell) const {
    return cell.x >= first.x && cell.x <= last.x && cell.y >= first.y && cell.y <= last.y;
  }
  [[nodiscard]] constexpr bool contains(const CellBox& box) const {
    return contains(box.first) && contains(box.last);
  }
  [[nodiscard]] constexpr CellBox moved(GridCell by) const { return {first + by, last + by}; }
};

// The rectangle that has these two opposite corners.
constexpr CellBox cells_between(GridCell a, GridCell b) {
  return {{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
}

constexpr CellBox cells_around(const CellBox& a, const CellBox& b) {
  return {cells_between(a.first, b.first).first, cells_between(a.last, b.last).last};
}

// The cells that are in both. If there are none, its columns() or rows() is below 1.
constexpr CellBox cells_in_both(const CellBox& a, const CellBox& b) {
  return {cells_between(a.first, b.first).last, cells_between(a.last, b.last).first};
}

// Visits the cells in reading order.
template <class Visit>
void for_each_cell(const CellBox& box, Visit visit) {
  for (int y = box.first.y; y <= box.last.y; ++y) {
    for (int x = box.first.x; x <= box.last.x; ++x) {
      visit(GridCell{x, y});
    }
  }
}

}  // namespace hangtime
