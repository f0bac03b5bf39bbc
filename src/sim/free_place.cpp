#include "sim/free_place.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace hangtime {
namespace {

// The nearest place keeps the body's height, rests on a solid or hangs under one. So the search
// tries those heights, nearest first, and slides sideways at each.
class Search {
 public:
  Search(const Body& body, const Surfaces& surfaces) : start_(body), surfaces_(surfaces) {}

  Vec2 run() {
    climb_out();
    for (double y = start_.feet.y; start_.feet.y - y < distance_; y = next_height_above(y)) {
      slide_both_ways(y);
    }
    for (double y = next_height_below(start_.feet.y);
         y - start_.feet.y < distance_ && y <= surfaces_.room.bounds.bottom;
         y = next_height_below(y)) {
      slide_both_ways(y);
    }
    return best_;
  }

 private:
  void offer(Vec2 feet) {
    const double dx = feet.x - start_.feet.x;
    const double dy = feet.y - start_.feet.y;
    const double distance = std::sqrt(dx * dx + dy * dy);
    if (distance < distance_) {
      distance_ = distance;
      best_ = feet;
    }
  }

  // Moving straight up always finds a free place, whose distance bounds the rest of the search.
  void climb_out() {
    Body body = start_;
    while (const auto solid = surfaces_.solids_in(body.box())) {
      body.feet.y = solid->top;
    }
    offer(body.feet);
  }

  void slide_both_ways(double y) {
    slide(y, false);
    slide(y, true);
  }

  void slide(double y, bool rightward) {
    Body body{{start_.feet.x, y}, start_.size};
    while (const auto solid = surfaces_.solids_in(body.box())) {
      body.feet.x = rightward ? solid->right + body.size.x / 2 : solid->left - body.size.x / 2;
      const Box box = body.box();
      if (past(box.right, surfaces_.room.bounds.right) ||
          past(surfaces_.room.bounds.left, box.left) ||
          std::abs(body.feet.x - start_.feet.x) >= distance_) {
        return;
      }
    }
    offer(body.feet);
  }

  [[nodiscard]] Box strip(double top, double bottom) const {
    const double reach = distance_ + start_.size.x;
    return {start_.feet.x - reach, top, start_.feet.x + reach, bottom};
  }

  [[nodiscard]] double next_height_above(double y) const {
    double next = y - surfaces_.room.tile_size;
    surfaces_.for_each_near(strip(next, y), [&](const Shape& shape) {
      if (past(y, shape.box.top)) {
        next = std::max(next, shape.box.top);
      }
    });
    return next;
  }

  [[nodiscard]] double next_height_below(double y) const {
    const double head = y - start_.size.y;
    double next = head + surfaces_.room.tile_size;
    surfaces_.for_each_near(strip(head, next), [&](const Shape& shape) {
      if (past(shape.box.bottom, head)) {
        next = std::min(next, shape.box.bottom);
      }
    });
    return next + start_.size.y;
  }

  Body start_;
  const Surfaces& surfaces_;
  Vec2 best_;
  double distance_ = std::numeric_limits<double>::infinity();
};

double between_walls(const Body& body, const Box& bounds) {
  const double leftmost = bounds.left + body.size.x / 2;
  const double rightmost = bounds.right - body.size.x / 2;
  return leftmost > rightmost ? feet_of(bounds).x : std::clamp(body.feet.x, leftmost, rightmost);
}

}  // namespace

Vec2 nearest_free_place(const Body& body, const Surfaces& surfaces) {
  const Body inside{{between_walls(body, surfaces.room.bounds), body.feet.y}, body.size};
  return surfaces.solids_in(inside.box()) ? Search(inside, surfaces).run() : inside.feet;
}

}  // namespace hangtime
