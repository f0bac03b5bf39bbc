#include "levels/import/footing.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "sim/free_place.hpp"
#include "sim/tuning.hpp"

namespace hangtime {
namespace {

Vec2 usual_body_in(const Room& room) {
  const Movement usual;
  return Vec2{usual.body_width, usual.body_height} * (room.tile_size / usual.tile_size);
}

bool is_deadly(const Box& box, const Room& room) {
  bool deadly = false;
  room.triggers.for_each_near(box, [&](const Shape& shape) {
    deadly = deadly || (shape.kind == ShapeKind::hazard && touch(shape.box, box));
  });
  return deadly;
}

// Returns the y of the nearest surface under the body, at most `depth` px below its feet.
std::optional<double> floor_under(const Box& body, double depth, const Room& room) {
  std::optional<double> floor;
  room.grid.for_each_near({body.left, body.bottom, body.right, body.bottom + depth},
                          [&](const Shape& shape) {
                            const double top = shape.top_between(body.left, body.right);
                            if (shape.is_surface() && overlap_x(shape.box, body) &&
                                !shape.is_sunk(body.bottom, top) && top <= body.bottom + depth) {
                              floor = std::min(floor.value_or(top), top);
                            }
                          });
  return floor;
}

// `headroom` is the clear height required, as a multiple of the body's height.
bool is_safe(const Body& body, double headroom, const Room& room) {
  const Box box = Body{body.feet, {body.size.x, body.size.y * headroom}}.box();
  return box.left >= room.bounds.left && box.right <= room.bounds.right &&
         box.bottom <= room.bounds.bottom && !Surfaces(room, 0).solids_in(box) &&
         !is_deadly(box, room);
}

// Tries one position for each tile of each surface. Of those that pass `accept`, returns the
// nearest to `near`, or the leftmost if `near` is empty.
template <class Accept>
std::optional<Vec2> cheapest_place(const Room& room, std::optional<Vec2> near, Accept accept) {
  const Vec2 size = usual_body_in(room);
  const auto cost_of = [&](Vec2 feet) {
    return near ? std::pair{std::hypot(feet.x - near->x, feet.y - near->y), feet.x}
                : std::pair{feet.x, -feet.y};
  };
  std::optional<Vec2> best;
  // Skipping positions already tried avoids quadratic time when many shapes overlap.
  std::set<std::pair<double, double>> tried;
  const auto is_new = [&](Vec2 feet) {
    return tried
        .emplace(std::round(4 * feet.x / room.tile_size), std::round(16 * feet.y / room.tile_size))
        .second;
  };
  for (const Shape& shape : room.grid.shapes()) {
    const double width = size_of(shape.box).x;
    const int places = shape.is_surface() ? static_cast<int>(std::ceil(width / room.tile_size)) : 0;
    for (int place = 0; place < places; ++place) {
      const double x = shape.box.left + width * (place + 0.5) / places;
      const Vec2 feet{x, shape.top_between(x - size.x / 2, x + size.x / 2)};
      if ((!best || cost_of(feet) < cost_of(*best)) && is_new(feet) && accept(Body{feet, size})) {
        best = feet;
      }
    }
  }
  return best;
}

}  // namespace

std::optional<Vec2> landing_from(Vec2 feet, const Room& room) {
  const Vec2 size = usual_body_in(room);
  if (!touch(grown(room.bounds, 2 * room.tile_size), box_at(feet, {}))) {
    return std::nullopt;
  }
  const Body body{nearest_free_place({feet, size}, Surfaces(room, 0)), size};
  const auto floor = floor_under(body.box(), room.bounds.bottom - body.feet.y, room);
  if (!floor) {
    return std::nullopt;
  }
  const Body landed{{body.feet.x, *floor}, size};
  return is_deadly(hull(body.box(), landed.box()), room) ? std::nullopt
                                                         : std::optional(landed.feet);
}

std::optional<Vec2> safe_place(const Room& room, std::span<const Box> areas,
                               std::optional<Vec2> near) {
  for (const double headroom : {3.0, 1.0}) {
    if (const auto found = cheapest_place(room, near, [&](const Body& body) {
          return is_safe(body, headroom, room) && std::ranges::any_of(areas, [&](const Box& area) {
                   return holds(area, body.box());
                 });
        })) {
      return found;
    }
  }
  return cheapest_place(room, near, [&](const Body& body) { return is_safe(body, 1, room); });
}

}  // namespace hangtime
