#include "sim/riding.hpp"

#include "sim/collision.hpp"

namespace hangtime {
namespace {

void shove(Body& body, const Surfaces& surfaces, Vec2 distance, Path& path) {
  Contacts ignored;
  Events none;
  move_body(body, surfaces, {distance}, ignored, path, none);
}

// Moves the body with the mover that it rides. An obstacle scrapes the body off without harm.
void carry(Body& body, const Surfaces& surfaces, int ridden, Path& path) {
  const Box from = surfaces.room.mover(ridden).at(surfaces.clock).box;
  const Box to = surfaces.room.mover(ridden).at(surfaces.clock + 1).box;
  shove(body, {surfaces.room, surfaces.clock, ridden}, {to.left - from.left, to.top - body.feet.y},
        path);
}

// The push that keeps a body on its own side of a mover. `was` and `box` are the body before the
// step and now. `from` and `mover` are the mover before and after the step.
Vec2 push_needed(const Box& was, const Box& box, const Box& from, const Shape& mover) {
  const Box& to = mover.box;
  if (!past(was.bottom, from.top) && overlap_x(box, to)) {
    return {0, past(box.bottom, to.top) ? to.top - box.bottom : 0};
  }
  if (mover.kind == ShapeKind::one_way) {
    return {};
  }
  if (!past(from.bottom, was.top) && overlap_x(box, to)) {
    return {0, past(to.bottom, box.top) ? to.bottom - box.top : 0};
  }
  if (!overlap_y(box, to)) {
    return {};
  }
  if (!past(was.right, from.left)) {
    return {past(box.right, to.left) ? to.left - box.right : 0, 0};
  }
  return {!past(from.right, was.left) && past(to.right, box.left) ? to.right - box.left : 0, 0};
}

// The lowest id above `after` of a mover that can come near `area`, or kNoId. Movers push in the
// order of their ids, as the grid's own order would favour the left.
int next_mover(const Room& room, const Box& area, int after) {
  int next = kNoId;
  room.grid.for_each_near(area, [&](const Shape& track) {
    if (track.kind == ShapeKind::track && touch(area, track.box) && track.id > after &&
        (next == kNoId || track.id < next)) {
      next = track.id;
    }
  });
  return next;
}

}  // namespace

[[gnu::noinline]] bool has_mover(const Room& room, const Box& area, std::int64_t clock) {
  bool found = false;
  room.grid.for_each_near(area, [&](const Shape& track) {
    if (!found && track.kind == ShapeKind::track) {
      const Mover& mover = room.mover(track.id);
      found = touch(area, hull(mover.at(clock).box, mover.at(clock + 1).box));
    }
  });
  return found;
}

[[gnu::noinline]] bool ride_movers(Body& body, const Surfaces& surfaces, int ridden, Path& path) {
  const Box was = body.box();
  if (ridden != kNoId) {
    carry(body, surfaces, ridden, path);
  }
  bool pushed = false;
  bool pinned = false;
  const auto next = [&](int after) {
    return next_mover(surfaces.room, hull(was, body.box()), after);
  };
  for (int id = next(kNoId); id != kNoId; id = next(id)) {
    const Box from = surfaces.room.mover(id).at(surfaces.clock).box;
    const Shape to = surfaces.room.mover(id).at(surfaces.clock + 1);
    if (const Vec2 push = push_needed(was, body.box(), from, to); push != Vec2{}) {
      shove(body, {surfaces.room, surfaces.clock, Surfaces::kEveryMover}, push, path);
      pushed = true;
      // A one-way mover passes through a body that can rise no further.
      pinned = pinned ||
               (to.kind == ShapeKind::solid && push_needed(was, body.box(), from, to) != Vec2{});
    }
  }
  // Two pushes can cancel, and leave the body where it was but inside the first mover.
  return !pinned && ((!pushed && body.box() == was) ||
                     !Surfaces{surfaces.room, surfaces.clock + 1}.solids_in(body.box()));
}

[[gnu::noinline]] bool escape_crush(Body& body, const Surfaces& surfaces, int ridden, double most,
                                    int facing, Path& path) {
  constexpr int kTries = 16;  // shifts each way, from the shortest to `most`
  for (int attempt = 1; attempt <= kTries; ++attempt) {
    const double shift = most * attempt / kTries;
    for (const Vec2 way :
         {Vec2{1.0 * facing, 0}, Vec2{-1.0 * facing, 0}, Vec2{0, -1}, Vec2{0, 1}}) {
      Body shifted = body;
      Path tried(body.feet);
      shove(shifted, surfaces, way * shift, tried);
      const bool still_rides =
          ridden != kNoId && way.y == 0 &&
          overlap_x(shifted.box(), surfaces.room.mover(ridden).at(surfaces.clock).box);
      if (ride_movers(shifted, surfaces, still_rides ? ridden : kNoId, tried)) {
        body = shifted;
        path = tried;
        return true;
      }
    }
  }
  return false;
}

}  // namespace hangtime
