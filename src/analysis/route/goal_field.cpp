#include "analysis/route/goal_field.hpp"

#include <functional>
#include <limits>
#include <queue>
#include <utility>

namespace hangtime::routing {
namespace {

// The cost of crossing one px of terrain. A wall's cost is finite, so that the search is still led
// toward a goal that is walled in.
double cost_per_pixel(Terrain terrain, bool falling) {
  switch (terrain) {
    case Terrain::out_of_reach:
      return falling ? 1 : 4;
    case Terrain::hazard:
      return 3;
    case Terrain::wall:
      return 60;
    default:
      return 1;
  }
}

std::vector<Box> goals_of(const Problem& problem) {
  if (problem.target) {
    return {*problem.target};
  }
  std::vector<Box> goals;
  for (const Shape& shape : problem.room.triggers.shapes()) {
    if (shape.kind == ShapeKind::goal) {
      goals.push_back(shape.box);
    }
  }
  return goals;
}

}  // namespace

GoalField::GoalField(const Problem& problem, const Measurements& measured)
    : goals_(goals_of(problem)), squares_(problem.room) {
  if (has_goal()) {
    spread(terrain_of(problem, measured, squares_));
  }
}

// Dijkstra's algorithm, outward from the goals.
void GoalField::spread(const std::vector<Terrain>& terrain) {
  cells_.assign(squares_.count(), {std::numeric_limits<float>::max()});
  const std::size_t columns = squares_.columns();
  using Entry = std::pair<float, std::size_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  const auto offer = [&](std::size_t index, Cell cell) {
    if (cell.distance < cells_[index].distance) {
      cells_[index] = cell;
      open.emplace(cell.distance, index);
    }
  };
  for (std::uint32_t goal = 0; goal < goals_.size(); ++goal) {
    for (const Vec2 place : {centre_of(goals_[goal]), feet_of(grown(goals_[goal], -kRampTouch))}) {
      offer(squares_.index_of(place), {0, goal});
    }
  }
  while (!open.empty()) {
    const auto [distance, index] = open.top();
    open.pop();
    if (distance > cells_[index].distance) {
      continue;
    }
    const std::size_t column = index % columns;
    for (const std::size_t next :
         {column > 0 ? index - 1 : index, column + 1 < columns ? index + 1 : index,
          index >= columns ? index - columns : index,
          index + columns < cells_.size() ? index + columns : index}) {
      const double cost = cost_per_pixel(terrain[next], next + columns == index);
      offer(next, {distance + static_cast<float>(squares_.side() * cost), cells_[index].goal});
    }
  }
}

double GoalField::distance_from(const Body& body) const {
  if (!has_goal()) {
    return 0;
  }
  const Vec2 place = centre_of(body.box());
  return cells_[squares_.index_of(place)].distance + std::max(squares_.area().top - place.y, 0.0);
}

}  // namespace hangtime::routing
