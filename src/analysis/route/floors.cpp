#include "analysis/route/floors.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "sim/ramps.hpp"

namespace hangtime::routing {
namespace {

constexpr double kSliver = 1.0 / 64;  // tiles: shorter patches and smaller seams are ignored

// Whether a body is unable to stand inside the shape.
bool takes_up_room(const Shape& shape) {
  return shape.kind == ShapeKind::solid || shape.kind == ShapeKind::hazard ||
         shape.kind == ShapeKind::spring || shape.kind == ShapeKind::bumper;
}

// Triggers are smaller than they are drawn. The margin keeps the strip of floor beside a trigger
// from counting as a place to stand.
Box room_taken_by(const Shape& shape, double tile_size) {
  const double margin = shape.kind == ShapeKind::solid ? 0 : tile_size / 8;
  return grown(shape.box, margin);
}

bool is_covered(const Room& room, Vec2 place, double height) {
  const Box column{place.x, place.y - height, place.x, place.y - kSliver * room.tile_size / 2};
  bool covered = false;
  room.grid.for_each_near(grown(column, room.tile_size / 8), [&](const Shape& shape) {
    Box taken = room_taken_by(shape, room.tile_size);
    taken.top = shape.is_ramp() ? shape.top_between(place.x, place.x) : taken.top;
    taken.bottom = shape.under_tilt != 0 ? shape.bottom_between(place.x, place.x) : taken.bottom;
    covered = covered || (takes_up_room(shape) && touch(column, taken));
  });
  return covered;
}

Shape piece_of(const Shape& surface, double left, double right) {
  const double left_top = surface.top_between(left, left);
  const double right_top = surface.top_between(right, right);
  return {ShapeKind::one_way,
          {left, std::min(left_top, right_top), right, std::max(left_top, right_top)},
          right_top - left_top};
}

// Adds the uncovered parts of `piece` to `patches`. `cuts` is scratch space.
void add_open_parts(const Room& room, const Shape& piece, std::vector<double>& cuts,
                    std::vector<Shape>& patches) {
  const double sliver = kSliver * room.tile_size;
  const Box above = moved(piece.box, {0, -sliver});
  cuts = {piece.box.left, piece.box.right};
  room.grid.for_each_near(grown(above, room.tile_size / 8), [&](const Shape& shape) {
    const Box taken = room_taken_by(shape, room.tile_size);
    if (takes_up_room(shape) && touch(above, taken)) {
      cuts.push_back(std::clamp(taken.left, above.left, above.right));
      cuts.push_back(std::clamp(taken.right, above.left, above.right));
    }
  });
  std::ranges::sort(cuts);
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    Shape patch = piece_of(piece, cuts[cut - 1], cuts[cut]);
    if (cuts[cut] - cuts[cut - 1] > sliver && !is_covered(room, centre_of(patch.box), sliver)) {
      patch.id = static_cast<int>(patches.size());
      patches.push_back(patch);
    }
  }
}

std::vector<Shape> patches_of(const Room& room) {
  const double tile = room.tile_size;
  std::vector<Shape> patches;
  std::vector<double> cuts;
  for (const Shape& surface : room.grid.shapes()) {
    const double left = std::max(surface.box.left, room.bounds.left);
    const double right = std::min(surface.box.right, room.bounds.right);
    for (auto column = static_cast<std::int64_t>(std::floor(left / tile));
         surface.is_surface() && static_cast<double>(column) * tile < right; ++column) {
      const double from = static_cast<double>(column) * tile;
      add_open_parts(room, piece_of(surface, std::max(from, left), std::min(from + tile, right)),
                     cuts, patches);
    }
  }
  return patches;
}

// The find operation of union-find, with path halving. Returns the patch that stands for the floor.
int root_of(std::vector<int>& links, int patch) {
  const auto link = [&](int from) -> int& { return links[static_cast<std::size_t>(from)]; };
  while (link(patch) != patch) {
    patch = link(patch) = link(link(patch));
  }
  return patch;
}

}  // namespace

bool is_too_steep(const Shape& patch, const Physics& physics) {
  return Gait{.max_slope = physics.max_slope}.is_too_steep(patch.tilt / size_of(patch.box).x);
}

Floors::Floors(const Room& room, const Physics& physics)
    : patches_(patches_of(room), 4 * room.tile_size), floors_(patches().size()) {
  for (const Shape& patch : patches()) {
    can_stand_.push_back(!is_too_steep(patch, physics) &&
                         !is_covered(room, centre_of(patch.box), physics.body_height - kRampTouch));
  }
  std::iota(floors_.begin(), floors_.end(), 0);
  for (const Shape& patch : patches()) {
    const Vec2 end = right_end_of(patch);
    const Box seam = grown(box_at(end, {}), kSliver * room.tile_size);
    patches_.for_each_near(seam, [&](const Shape& next) {
      const double top = next.top_between(end.x, end.x);
      if (can_stand_on(patch) && can_stand_on(next) &&
          touch(seam, {next.box.left, top, next.box.right, top})) {
        floors_[static_cast<std::size_t>(root_of(floors_, next.id))] = root_of(floors_, patch.id);
      }
    });
  }
  for (const Shape& patch : patches()) {
    floors_[static_cast<std::size_t>(patch.id)] = root_of(floors_, patch.id);
  }
}

// This is an estimate: a vector may have doubled its capacity, and the grid adds an entry or two
// for each patch.
std::size_t Floors::bytes() const {
  return patches().size() * (2 * sizeof(Shape) + 3 * sizeof(int));
}

}  // namespace hangtime::routing
