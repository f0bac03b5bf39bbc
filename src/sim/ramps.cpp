#include "sim/ramps.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace hangtime {
namespace {

// Positions here are `u`, which is x for a walk to the right and −x for one to the left.

constexpr double kNoStop = std::numeric_limits<double>::max();
constexpr double kLongestLeg = 4;  // tiles, which keeps each look-up local

// A straight stretch of the line that the feet follow over one shape.
struct Stretch {
  double from = 0;
  double to = 0;
  double y = 0;      // at `from`
  double slope = 0;  // px down for each px onward
};

// Where the next leg has to end: at a wall, or at a turn after which the walk goes on.
struct Stops {
  double wall = kNoStop;
  double turn = kNoStop;
};

class Walk {
 public:
  Walk(Body& body, const Surfaces& surfaces, double dx, Gait gait)
      : body_(body),
        surfaces_(surfaces),
        sign_(dx > 0 ? 1 : -1),
        half_(body.size.x / 2),
        target_(sign_ * (body.feet.x + dx)),
        gait_(gait) {}

  bool run(Path* path) {
    const Box& bounds = surfaces_.room.bounds;
    const double edge = (sign_ > 0 ? bounds.right : -bounds.left) - half_;
    for (bool onward = true; onward;) {
      const Stretch leg = next_leg();
      if (gait_.is_too_steep(leg.slope)) {
        stopped_ = true;
        break;
      }
      // A point where the slope stays the same is no corner of the path.
      if (path != nullptr && std::abs(leg.slope - slope_) > kTouch) {
        path->add(body_.feet);
      }
      slope_ = leg.slope;
      onward = take(leg, edge);
    }
    if (path != nullptr) {
      path->add(body_.feet);
    }
    return stopped_;
  }

 private:
  [[nodiscard]] double u() const { return sign_ * body_.feet.x; }

  // The first and last `u` at which the body is over or under the shape.
  [[nodiscard]] double start_of(const Shape& shape) const {
    return (sign_ > 0 ? shape.box.left : -shape.box.right) - half_;
  }
  [[nodiscard]] double end_of(const Shape& shape) const {
    return (sign_ > 0 ? shape.box.right : -shape.box.left) + half_;
  }

  // A box rests on a ramp's crest for its whole width, so the feet follow a level line there.
  [[nodiscard]] Stretch stretch_of(const Shape& shape) const {
    const double from = std::max(u(), start_of(shape));
    const double y = shape.top_between(sign_ * from - half_, sign_ * from + half_);
    const double slope = sign_ * shape.tilt / (shape.box.right - shape.box.left);
    if (slope < 0 && past(end_of(shape) - 2 * half_, from)) {
      return {from, end_of(shape) - 2 * half_, y, slope};
    }
    if (slope > 0 && past(start_of(shape) + 2 * half_, from)) {
      return {from, start_of(shape) + 2 * half_, y, 0};
    }
    return {from, end_of(shape), y, slope > 0 ? slope : 0};
  }

  // Whether feet on this shape keep to it. A steep solid counts going up, as it stops the walk.
  [[nodiscard]] bool follows(const Shape& shape, double slope) const {
    if (gait_.is_too_steep(slope)) {
      return slope < 0 && shape.kind == ShapeKind::solid;
    }
    return gait_.on_floor || slope <= 0;
  }

  // The next leg follows the surface underfoot that climbs most, or is level if there is none.
  [[nodiscard]] Stretch next_leg() const {
    std::optional<Stretch> best;
    const Box box = body_.box();
    surfaces_.for_each_near(
        grown({box.left, box.bottom, box.right, box.bottom}, kRampTouch), [&](const Shape& shape) {
          const Stretch line = stretch_of(shape);
          const bool underfoot = !past(line.from, u()) && past(line.to, u()) &&
                                 !shape.is_sunk(box.bottom, line.y) &&
                                 !shape.is_sunk(line.y, box.bottom);
          if (underfoot && follows(shape, line.slope) && (!best || line.slope < best->slope)) {
            best = line;
          }
        });
    Stretch leg = best.value_or(Stretch{u(), kNoStop, box.bottom, 0});
    leg.to = std::min(leg.to, u() + kLongestLeg * surfaces_.room.tile_size);
    return leg;
  }

  void add_stops(Stops& stops, const Shape& shape, const Stretch& leg) const {
    const Stretch line = stretch_of(shape);
    if (!past(line.to, u())) {
      return;
    }
    const double y = leg.y + leg.slope * (line.from - leg.from);
    if (!shape.is_sunk(y, line.y)) {
      const double closing = leg.slope - line.slope;
      const double meets = closing > 0 ? line.from + (line.y - y) / closing : kNoStop;
      // A crossing at the current position is ignored, as next_leg() has already considered it.
      stops.turn = std::min({stops.turn, past(meets, u()) ? meets : kNoStop, line.to});
      stops.turn = past(line.from, u()) ? std::min(stops.turn, line.from) : stops.turn;
    } else if (shape.kind == ShapeKind::solid) {
      stops.wall = std::min(stops.wall, shape.under_tilt == 0 ? wall_at(shape, leg, line.from, y)
                                                              : overhang_at(shape, leg, line.from));
    }
  }

  // The `u` at which a solid stops feet that arrive below its top. The body hits either its side
  // or, going uphill, its underside.
  [[nodiscard]] double wall_at(const Shape& shape, const Stretch& leg, double from,
                               double y) const {
    const double headroom = y - body_.size.y - shape.box.bottom;
    if (past(0, headroom)) {
      return from;
    }
    const double bump = leg.slope < 0 ? from - std::max(headroom, 0.0) / leg.slope : kNoStop;
    return past(end_of(shape), bump) ? bump : kNoStop;
  }

  // The same for a solid with a sloping underside. The headroom changes along two straight lines,
  // which meet where a top corner of the body passes the underside's low end.
  [[nodiscard]] double overhang_at(const Shape& shape, const Stretch& leg, double from) const {
    const auto headroom = [&](double at) {
      return leg.y + leg.slope * (at - leg.from) - body_.size.y -
             shape.bottom_between(sign_ * at - half_, sign_ * at + half_);
    };
    if (headroom(from) < -kRampTouch) {
      return from;
    }
    const double knee =
        sign_ * shape.under_tilt > 0 ? end_of(shape) - 2 * half_ : start_of(shape) + 2 * half_;
    for (const double to : {std::max(knee, from), end_of(shape)}) {
      if (headroom(to) < -kRampTouch) {
        const double room = std::max(headroom(from), 0.0);
        return from + (to - from) * room / (room - headroom(to));
      }
      from = to;
    }
    return kNoStop;
  }

  // Moves the body along `leg` to the first stop. Returns whether there is further to go.
  bool take(const Stretch& leg, double edge) {
    Stops stops{edge, leg.to};
    const double length = std::min(leg.to, target_) - u();
    const Box box = body_.box();
    const Box swept = hull(box, moved(box, {sign_ * length, leg.slope * length}));
    surfaces_.for_each_near(grown(swept, kRampTouch),
                            [&](const Shape& shape) { add_stops(stops, shape, leg); });

    const double stop = std::max(std::min(stops.wall, stops.turn), u());
    const double end = past(stop, target_) ? target_ : stop;
    stopped_ = !past(stops.wall, end);
    body_.feet = {sign_ * end, leg.y + leg.slope * (end - leg.from)};
    return !stopped_ && past(target_, end);
  }

  Body& body_;
  const Surfaces& surfaces_;
  double sign_;
  double half_;  // half of the body's width
  double target_;
  Gait gait_;
  double slope_ = 0;  // of the last leg
  bool stopped_ = false;
};

}  // namespace

[[gnu::noinline]] bool walk_over_ramps(Body& body, const Surfaces& surfaces, double dx, Gait gait,
                                       Path* path) {
  return Walk(body, surfaces, dx, gait).run(path);
}

}  // namespace hangtime
