#include "analysis/proof/columns.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <tuple>
#include <utility>

namespace hangtime::proving {
namespace {

constexpr std::uint32_t kBand = 16;         // columns that share one look-up of shapes
constexpr double kMostColumnTiles = 1e6;    // columns times rows of tiles, before columns widen
constexpr std::size_t kCoversLookedAt = 6;  // solids above a floor that are tried as its cover

// Below the lowest shape there is nothing to come back up for.
Box extent_of_feet(const Room& room, const Physics& physics, std::span<const Zone> zones) {
  double lowest = std::max(room.bounds.bottom, room.spawn.y);
  for (const Shape& shape : room.grid.shapes()) {
    lowest = std::max(lowest, shape.box.bottom);
  }
  for (const Zone& zone : zones) {
    lowest = zone.feature == Feature::goal ? std::max(lowest, zone.detail.y) : lowest;
  }
  const double half = std::min(physics.body_width, size_of(room.bounds).x) / 2 - kDoubt;
  return {room.bounds.left + half, -kEndless, room.bounds.right - half,
          lowest + physics.body_height + 1};
}

double column_width(const Room& room, const Physics& physics) {
  const Vec2 size = size_of(room.bounds);
  double width = room.tile_size / (physics.body_width < room.tile_size / 2 ? 8 : 4);
  while (width < room.tile_size && size.x / width * size.y / room.tile_size > kMostColumnTiles) {
    width *= 2;
  }
  return width;
}

}  // namespace

struct Heights {
  double top = 0;
  double bottom = 0;
};

// Builds the columns of one band, one after another.
class Columns::Builder {
 public:
  Builder(Columns& columns, double left, double right)
      : out_(columns), physics_(columns.physics_), limits_(columns.limits_) {
    const double margin = half_ + limits_.wall_reach + 2 * kDoubt;
    const Box area{left - margin, -kEndless, right + margin, kEndless};
    out_.room_.grid.for_each_near(area, [&](const Shape& shape) {
      if (touch(area, shape.box) && (shape.is_surface() || shape.kind == ShapeKind::hazard ||
                                     shape.kind == ShapeKind::ladder)) {
        shapes_.push_back(&shape);
      }
    });
    std::ranges::sort(shapes_, {}, [](const Shape* s) { return std::pair(s->box.top, s); });
    shapes_.erase(std::unique(shapes_.begin(), shapes_.end()), shapes_.end());
    for (std::uint32_t zone = 0; zone < out_.zones_.size(); ++zone) {
      if (out_.zones_[zone].feet.left <= right && out_.zones_[zone].feet.right >= left) {
        zones_.push_back(zone);
      }
    }
    out_.work_ += static_cast<std::int64_t>(out_.zones_.size() / kBand);
  }

  void build(std::uint32_t column) {
    column_ = column;
    left_ = std::max(out_.origin_ + column * out_.width_, out_.extent_.left);
    right_ = std::min(out_.origin_ + (column + 1) * out_.width_, out_.extent_.right);
    survey();
    add_spans();
    solids_.clear();
    for (const Shape* shape : shapes_) {
      add_features(*shape);
    }
    for (const std::uint32_t index : zones_) {
      if (const Zone& zone = out_.zones_[index]; meets(zone.feet.left, zone.feet.right)) {
        attach({zone.feet.top, zone.feet.bottom, 0, index, zone.feature});
      }
    }
    store_spots();
    out_.work_ += 1 + (std::ssize(shapes_) + std::ssize(zones_)) / 4;
  }

 private:
  [[nodiscard]] bool meets(double from, double to) const {
    return from - kDoubt <= right_ && to + kDoubt >= left_;
  }
  [[nodiscard]] bool covers_left(const Box& box) const {
    return box.left - half_ + kDoubt <= left_;
  }
  [[nodiscard]] bool covers_right(const Box& box) const {
    return box.right + half_ - kDoubt >= right_;
  }

  // The range of heights at which feet would rest on the shape, within `margin` of this column.
  [[nodiscard]] Heights rests_on(const Shape& shape, double margin) const {
    const auto at = [&](double x) { return shape.top_between(x - half_, x + half_); };
    const double left = at(left_ - margin);
    const double right = at(right_ + margin);
    return {std::min(left, right), std::max(left, right)};
  }

  // The same for feet whose head touches its underside.
  [[nodiscard]] Heights hangs_under(const Shape& shape) const {
    const auto at = [&](double x) {
      return shape.bottom_between(x - half_, x + half_) + physics_.body_height;
    };
    return {std::min(at(left_), at(right_)), std::max(at(left_), at(right_))};
  }

  // Finds the heights at which the whole column is solid or deadly, and those of its ceilings.
  void survey() {
    blocks_.clear();
    hazards_.clear();
    ceilings_.clear();
    has_overhang_ = false;
    for (const Shape* shape : shapes_) {
      const Box& box = shape->box;
      const bool solid = shape->kind == ShapeKind::solid;
      if (solid && physics_.dash_eight_way && meets(box.left - half_, box.right + half_)) {
        ceilings_.push_back(box.bottom + physics_.body_height);
        has_overhang_ = has_overhang_ || shape->under_tilt != 0;
      }
      if (!covers_left(box) || !covers_right(box)) {
        continue;
      }
      const double doubt = shape->is_sloped() ? kDoubt : 0;
      const Heights inside{rests_on(*shape, 0).bottom + doubt, hangs_under(*shape).top - doubt};
      if (solid && inside.bottom - inside.top > 4 * kDoubt) {
        blocks_.push_back(inside);
      } else if (shape->kind == ShapeKind::hazard) {
        hazards_.push_back(
            {box.top, std::max(box.bottom + physics_.body_height,
                               hazards_.empty() ? box.top : hazards_.back().bottom)});
      }
    }
    std::ranges::sort(blocks_, {}, [](Heights h) { return std::pair(h.top, h.bottom); });
    std::ranges::sort(ceilings_);
  }

  void add_spans() {
    const auto first = static_cast<std::uint32_t>(out_.spans_.size());
    double top = -kEndless;
    for (const Heights& block : blocks_) {
      if (block.top >= top - kDoubt) {
        out_.spans_.push_back({.top = top, .bottom = block.top, .column = column_});
      }
      top = std::max(top, block.bottom);
    }
    out_.spans_.push_back({.top = top, .bottom = out_.extent_.bottom, .column = column_});
    out_.stacks_[column_] = {first, static_cast<std::uint32_t>(out_.spans_.size())};
  }

  // Gives the spot to the spans that reach into `heights`. Being flush is not enough, or the seams
  // between the pieces of a floor would count as walls.
  void attach(const Spot& spot, Heights heights) {
    const SpanRange range = out_.spans_at(column_, heights.top, heights.bottom);
    for (std::uint32_t index = range.first; index < range.end; ++index) {
      const Span& span = out_.spans_[index];
      if (heights.top < span.bottom && heights.bottom > span.top) {
        Spot part = spot;
        part.top = std::max(spot.top, span.top);
        attached_.emplace_back(index, part);
      }
    }
  }
  void attach(const Spot& spot) { attach(spot, {spot.top, spot.bottom}); }

  // Whether a stomp may end a step that passes this height. Its straight line can miss a hazard.
  [[nodiscard]] bool is_near_creature(double y) const {
    return std::ranges::any_of(zones_, [&](std::uint32_t index) {
      const Zone& zone = out_.zones_[index];
      return zone.feature == Feature::creature && meets(zone.feet.left, zone.feet.right) &&
             y >= zone.feet.top - limits_.stride.y && y <= zone.feet.bottom + limits_.stride.y;
    });
  }

  // Whether a floor is of no use. A body that steps up onto it must die before it has been lifted,
  // or it could touch a goal on the way.
  [[nodiscard]] bool is_deadly(double y) const {
    const auto below = std::ranges::lower_bound(hazards_, y - kDoubt, {}, &Heights::top);
    return below != hazards_.begin() && std::prev(below)->bottom > y + limits_.lift + kDoubt &&
           (limits_.lift == 0 || !is_near_creature(y));
  }

  // Whether a solid leaves no room on this floor, as at the seams of a wall.
  [[nodiscard]] bool is_covered(const Box& floor) const {
    const auto last = std::span(solids_).last(std::min(solids_.size(), kCoversLookedAt));
    return std::ranges::any_of(last, [&](const Box& box) {
      return box.top < floor.top - kDoubt &&
             box.bottom + physics_.body_height > floor.top + kDoubt &&
             (box.left <= floor.left || covers_left(box)) &&
             (box.right >= floor.right || covers_right(box));
    });
  }

  void add_floor(const Box& box) {
    const double y = box.top;
    if (is_deadly(y) || is_covered(box)) {
      return;
    }
    const auto ceiling = std::ranges::lower_bound(ceilings_, y - kDoubt);
    const bool snug = has_overhang_ || (ceiling != ceilings_.end() && *ceiling <= y + kDoubt);
    attach({y, y + limits_.lift, 0, 0, snug ? Feature::snug_floor : Feature::floor},
           {y - 2 * kDoubt, y + 2 * kDoubt});
  }

  void add_walls_and_corners(const Shape& solid) {
    const Box feet = feet_touching(solid.box, physics_);
    const double reach = limits_.wall_reach;
    if (limits_.climbs_walls &&
        (meets(feet.left - reach, solid.is_sloped() ? feet.right : feet.left) ||
         meets(feet.right, feet.right + reach))) {
      attach({feet.top, feet.bottom, 0, 0, Feature::wall});
    }
    const double nudge = physics_.corner_correction;
    if (nudge != 0 &&
        (meets(feet.left, feet.left + nudge) || meets(feet.right - nudge, feet.right))) {
      const SpanRange range =
          out_.spans_at(column_, feet.bottom - std::abs(solid.under_tilt), feet.bottom);
      for (std::uint32_t index = range.first; index < range.end; ++index) {
        out_.spans_[index].nudge_y = std::max(out_.spans_[index].nudge_y, feet.bottom + kDoubt);
      }
    }
  }

  void add_slopes(const Shape& shape) {
    const double run = std::max(size_of(shape.box).x, kTouch);
    // The look for a wall follows ramps, so a ramp acts from as far away as a wall does.
    const double reach = limits_.wall_reach + kDoubt;
    if (shape.is_ramp() && meets(shape.box.left - half_ - reach, shape.box.right + half_ + reach)) {
      const Heights on = rests_on(shape, reach);
      attach({on.top - kDoubt, on.bottom + limits_.lift + kDoubt, std::abs(shape.tilt) / run, 0,
              Feature::ramp});
    }
    if (shape.under_tilt != 0 && meets(shape.box.left - half_, shape.box.right + half_)) {
      const Heights under = hangs_under(shape);
      attach({under.top - kDoubt, under.bottom + kDoubt, std::abs(shape.under_tilt) / run, 0,
              Feature::overhang});
    }
  }

  void add_features(const Shape& shape) {
    const Box& box = shape.box;
    if (shape.kind == ShapeKind::ladder && physics_.climb_speed != 0 &&
        meets(box.left, box.right)) {
      attach({box.top, box.bottom + physics_.body_height, 0, 0, Feature::ladder});
    }
    if (!shape.is_surface()) {
      return;
    }
    const bool is_here = meets(box.left - half_, box.right + half_);
    if (is_here && !shape.is_ramp()) {
      add_floor(box);
    }
    if (shape.is_sloped()) {
      add_slopes(shape);
    }
    if (shape.kind == ShapeKind::solid) {
      add_walls_and_corners(shape);
      if (is_here && !shape.is_sloped()) {
        solids_.push_back(box);
      }
    }
  }

  void store_spots() {
    std::ranges::sort(attached_, {}, [](const std::pair<std::uint32_t, Spot>& entry) {
      const Spot& spot = entry.second;
      return std::tuple(entry.first, -spot.bottom, spot.top, spot.feature, spot.zone);
    });
    for (const auto& [index, spot] : attached_) {
      Span& span = out_.spans_[index];
      const auto place = static_cast<std::uint32_t>(out_.spots_.size());
      span.first_spot = span.first_spot == span.end_spot ? place : span.first_spot;
      span.end_spot = place + 1;
      out_.spots_.push_back(spot);
    }
    attached_.clear();
  }

  Columns& out_;
  const Physics& physics_;
  const FlightLimits& limits_;
  double half_ = physics_.body_width / 2;
  std::vector<const Shape*> shapes_;  // of the band, from the top down
  std::vector<std::uint32_t> zones_;  // of the band

  std::uint32_t column_ = 0;
  double left_ = 0;
  double right_ = 0;
  std::vector<Heights> blocks_;
  std::vector<Heights> hazards_;  // each `bottom` is the lowest so far
  std::vector<double> ceilings_;
  bool has_overhang_ = false;
  std::vector<Box> solids_;
  std::vector<std::pair<std::uint32_t, Spot>> attached_;  // with the index of the span
};

Columns::Columns(const Room& room, const Physics& physics, const FlightLimits& limits,
                 std::vector<Zone> zones)
    : room_(room),
      physics_(physics),
      limits_(limits),
      zones_(std::move(zones)),
      extent_(extent_of_feet(room, physics, zones_)),
      width_(column_width(room, physics)),
      origin_(room.bounds.left + std::floor((extent_.left - room.bounds.left) / width_) * width_),
      stacks_(static_cast<std::size_t>((extent_.right - origin_) / width_) + 1),
      built_(stacks_.size() / kBand + 1) {}

std::uint32_t Columns::column_at(double x) const {
  return static_cast<std::uint32_t>(std::clamp((x - origin_) / width_, 0.0, count() - 1.0));
}

double Columns::middle_of(std::uint32_t column) const {
  return origin_ + (column + 0.5) * width_;
}

void Columns::build(std::uint32_t column) {
  if (built_[column / kBand]) {
    return;
  }
  built_[column / kBand] = true;
  const std::uint32_t first = column / kBand * kBand;
  const std::uint32_t end = std::min(first + kBand, count());
  Builder builder(*this, origin_ + first * width_, origin_ + end * width_);
  for (std::uint32_t next = first; next < end; ++next) {
    builder.build(next);
  }
}

SpanRange Columns::spans_at(std::uint32_t column, double top, double bottom) const {
  const auto stack =
      spans().subspan(stacks_[column].first, stacks_[column].end - stacks_[column].first);
  const auto first = std::ranges::lower_bound(stack, top - 2 * kDoubt, {}, &Span::bottom);
  const auto end =
      std::ranges::upper_bound(first, stack.end(), bottom + 2 * kDoubt, {}, &Span::top);
  return {stacks_[column].first + static_cast<std::uint32_t>(first - stack.begin()),
          stacks_[column].first + static_cast<std::uint32_t>(end - stack.begin())};
}

std::size_t Columns::bytes() const {
  return spans_.capacity() * sizeof(Span) + spots_.capacity() * sizeof(Spot) +
         stacks_.size() * sizeof(SpanRange) + zones_.capacity() * sizeof(Zone);
}

}  // namespace hangtime::proving
