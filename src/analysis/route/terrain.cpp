#include "analysis/route/terrain.hpp"

namespace hangtime::routing {
namespace {

constexpr double kMostSquares = 1 << 20;
constexpr double kSkyTiles = 4;    // above the room, so that paths can cross its highest walls
constexpr double kGapShare = 0.6;  // of the widest gap; over half, so both sides' ranges meet

// How far one flight goes, in squares: sideways, and up from each kind of take-off.
struct JumpRange {
  int across = 0;
  int jump = 0;
  int thrown = 0;  // a spring's throw, plus the body's own moves
  int stomp = 0;   // the same for a bounce off a creature
  int wall = 0;    // 0 unless one wall alone can be climbed
};

JumpRange jump_range_of(const Physics& physics, const Measurements& measured, double side) {
  const auto squares = [&](double length) {
    return static_cast<int>(std::ceil(std::min(length / side, kMostSquares)));
  };
  const double grab = physics.ledge_grab ? physics.body_height + physics.ledge_reach : 0;
  const int jump = squares(measured.highest_ledge_with_moves.value_or(kFar) + grab) + 1;
  const double thrown =
      physics.grav > 0 ? physics.spring_speed * physics.spring_speed / (2 * physics.grav) : kFar;
  return {squares(kGapShare * measured.widest_gap_with_moves.value_or(kFar)), jump,
          jump + squares(thrown), jump + squares(measured.stomp_held_height.value_or(0)),
          climbs_one_wall(physics) ? jump : 0};
}

Terrain terrain_at(const Room& room, Vec2 place) {
  const Box spot = box_at(place, {});
  Terrain terrain = Terrain::open;
  room.grid.for_each_near(grown(spot, room.tile_size / 8), [&](const Shape& shape) {
    if (shape.kind == ShapeKind::solid && holds(shape.box, spot) &&
        place.y <= shape.bottom_between(place.x, place.x) &&
        shape.is_sunk(place.y, shape.top_between(place.x, place.x) + room.tile_size / 4)) {
      terrain = Terrain::wall;
    } else if (shape.kind == ShapeKind::hazard &&
               holds(grown(shape.box, room.tile_size / 8), spot)) {
      terrain = std::max(terrain, Terrain::hazard);
    }
  });
  return terrain;
}

// How many squares a body can rise from this shape.
int lift_from(const Shape& shape, const JumpRange& range) {
  switch (shape.kind) {
    case ShapeKind::ladder:
    case ShapeKind::track:
      return range.jump;
    case ShapeKind::spring:
    case ShapeKind::spring_left:
    case ShapeKind::spring_right:
    case ShapeKind::bumper:
      return range.thrown;
    case ShapeKind::patrol:
      return range.stomp;
    case ShapeKind::solid:
      return range.wall;
    default:
      return 0;
  }
}

std::vector<int> lifts_in(const Problem& problem, const Squares& squares, const JumpRange& range) {
  std::vector<int> lifts(squares.count());
  for (const Shape& patch : problem.floors.patches()) {
    if (!is_too_steep(patch, problem.physics)) {
      lifts[squares.index_of(centre_of(patch.box) - Vec2{0, kRampTouch})] = range.jump;
    }
  }
  for (std::size_t index = 0; index < lifts.size(); ++index) {
    const Box box = squares.box_of(index);
    problem.room.grid.for_each_near(box, [&](const Shape& shape) {
      lifts[index] = std::max(lifts[index], overlap(box, shape.box) ? lift_from(shape, range) : 0);
    });
  }
  return lifts;
}

// Returns a value above 0 for each square that is within one flight. The range spreads upward from
// each square with lift, and then to both sides, until it meets a wall.
std::vector<int> flights_in(const Problem& problem, const Squares& squares, const JumpRange& range,
                            const std::vector<Terrain>& terrain) {
  std::vector<int> left = lifts_in(problem, squares, range);
  const auto pass_on = [&](std::size_t from, std::size_t to) {
    if (terrain[to] != Terrain::wall) {
      left[to] = std::max(left[to], left[from] - 1);
    }
  };
  const std::size_t columns = squares.columns();
  for (std::size_t index = left.size() - 1; index >= columns; --index) {
    pass_on(index, index - columns);
  }
  for (int& span : left) {
    span = span > 0 ? range.across + 1 : 0;
  }
  for (std::size_t row = 0; row < left.size(); row += columns) {
    for (std::size_t column = 1; column < columns; ++column) {
      pass_on(row + column - 1, row + column);
    }
    for (std::size_t column = columns - 1; column > 0; --column) {
      pass_on(row + column, row + column - 1);
    }
  }
  return left;
}

Box with_sky(const Room& room) {
  Box area = room.bounds;
  area.top -= kSkyTiles * room.tile_size;
  return area;
}

}  // namespace

// Wall jumps are left out, because few tunings can climb a single wall with them alone.
bool climbs_one_wall(const Physics& physics) {
  return physics.wall_climb_speed != 0 ||
         (physics.wall_refills_air_jumps && physics.air_jumps > 0) ||
         (physics.wall_refills_dash && physics.dash_speed != 0 && physics.dash_eight_way);
}

bool gives_lift(const Shape& shape) {
  return lift_from(shape, {.jump = 1, .thrown = 1, .stomp = 1}) > 0;
}

Squares::Squares(const Room& room)
    : area_(with_sky(room)),
      side_(
          std::max(room.tile_size, std::sqrt(size_of(area_).x * size_of(area_).y / kMostSquares))),
      columns_(static_cast<std::size_t>(std::ceil(size_of(area_).x / side_))),
      rows_(static_cast<std::size_t>(std::ceil(size_of(area_).y / side_))) {}

std::size_t Squares::index_of(Vec2 place) const {
  const auto square = [&](double offset, std::size_t count) {
    return static_cast<std::size_t>(
        std::clamp(offset / side_, 0.0, static_cast<double>(count - 1)));
  };
  return square(place.y - area_.top, rows_) * columns_ + square(place.x - area_.left, columns_);
}

Box Squares::box_of(std::size_t index) const {
  const std::size_t row = index / columns_;
  return box_at({area_.left + static_cast<double>(index % columns_) * side_,
                 area_.top + static_cast<double>(row) * side_},
                {side_, side_});
}

std::vector<Terrain> terrain_of(const Problem& problem, const Measurements& measured,
                                const Squares& squares) {
  const JumpRange range = jump_range_of(problem.physics, measured, squares.side());
  std::vector<Terrain> terrain(squares.count());
  for (std::size_t index = 0; index < terrain.size(); ++index) {
    terrain[index] = terrain_at(problem.room, centre_of(squares.box_of(index)));
  }
  const std::vector<int> flights = flights_in(problem, squares, range, terrain);
  for (std::size_t index = 0; index < terrain.size(); ++index) {
    if (flights[index] == 0) {
      terrain[index] = std::max(terrain[index], Terrain::out_of_reach);
    }
  }
  return terrain;
}

}  // namespace hangtime::routing
