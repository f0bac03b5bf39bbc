#include "sim/collision.hpp"

#include <algorithm>
#include <limits>

namespace hangtime {
namespace {

constexpr double kNowhere = std::numeric_limits<double>::infinity();

// Moves `position` by `distance` (0 or more) unless `stop` comes first, and says whether it did.
bool advance(double& position, double distance, double stop) {
  const bool stopped = !past(stop, position + distance);
  position = stopped ? std::max(stop, position) : position + distance;
  return stopped;
}

// The same toward smaller values, with `distance` below 0.
bool retreat(double& position, double distance, double stop) {
  const bool stopped = !past(position + distance, stop);
  position = stopped ? std::min(stop, position) : position + distance;
  return stopped;
}

bool sweep_right(Body& body, const Room& room, double dx) {
  const Box box = body.box();
  double wall = room.bounds.right;
  room.surfaces.for_each_near(
      {box.right, box.top, box.right + dx, box.bottom}, [&](const Shape& s) {
        if (s.kind == ShapeKind::solid && overlap_y(box, s.box) && !past(box.right, s.box.left)) {
          wall = std::min(wall, s.box.left);
        }
      });
  return advance(body.feet.x, dx, wall - body.size.x / 2);
}

bool sweep_left(Body& body, const Room& room, double dx) {
  const Box box = body.box();
  double wall = room.bounds.left;
  room.surfaces.for_each_near({box.left + dx, box.top, box.left, box.bottom}, [&](const Shape& s) {
    if (s.kind == ShapeKind::solid && overlap_y(box, s.box) && !past(s.box.right, box.left)) {
      wall = std::max(wall, s.box.right);
    }
  });
  return retreat(body.feet.x, dx, wall + body.size.x / 2);
}

bool sweep_up(Body& body, const Room& room, double dy) {
  const Box box = body.box();
  double ceiling = -kNowhere;
  room.surfaces.for_each_near({box.left, box.top + dy, box.right, box.top}, [&](const Shape& s) {
    if (s.kind == ShapeKind::solid && overlap_x(box, s.box) && !past(s.box.bottom, box.top)) {
      ceiling = std::max(ceiling, s.box.bottom);
    }
  });
  return retreat(body.feet.y, dy, ceiling + body.size.y);
}

Floor sweep_down(Body& body, const Room& room, double dy, bool dropping) {
  const Box box = body.box();
  double solid = kNowhere;
  double one_way = kNowhere;
  room.surfaces.for_each_near({box.left, box.bottom, box.right, box.bottom + dy},
                              [&](const Shape& s) {
                                if (!overlap_x(box, s.box) || past(box.bottom, s.box.top)) {
                                  return;
                                }
                                if (s.kind == ShapeKind::solid) {
                                  solid = std::min(solid, s.box.top);
                                } else if (!dropping || past(s.box.top, box.bottom)) {
                                  one_way = std::min(one_way, s.box.top);
                                }
                              });
  if (!advance(body.feet.y, dy, std::min(solid, one_way))) {
    return Floor::none;
  }
  return past(solid, one_way) ? Floor::one_way : Floor::solid;
}

}  // namespace

Contacts move_body(Body& body, const Room& room, Vec2 distance, bool dropping) {
  Contacts contacts;
  if (distance.x != 0) {
    contacts.wall =
        distance.x > 0 ? sweep_right(body, room, distance.x) : sweep_left(body, room, distance.x);
  }
  if (distance.y < 0) {
    contacts.ceiling = sweep_up(body, room, distance.y);
  }
  // A jump in a gap of the body's own height never leaves the floor, so look down after a bump.
  if (distance.y >= 0 || contacts.ceiling) {
    contacts.floor = sweep_down(body, room, std::max(distance.y, 0.0), dropping);
  }
  return contacts;
}

}  // namespace hangtime
