#include "analysis/route/goal_field.hpp"

#include <array>
#include <functional>
#include <limits>
#include <queue>
#include <utility>

namespace hangtime::routing {
namespace {

constexpr double kMostFieldCells = 1 << 20;  // in a larger room a cell is more than a tile
constexpr double kSkyTiles = 4;              // above the room, to lead over its highest walls

// What a pixel of a cell counts for. A wall isn't endless, so that a sealed goal still draws.
constexpr std::uint8_t kOpenToll = 1;
constexpr std::uint8_t kHazardToll = 3;
constexpr std::uint8_t kWallToll = 60;

std::vector<Box> goals_of(const Trip& trip) {
  if (trip.target) {
    return {*trip.target};
  }
  std::vector<Box> goals;
  for (const Shape& shape : trip.room.triggers.shapes()) {
    if (shape.kind == ShapeKind::goal) {
      goals.push_back(shape.box);
    }
  }
  return goals;
}

std::uint8_t toll_at(const Room& room, Vec2 place) {
  const Box spot = box_at(place, {});
  std::uint8_t toll = kOpenToll;
  room.grid.for_each_near(grown(spot, room.tile_size / 8), [&](const Shape& shape) {
    if (shape.kind == ShapeKind::solid && holds(shape.box, spot) &&
        shape.is_sunk(place.y, shape.top_between(place.x, place.x) + room.tile_size / 4)) {
      toll = kWallToll;
    } else if (shape.kind == ShapeKind::hazard &&
               holds(grown(shape.box, room.tile_size / 8), spot)) {
      toll = std::max(toll, kHazardToll);
    }
  });
  return toll;
}

}  // namespace

GoalField::GoalField(const Trip& trip) : goals_(goals_of(trip)), area_(trip.room.bounds) {
  if (!has_goal()) {
    return;
  }
  area_.top -= kSkyTiles * trip.room.tile_size;
  const Vec2 size = size_of(area_);
  cell_size_ = std::max(trip.room.tile_size, std::sqrt(size.x * size.y / kMostFieldCells));
  columns_ = static_cast<std::size_t>(std::ceil(size.x / cell_size_));
  cells_.assign(columns_ * static_cast<std::size_t>(std::ceil(size.y / cell_size_)),
                {std::numeric_limits<float>::max()});
  spread(tolls_in(trip));
}

std::size_t GoalField::index_of(Vec2 place) const {
  const auto cell = [&](double offset, std::size_t count) {
    return static_cast<std::size_t>(
        std::clamp(offset / cell_size_, 0.0, static_cast<double>(count - 1)));
  };
  return cell(place.y - area_.top, cells_.size() / columns_) * columns_ +
         cell(place.x - area_.left, columns_);
}

Vec2 GoalField::middle_of(std::size_t index) const {
  const std::size_t row = index / columns_;
  return {area_.left + (static_cast<double>(index % columns_) + 0.5) * cell_size_,
          area_.top + (static_cast<double>(row) + 0.5) * cell_size_};
}

std::vector<std::uint8_t> GoalField::tolls_in(const Trip& trip) const {
  std::vector<std::uint8_t> tolls(cells_.size());
  for (std::size_t index = 0; index < tolls.size(); ++index) {
    tolls[index] = toll_at(trip.room, middle_of(index));
  }
  return tolls;
}

// Dijkstra's algorithm, outward from the goals.
void GoalField::spread(const std::vector<std::uint8_t>& tolls) {
  using Entry = std::pair<float, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](std::size_t index, Cell cell) {
    if (cell.way < cells_[index].way) {
      cells_[index] = cell;
      open.emplace(cell.way, index);
    }
  };
  for (std::uint32_t goal = 0; goal < goals_.size(); ++goal) {
    for (const Vec2 place : {centre_of(goals_[goal]), feet_of(grown(goals_[goal], -kRampTouch))}) {
      offer(index_of(place), {0, goal});
    }
  }
  while (!open.empty()) {
    const auto [way, index] = open.top();
    open.pop();
    if (way > cells_[index].way) {
      continue;
    }
    const std::size_t column = index % columns_;
    for (const std::size_t next :
         {column > 0 ? index - 1 : index, column + 1 < columns_ ? index + 1 : index,
          index >= columns_ ? index - columns_ : index,
          index + columns_ < cells_.size() ? index + columns_ : index}) {
      offer(next, {way + static_cast<float>(cell_size_ * tolls[next]), cells_[index].goal});
    }
  }
}

double GoalField::way_from(const Body& body) const {
  if (!has_goal()) {
    return 0;
  }
  const Vec2 place = centre_of(body.box());
  return cells_[index_of(place)].way + std::max(area_.top - place.y, 0.0);
}

}  // namespace hangtime::routing
