#include "levels/import/piece_shapes.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <tuple>
#include <unordered_map>

#include "levels/import/object_bounds.hpp"
#include "levels/import/placement.hpp"

namespace hangtime {
namespace {

// The shape kind for each Role, in that enum's order. Scenery and the spawn have no shape, and
// map_actors makes those of pickups.
constexpr auto kKindsOfRoles = std::to_array<std::optional<ShapeKind>>(
    {ShapeKind::solid, ShapeKind::one_way, ShapeKind::hazard, ShapeKind::ladder, std::nullopt,
     ShapeKind::spring, ShapeKind::checkpoint, ShapeKind::goal, std::nullopt, std::nullopt});
static_assert(kKindsOfRoles.size() == kRoleNames.size());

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

constexpr Box kUnitBox{0, 0, 1, 1};

Outline slope_in_unit_box(const Piece& piece) {
  Outline slope{Outline::Form::polygon, outline_of(kUnitBox).points};
  if (piece.heights) {
    slope.points[0].y = 1 - std::clamp(piece.heights->x, 0.0, 1.0);
    slope.points[1].y = 1 - std::clamp(piece.heights->y, 0.0, 1.0);
    return slope;
  }
  constexpr std::array kCorners{Tag::cut_top_left, Tag::cut_top_right, Tag::cut_bottom_right,
                                Tag::cut_bottom_left};
  slope.points.erase(slope.points.begin() +
                     (std::ranges::find(kCorners, piece.cut) - kCorners.begin()));
  return slope;
}

bool is_ground(Role role) {
  return role == Role::solid || role == Role::one_way;
}

// Where an engine states how a ground tile's shape collides, only the user's choice overrules it.
Role role_in_play(const TileShape& shape, const Piece& piece) {
  if (shape.collision == Collision::unstated || !is_ground(piece.role) || piece.is_chosen) {
    return role_of(shape, piece.role);
  }
  if (shape.collision == Collision::solid || shape.collision == Collision::one_way) {
    return shape.collision == Collision::solid ? Role::solid : Role::one_way;
  }
  const Role named = role_of(shape, piece.role);
  return is_ground(named) ? Role::scenery : named;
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
    const std::vector<Cell>& cells = cells_of(layer);
    for (std::size_t at = 0; at < cells.size(); ++at) {
      if (const auto found = by_tile.find(cells[at].tile); found != by_tile.end()) {
        cut_cell(*found->second, layer, at);
      }
    }
  }

 private:
  void cut_cell(const Piece& piece, const MapLayer& layer, std::size_t index) {
    const Cell& cell = cells_of(layer)[index];
    const MapTile& tile = map_.tiles[cell.tile];
    const bool is_stated_empty =
        tile.collision != Collision::unstated && is_ground(piece.role) && !piece.is_chosen;
    if (cut_tile_shapes(piece, stamp_of(cell, layer, tile)) || is_stated_empty) {
      return;
    }
    const auto& cuts = layer.kind == MapLayer::Kind::values ? layer.cut_values : layer.cut_tiles;
    const auto cut = cuts.find(index);
    const Box box = filled_by(cell, layer, tile);
    cut_box(piece, cut == cuts.end() ? box : shared_part(box, cut->second), cell.flips);
  }

  void cut_object(const Piece& piece, const MapObject& object) {
    if (piece.body) {
      return add(piece.role, outline_of(*piece.body));
    }
    if (object.collision == Collision::unstated && object.stamp &&
        cut_tile_shapes(piece, *object.stamp)) {
      return;
    }
    const bool is_one_box =
        object.outline.form == Outline::Form::box && object.more_outlines.empty();
    if ((piece.cut || piece.heights) && is_one_box) {
      return cut_box(piece, bounds_of(object.outline.points),
                     object.stamp ? object.stamp->flips : Flips{});
    }
    // A point may mark the middle of a spring or a spike, or its foot. A box around it suits both.
    if (object.outline.form == Outline::Form::point && object.more_outlines.empty() &&
        (object.stamp || piece.role < Role::checkpoint)) {
      return add(piece.role, outline_of(box_around(object, cutter_.tile_size())));
    }
    add(piece.role, object.outline);
    for (const Outline& outline : object.more_outlines) {
      add(piece.role, outline);
    }
  }

  void cut_box(const Piece& piece, const Box& box, Flips flips) {
    if (!piece.cut && !piece.heights) {
      return cutter_.add(*kKindsOfRoles[static_cast<std::size_t>(piece.role)], moved(box, shift_));
    }
    Outline slope = slope_in_unit_box(piece);
    for (Vec2& corner : slope.points) {
      corner = placed(corner, {.source = kUnitBox}, {0, box, flips});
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
    const auto [roles, is_new] =
        shape_roles_.try_emplace({stamp.tile, piece.role, piece.is_chosen});
    const Vec2 size = size_of(tile.source);
    for (std::size_t at = 0; at < tile.shapes.size(); ++at) {
      if (is_new) {
        roles->second.push_back(role_in_play(tile.shapes[at], piece));
      }
      Outline outline = tile.shapes[at].outline;
      if (outline.form == Outline::Form::box && stamp.degrees != 0) {
        outline.form = Outline::Form::polygon;
      }
      for (Vec2& point : outline.points) {
        if (tile.collision == Collision::unstated) {
          point = {snapped(point.x, size.x), snapped(point.y, size.y)};
        }
        point = placed(point, tile, stamp);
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
  std::map<std::tuple<std::uint32_t, Role, bool>, std::vector<Role>> shape_roles_;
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
    return feet_of(box_of_outlines(layer.objects[piece.index])) + layer.offset;
  }
  return feet_of(box_of(*std::ranges::find(cells_of(layer), piece.index, &Cell::tile), layer)) +
         layer.offset;
}

}  // namespace hangtime
