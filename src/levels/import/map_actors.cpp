#include "levels/import/map_actors.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "base/text.hpp"
#include "levels/import/object_bounds.hpp"
#include "levels/import/piece_shapes.hpp"
#include "levels/import/placement.hpp"
#include "sim/tuning.hpp"

namespace hangtime {
namespace {

constexpr double kUsualPathSpeed = 3;  // tiles a second, if the level gives no time
constexpr double kPathOverhang = 16;   // tiles: how far outside the room a path may lead
constexpr double kMoverStair = 0.25;   // tiles: the width of a step on a sloping mover
constexpr double kNearlyABox =
    0.75;  // the share of its bounds that a shape fills; a disc's is 0.79
constexpr std::size_t kMostMoverBoxes = 32;  // of one object

double area_of(const Box& box) {
  return size_of(box).x * size_of(box).y;
}

// Movers are plain boxes, so slopes become stairs. Stops early if there are too many.
std::vector<Shape> as_stairs(std::span<const Shape> shapes, double tile_size) {
  std::vector<Shape> stairs;
  for (const Shape& shape : shapes) {
    const Box& box = shape.box;
    const double rise = std::max(std::abs(shape.tilt), std::abs(shape.under_tilt));
    const double count =
        std::max(std::ceil(std::min(rise, size_of(box).x) / (kMoverStair * tile_size)), 1.0);
    for (int step = 0; step < count && stairs.size() <= kMostMoverBoxes; ++step) {
      const double left = std::lerp(box.left, box.right, step / count);
      const double right = std::lerp(box.left, box.right, (step + 1) / count);
      const double x = (left + right) / 2;
      const double top = shape.top_between(x, x);
      const bool is_edge = shape.kind == ShapeKind::one_way;
      stairs.push_back(
          {shape.kind, {left, top, right, is_edge ? top : shape.bottom_between(x, x)}});
    }
  }
  return stairs;
}

// Returns the boxes that stand for one object's shapes. What is nearly a box becomes one, as steps
// at a rounded corner would trip a rider. A hazard's box keeps its area, so that the corners around
// a round saw stay safe.
std::vector<Shape> mover_boxes_for(std::span<const Shape> shapes, double tile_size) {
  Shape whole{shapes.front().kind, shapes.front().box};
  double filled = 0;
  bool is_mixed = false;
  for (const Shape& shape : shapes) {
    whole.box = hull(whole.box, shape.box);
    filled += area_of(shape.box) -
              size_of(shape.box).x * (std::abs(shape.tilt) + std::abs(shape.under_tilt)) / 2;
    is_mixed = is_mixed || shape.kind != whole.kind;
  }
  std::vector<Shape> stairs = as_stairs(shapes, tile_size);
  const Vec2 size = size_of(whole.box);
  double covered = 0;
  for (const Shape& shape : shapes) {
    covered += size_of(shape.box).x;
  }
  const bool is_a_box = whole.kind == ShapeKind::one_way
                            ? size.y <= kMoverStair * tile_size && covered >= kNearlyABox * size.x
                            : filled >= kNearlyABox * area_of(whole.box);
  if ((is_mixed || !is_a_box) && stairs.size() <= kMostMoverBoxes) {
    return stairs;
  }
  if (whole.kind == ShapeKind::hazard && filled < area_of(whole.box)) {
    const Vec2 kept = size * std::sqrt(filled / area_of(whole.box));
    whole.box = box_at(centre_of(whole.box) - kept * 0.5, kept);
  }
  return {whole};
}

class ActorMaker {
 public:
  ActorMaker(const MapDescription& map, const Box& extent, double tile_size, std::string_view where)
      : map_(map),
        origin_{extent.left, extent.top},
        bounds_(box_at({}, size_of(extent))),
        tile_(tile_size),
        cutter_(bounds_, tile_size, where) {}

  void add_layer(std::span<const Piece> pieces) {
    const std::size_t index = pieces.front().layer;
    const MapLayer& layer = map_.layers[index];
    std::set<std::size_t> pickup_tiles;
    for (const Piece& piece : pieces) {
      const bool is_object = layer.kind == MapLayer::Kind::objects;
      made_.moves.push_back(is_object && set_moving(piece));
      if (piece.role == Role::pickup && is_object) {
        add_pickup(index, piece.index, box_around(layer.objects[piece.index], tile_));
      } else if (piece.role == Role::pickup) {
        pickup_tiles.insert(piece.index);
      }
    }
    const std::vector<Cell>& cells = cells_of(layer);
    for (std::size_t at = 0; !pickup_tiles.empty() && at < cells.size(); ++at) {
      if (pickup_tiles.contains(cells[at].tile)) {
        add_pickup(index, at, box_of(cells[at], layer));
      }
    }
  }

  MapActors finish() {
    if (spare_pickups_ > 0) {
      made_.notes.push_back(fmt::format("{} can't be collected, as the limit is {}",
                                        counted(spare_pickups_, "pickup"), kMostBerries));
    }
    if (stopped_ > 0) {
      made_.notes.push_back(fmt::format(
          "{} can't move, as the paths are past the limit of {} platforms and {} hazards, or of {} "
          "tiles within their bounds",
          counted(stopped_, "object"), kMostPlatforms, kMostCreatures, kMostMapCover));
    }
    return std::move(made_);
  }

 private:
  void add_pickup(std::size_t layer, std::size_t index, const Box& box) {
    const Box placed = moved(box, map_.layers[layer].offset - origin_);
    const Box reach = grown(bounds_, kPathOverhang * tile_);
    if (!overlap(placed, reach)) {
      return;
    }
    if (made_.berries.size() == kMostBerries) {
      ++spare_pickups_;
      return;
    }
    made_.actors.push_back(
        {Actor::Kind::pickup, static_cast<int>(made_.berries.size()), layer, index});
    made_.berries.emplace_back(ShapeKind::berry, shared_part(placed, reach));
  }

  // Returns false if the piece stands still.
  bool set_moving(const Piece& piece) {
    const std::optional<Travel>& travel = piece.travel;
    if (!travel || travel->points.size() < 2 || piece.role > Role::hazard) {
      return false;
    }
    // It is cut at the start of its path, which may be far from where it is described.
    const Vec2 start = travel->points.front();
    cut_pieces(map_, {&piece, 1}, origin_ - start, cutter_);
    std::vector<Shape> shapes = cutter_.finish();
    std::erase_if(shapes, [](const Shape& shape) { return shape.kind > ShapeKind::hazard; });
    if (shapes.empty()) {
      return false;
    }
    const std::vector<Shape> boxes = mover_boxes_for(shapes, tile_);
    Mover mover = mover_along(*travel, boxes.front());
    if ((mover.travel == Vec2{} && mover.waypoints.empty()) || !has_room_for(mover, boxes)) {
      return false;
    }
    mover.group = boxes.size() > 1 ? static_cast<int>(made_.actors.size()) : kNoId;
    for (const Shape& box : boxes) {
      mover.shape = box;
      mover.spiky = box.kind == ShapeKind::hazard;
      std::vector<Mover>& all = mover.spiky ? made_.creatures : made_.movers;
      made_.actors.push_back({mover.spiky ? Actor::Kind::creature : Actor::Kind::mover,
                              static_cast<int>(all.size()), piece.layer, piece.index, start});
      all.push_back(mover);
    }
    return true;
  }

  [[nodiscard]] Mover mover_along(const Travel& travel, const Shape& box) const {
    const Box reach = moved(grown(bounds_, kPathOverhang * tile_), centre_of(box.box) * -1);
    std::vector<Vec2> corners;
    for (const Vec2 point : travel.points) {
      const Vec2 corner = point - travel.points.front();
      corners.push_back({std::clamp(corner.x, reach.left, reach.right),
                         std::clamp(corner.y, reach.top, reach.bottom)});
    }
    Mover mover{.shape = box, .travel = {}, .steady = travel.steady, .loops = travel.loops};
    const double length = mover.follow(corners);
    const double seconds = travel.seconds > 0 ? travel.seconds : length / (kUsualPathSpeed * tile_);
    mover.frames = static_cast<int>(
        std::clamp(std::round(seconds * kStepsPerSecond), 1.0, kMostPlatformFrames));
    return mover;
  }

  // The room's grid lists a mover in every cell of the box around its path, so that box is charged.
  bool has_room_for(const Mover& mover, std::span<const Shape> boxes) {
    const auto hazards =
        static_cast<std::size_t>(std::ranges::count(boxes, ShapeKind::hazard, &Shape::kind));
    const Vec2 way = size_of(mover.area()) - size_of(mover.shape.box);
    double cover = cover_;
    for (const Shape& box : boxes) {
      cover += area_of(grown(box_at({}, way + size_of(box.box)), tile_)) / (tile_ * tile_) +
               static_cast<double>(mover.waypoints.size());
    }
    const bool fits = made_.creatures.size() + hazards <= kMostCreatures &&
                      made_.movers.size() + boxes.size() - hazards <= kMostPlatforms &&
                      cover <= static_cast<double>(kMostMapCover);
    cover_ = fits ? cover : cover_;
    stopped_ += fits ? 0 : 1;
    return fits;
  }

  const MapDescription& map_;
  Vec2 origin_;
  Box bounds_;
  double tile_;
  ShapeBuilder cutter_;
  MapActors made_;
  double cover_ = 0;  // tiles
  std::size_t spare_pickups_ = 0;
  std::size_t stopped_ = 0;
};

}  // namespace

MapActors actors_of(const MapDescription& map, std::span<const Piece> pieces, const Box& extent,
                    double tile_size, std::string_view where) {
  ActorMaker maker(map, extent, tile_size, where);
  for_each_layer_of(pieces, [&](std::span<const Piece> layer) { maker.add_layer(layer); });
  return maker.finish();
}

}  // namespace hangtime
