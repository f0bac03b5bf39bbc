#include "levels/import/piece_shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <unordered_map>

#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

// The shape kind for each Role, in that enum's order. Scenery and the spawn have no shape.
constexpr auto kKindsOfRoles = std::to_array<std::optional<ShapeKind>>(
    {ShapeKind::solid, ShapeKind::one_way, ShapeKind::hazard, ShapeKind::ladder, std::nullopt,
     ShapeKind::spring, ShapeKind::checkpoint, ShapeKind::goal, std::nullopt});

// Snaps a coordinate to its tile's edge if it is close. Collision shapes are drawn by hand, and the
// player would snag on the small gaps between tiles.
double snapped(double position, double side) {
  const double slack = side / 32;
  if (std::abs(position) <= slack) {
    return 0;
  }
  return std::abs(position - side) <= slack ? side : position;
}

// Returns a tile's collision box. A tile whose image is a whole number of cells fills all those
// cells. Any other tile fills only its own cell, and the rest of the image overhangs.
Box filled_by(const Cell& cell, const MapLayer& layer, const MapTile& tile) {
  const bool is_whole = tile.image && tile.offset == Vec2{} &&
                        std::fmod(tile.size.x, layer.cell_size.x) == 0 &&
                        std::fmod(tile.size.y, layer.cell_size.y) == 0;
  return is_whole ? stamp_of(cell, layer, tile).box : box_of(cell, layer);
}

class PieceCutter {
 public:
  PieceCutter(const MapDescription& map, Vec2 origin, ShapeBuilder& cutter)
      : map_(map), origin_(origin), cutter_(cutter) {}

  void cut_layer(std::span<const Piece> pieces) {
    const MapLayer& layer = map_.layers[pieces.front().layer];
    shift_ = layer.offset - origin_;
    std::unordered_map<std::size_t, const Piece*> by_tile;
    for (const Piece& piece : pieces) {
      if (!kKindsOfRoles[static_cast<std::size_t>(piece.role)]) {
        continue;
      }
      if (layer.kind == MapLayer::Kind::objects) {
        cut_object(piece, layer.objects[piece.index]);
      } else {
        by_tile[piece.index] = &piece;
      }
    }
    for (const Cell& cell : cells_of(layer)) {
      if (const auto found = by_tile.find(cell.tile); found != by_tile.end()) {
        const MapTile& tile = map_.tiles[cell.tile];
        if (!cut_tile_shapes(*found->second, stamp_of(cell, layer, tile))) {
          cut_box(*found->second, filled_by(cell, layer, tile), cell.flips);
        }
      }
    }
  }

 private:
  void cut_object(const Piece& piece, const MapObject& object) {
    if (object.stamp && cut_tile_shapes(piece, *object.stamp)) {
      return;
    }
    if (piece.cut && object.outline.form == Outline::Form::box) {
      return cut_box(piece, bounds_of(object.outline.points),
                     object.stamp ? object.stamp->flips : Flips{});
    }
    add(piece.role, object.outline);
  }

  void cut_box(const Piece& piece, const Box& box, Flips flips) {
    if (!piece.cut) {
      return cutter_.add(*kKindsOfRoles[static_cast<std::size_t>(piece.role)], moved(box, shift_));
    }
    constexpr Box kUnit{0, 0, 1, 1};
    constexpr std::array kCorners{Tag::cut_top_left, Tag::cut_top_right, Tag::cut_bottom_right,
                                  Tag::cut_bottom_left};
    Outline slope{Outline::Form::polygon, outline_of(kUnit).points};
    slope.points.erase(slope.points.begin() +
                       (std::ranges::find(kCorners, *piece.cut) - kCorners.begin()));
    for (Vec2& corner : slope.points) {
      corner = placed(corner, {.source = kUnit}, {0, box, flips});
    }
    add(piece.role, std::move(slope));
  }

  // Adds the tile's own collision shapes, and returns false if there are none to use. A ladder's
  // shapes are ignored, because they would not join into one continuous ladder.
  bool cut_tile_shapes(const Piece& piece, const Stamp& stamp) {
    const MapTile& tile = map_.tiles[stamp.tile];
    if (tile.shapes.empty() || piece.role == Role::ladder) {
      return false;
    }
    const auto [roles, is_new] = shape_roles_.try_emplace({stamp.tile, piece.role});
    const Vec2 size = size_of(tile.source);
    for (std::size_t at = 0; at < tile.shapes.size(); ++at) {
      if (is_new) {
        roles->second.push_back(role_of(tile.shapes[at], piece.role));
      }
      Outline outline = tile.shapes[at].outline;
      if (outline.form == Outline::Form::box && stamp.degrees != 0) {
        outline.form = Outline::Form::polygon;
      }
      for (Vec2& point : outline.points) {
        point = placed({snapped(point.x, size.x), snapped(point.y, size.y)}, tile, stamp);
      }
      add(roles->second[at], std::move(outline));
    }
    return true;
  }

  void add(Role role, Outline outline) {
    for (Vec2& point : outline.points) {
      point = point + shift_;
    }
    cutter_.add(kKindsOfRoles[static_cast<std::size_t>(role)], outline);
  }

  const MapDescription& map_;
  Vec2 origin_;
  ShapeBuilder& cutter_;
  Vec2 shift_;
  std::map<std::pair<std::uint32_t, Role>, std::vector<Role>> shape_roles_;
};

}  // namespace

void cut_pieces(const MapDescription& map, std::span<const Piece> pieces, Vec2 origin,
                ShapeBuilder& cutter) {
  PieceCutter piece_cutter(map, origin, cutter);
  for_each_layer_of(pieces, [&](std::span<const Piece> layer) { piece_cutter.cut_layer(layer); });
}

Vec2 feet_of(const Piece& piece, const MapDescription& map) {
  const MapLayer& layer = map.layers[piece.layer];
  if (layer.kind == MapLayer::Kind::objects) {
    return feet_of(bounds_of(layer.objects[piece.index].outline.points)) + layer.offset;
  }
  return feet_of(box_of(*std::ranges::find(cells_of(layer), piece.index, &Cell::tile), layer)) +
         layer.offset;
}

}  // namespace hangtime
