#include "game/level_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace hangtime {
namespace {

// One bit each in the index of a ground tile, as scripts/build_art.py lays them out.
constexpr std::array<SDL_Point, 8> kNeighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

constexpr int kSpringFiredSteps = 9;
constexpr int kStepsPerFlagFrame = 9;

int cell_of(Prop prop) {
  return static_cast<int>(prop);
}

// The same tile always grows the same plant.
int scatter(SDL_Point tile, int choices) {
  auto bits = static_cast<std::uint32_t>(tile.x) * 0x9E3779B1U +
              static_cast<std::uint32_t>(tile.y) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  return static_cast<int>((bits >> 16U) % static_cast<std::uint32_t>(choices));
}

class TilePainter {
 public:
  TilePainter(SDL_Renderer* renderer, const Art& art, const Play& play, const View& view)
      : renderer_(renderer), art_(art), play_(play), view_(view), tiles_(play.level().tiles) {}

  void draw_ground_or_plant(SDL_Point tile) const {
    if (is_solid(tile)) {
      draw_ground(tile);
    } else if (at(tile) == Tile::empty && is_solid({tile.x, tile.y + 1})) {
      draw_one_of(tile, Prop::first_plant, Prop::first_vine, 2);
    } else if (at(tile) == Tile::empty && is_solid({tile.x, tile.y - 1})) {
      draw_one_of(tile, Prop::first_vine, Prop::end, 1);
    }
  }

  void draw_fixture(SDL_Point tile) const {
    switch (at(tile)) {
      case Tile::one_way:
        return draw_prop(cell_of(plank_for(tile)), tile);
      case Tile::spikes:
        return draw_prop(cell_of(Prop::spikes), tile);
      case Tile::spring:
        return draw_prop(cell_of(has_just_fired(tile) ? Prop::spring_fired : Prop::spring), tile);
      case Tile::sign:
        return draw_prop(cell_of(Prop::sign), tile);
      case Tile::checkpoint:
      case Tile::goal:
        return draw_flagpole(tile);
      case Tile::empty:
      case Tile::solid:
        return;
    }
  }

 private:
  [[nodiscard]] Tile at(SDL_Point tile) const { return tiles_.at(tile.x, tile.y); }
  [[nodiscard]] double tile_size() const { return play_.level().room.tile_size; }

  // The room's sides are walls, and its bottom row carries on downward.
  [[nodiscard]] bool is_solid(SDL_Point tile) const {
    return tile.x < 0 || tile.x >= tiles_.columns() ||
           at({tile.x, std::min(tile.y, tiles_.rows() - 1)}) == Tile::solid;
  }

  [[nodiscard]] Box box_of(SDL_Point tile) const {
    const double size = tile_size();
    return {tile.x * size, tile.y * size, (tile.x + 1) * size, (tile.y + 1) * size};
  }

  void copy(const Sheet& sheet, SDL_Point cell, SDL_Point tile, double shift = 0) const {
    const Box box = box_of(tile);
    const SDL_Point from = view_.to_screen({box.left + shift, box.top});
    const SDL_Point to = view_.to_screen({box.right + shift, box.bottom});
    const SDL_Rect source{cell.x * kArtTile, cell.y * kArtTile, kArtTile, kArtTile};
    const SDL_Rect target{from.x, from.y, to.x - from.x, to.y - from.y};
    SDL_RenderCopy(renderer_, sheet.texture.get(), &source, &target);
  }

  void draw_prop(int cell, SDL_Point tile, double shift = 0) const {
    copy(art_.props, {cell, 0}, tile, shift);
  }

  void draw_one_of(SDL_Point tile, Prop first, Prop end, int bare_chances) const {
    const int cell = cell_of(first) + scatter(tile, cell_of(end) - cell_of(first) + bare_chances);
    if (cell < cell_of(end)) {
      draw_prop(cell, tile);
    }
  }

  void draw_ground(SDL_Point tile) const {
    int mask = 0;
    int bit = 1;
    for (const SDL_Point& side : kNeighbours) {
      mask += is_solid({tile.x + side.x, tile.y + side.y}) ? bit : 0;
      bit *= 2;
    }
    // Only outer corners have clear pixels, and an opaque copy is far cheaper in software.
    const bool corner = !(is_solid({tile.x - 1, tile.y}) && is_solid({tile.x + 1, tile.y})) &&
                        !(is_solid({tile.x, tile.y - 1}) && is_solid({tile.x, tile.y + 1}));
    SDL_SetTextureBlendMode(art_.ground.texture.get(),
                            corner ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    copy(art_.ground, {mask % 16 * 2 + std::abs(tile.x % 2), mask / 16 * 2 + std::abs(tile.y % 2)},
         tile);
  }

  [[nodiscard]] Prop plank_for(SDL_Point tile) const {
    const bool left = at({tile.x - 1, tile.y}) == Tile::one_way;
    if (at({tile.x + 1, tile.y}) == Tile::one_way) {
      return left ? Prop::plank_middle : Prop::plank_left;
    }
    return left ? Prop::plank_right : Prop::plank_alone;
  }

  [[nodiscard]] bool has_just_fired(SDL_Point tile) const {
    const Body thrown{play_.animation().spring_at, play_.world().body.size};
    return play_.animation().since_spring < kSpringFiredSteps &&
           overlap(thrown.box(), box_of(tile));
  }

  // Whether the body respawns at the foot of the pole whose top is `tile`.
  [[nodiscard]] bool is_active(SDL_Point tile) const {
    while (at({tile.x, tile.y + 1}) == Tile::checkpoint) {
      ++tile.y;
    }
    return feet_of(box_of(tile)) == play_.world().respawn_point;
  }

  void draw_flagpole(SDL_Point tile) const {
    const Tile kind = at(tile);
    const bool top = at({tile.x, tile.y - 1}) != kind;
    if (top) {
      const int wave = static_cast<int>(play_.animation().steps / kStepsPerFlagFrame % 3);
      const int flying = cell_of(kind == Tile::goal ? Prop::goal_flag : Prop::checkpoint_flag);
      draw_prop(kind == Tile::goal || is_active(tile) ? flying + wave : cell_of(Prop::flag_furled),
                tile, tile_size() * 10 / kArtTile);
    }
    draw_prop(cell_of(top ? Prop::pole_top : Prop::pole), tile);
    if (at({tile.x, tile.y + 1}) != kind) {
      draw_prop(cell_of(Prop::pole_base), tile);
    }
  }

  SDL_Renderer* renderer_;
  const Art& art_;
  const Play& play_;
  const View& view_;
  const TileMap& tiles_;
};

// Takes in a column to the left, whose flags reach into view.
template <class Visit>
void for_each_tile_in(const Box& area, double tile_size, Visit visit) {
  const auto index = [&](double position) {
    constexpr double kFarOff = 1e9;  // the top is open, so a view may be any height above it
    return static_cast<int>(std::floor(std::max(position / tile_size, -kFarOff)));
  };
  for (int row = index(area.top); row <= index(area.bottom); ++row) {
    for (int column = index(area.left) - 1; column <= index(area.right); ++column) {
      visit(SDL_Point{column, row});
    }
  }
}

}  // namespace

void draw_level(SDL_Renderer* renderer, const Art& art, const Play& play, const View& view) {
  const TilePainter painter(renderer, art, play, view);
  const double tile_size = play.level().room.tile_size;
  for_each_tile_in(view.visible(), tile_size,
                   [&](SDL_Point tile) { painter.draw_ground_or_plant(tile); });
  for_each_tile_in(view.visible(), tile_size, [&](SDL_Point tile) { painter.draw_fixture(tile); });
}

}  // namespace hangtime
