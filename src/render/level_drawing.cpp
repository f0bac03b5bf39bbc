#include "render/level_drawing.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>

namespace hangtime {
namespace {

// One bit each in the index of a ground tile, as scripts/art_tiles.py lays them out.
constexpr std::array<Vec2i, 8> kNeighbours{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

struct Fixture {
  Tile tile = Tile::empty;
  Prop prop = Prop::sign;
  bool fires = false;  // the sheet's next cell shows the fixture just after it launches the body
};

constexpr auto kFixtures = std::to_array<Fixture>({
    {Tile::spikes, Prop::spikes},
    {Tile::spikes_down, Prop::spikes_down},
    {Tile::spikes_left, Prop::spikes_left},
    {Tile::spikes_right, Prop::spikes_right},
    {Tile::spring, Prop::spring, true},
    {Tile::spring_left, Prop::spring_left, true},
    {Tile::spring_right, Prop::spring_right, true},
    {Tile::bumper, Prop::bumper, true},
    {Tile::ladder, Prop::ladder},
    {Tile::sign, Prop::sign},
});

// Basalt and brick have a row of ornaments under their tiles, where turf has plants and vines.
constexpr int kOrnamentRow = 32;
constexpr int kStandingOrnaments = 3;
constexpr int kHangingOrnaments = 1;
constexpr int kTilesPerOrnament = 4;

constexpr int kFiredSteps = 9;
constexpr int kStepsPerFlagFrame = 9;

int cell_of(Prop prop) {
  return static_cast<int>(prop);
}

// Hashes the tile's position to a choice, so that a tile always shows the same plant.
int scatter(Vec2i tile, int choices) {
  auto bits = static_cast<std::uint32_t>(tile.x) * 0x9E3779B1U +
              static_cast<std::uint32_t>(tile.y) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  return static_cast<int>((bits >> 16U) % static_cast<std::uint32_t>(choices));
}

class TilePainter {
 public:
  TilePainter(const Canvas& canvas, const Play& play)
      : canvas_(canvas),
        play_(play),
        tiles_(play.level().tiles),
        ground_(ground_sheet(canvas.art, play.level())) {}

  void draw_ground_or_plant(Vec2i tile) const {
    const bool open = at(tile) == Tile::empty && tile.x >= 0 && tile.x < tiles_.columns();
    if (ground_at(tile) == Tile::solid) {
      draw_stone(tile);
    } else if (ground_at(tile) == Tile::ice) {
      const auto joins = [&](int x, int y) { return ground_at({x, y}) == Tile::ice; };
      canvas_.copy_block(Block::ice, box_of(tile), joins(tile.x - 1, tile.y),
                         joins(tile.x + 1, tile.y), joins(tile.x, tile.y - 1),
                         joins(tile.x, tile.y + 1));
    } else if (open && ground_at({tile.x, tile.y + 1}) == Tile::solid) {
      draw_growth(tile, false);
    } else if (open && ground_at({tile.x, tile.y - 1}) == Tile::solid) {
      draw_growth(tile, true);
    }
  }

  void draw_fixture(Vec2i tile) const {
    const Tile kind = at(tile);
    if (kind == Tile::empty || kind == Tile::solid) {
      return;
    }
    if (kind == Tile::one_way) {
      draw_prop(cell_of(plank_for(tile)), tile);
    } else if (kind == Tile::checkpoint || kind == Tile::goal) {
      draw_flagpole(tile);
    } else if (const auto fixture = std::ranges::find(kFixtures, kind, &Fixture::tile);
               fixture != kFixtures.end()) {
      draw_prop(cell_of(fixture->prop) + (fixture->fires && has_just_fired(tile) ? 1 : 0), tile);
    }
  }

 private:
  [[nodiscard]] Tile at(Vec2i tile) const { return tiles_.at(tile.x, tile.y); }
  [[nodiscard]] double tile_size() const { return play_.level().room.tile_size; }

  // The room's sides are walls, and its bottom row carries on downward.
  [[nodiscard]] Tile ground_at(Vec2i tile) const {
    return tile.x < 0 || tile.x >= tiles_.columns()
               ? Tile::solid
               : at({tile.x, std::min(tile.y, tiles_.rows() - 1)});
  }

  // Returns true if the tile counts as ground for autotiling, so that adjacent stone shows no edge
  // toward it.
  [[nodiscard]] bool is_solid(Vec2i tile) const {
    const Tile kind = ground_at(tile);
    return kind == Tile::solid || kind == Tile::ice ||
           (kind >= Tile::ramp_up && kind <= Tile::ramp_taller);
  }

  [[nodiscard]] Box box_of(Vec2i tile) const {
    const double size = tile_size();
    return {tile.x * size, tile.y * size, (tile.x + 1) * size, (tile.y + 1) * size};
  }

  void draw_prop(int cell, Vec2i tile) const {
    canvas_.copy_cell(canvas_.art.props, {cell, 0}, box_of(tile));
  }

  void draw_one_of(Vec2i tile, Prop first, Prop end, int bare_chances) const {
    const int cell = cell_of(first) + scatter(tile, cell_of(end) - cell_of(first) + bare_chances);
    if (cell < cell_of(end)) {
      draw_prop(cell, tile);
    }
  }

  // What stands on a floor, or hangs from a ceiling.
  void draw_growth(Vec2i tile, bool hangs) const {
    if (play_.level().info.ground != GroundArt::turf) {
      draw_ornament(tile, hangs);
    } else if (hangs) {
      draw_one_of(tile, Prop::first_vine, Prop::ladder, 1);
    } else {
      draw_one_of(tile, Prop::first_plant, Prop::first_vine, 2);
    }
  }

  void draw_ornament(Vec2i tile, bool hangs) const {
    const int count = hangs ? kHangingOrnaments : kStandingOrnaments;
    const int choice = scatter(tile, count * kTilesPerOrnament);
    if (choice < count) {
      SDL_SetTextureBlendMode(ground_.texture.get(), SDL_BLENDMODE_BLEND);
      canvas_.copy_cell(ground_, {choice + (hangs ? kStandingOrnaments : 0), kOrnamentRow},
                        box_of(tile));
    }
  }

  void draw_stone(Vec2i tile) const {
    int mask = 0;
    int bit = 1;
    for (const Vec2i& side : kNeighbours) {
      mask += is_solid({tile.x + side.x, tile.y + side.y}) ? bit : 0;
      bit *= 2;
    }
    // Only outer corners have clear pixels, and an opaque copy is far cheaper in software.
    const bool corner = !(is_solid({tile.x - 1, tile.y}) && is_solid({tile.x + 1, tile.y})) &&
                        !(is_solid({tile.x, tile.y - 1}) && is_solid({tile.x, tile.y + 1}));
    SDL_SetTextureBlendMode(ground_.texture.get(),
                            corner ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
    canvas_.copy_cell(ground_,
                      {mask % 16 * 2 + std::abs(tile.x % 2), mask / 16 * 2 + std::abs(tile.y % 2)},
                      box_of(tile));
  }

  [[nodiscard]] Prop plank_for(Vec2i tile) const {
    const bool left = at({tile.x - 1, tile.y}) == Tile::one_way;
    if (at({tile.x + 1, tile.y}) == Tile::one_way) {
      return left ? Prop::plank_middle : Prop::plank_left;
    }
    return left ? Prop::plank_right : Prop::plank_alone;
  }

  [[nodiscard]] bool has_just_fired(Vec2i tile) const {
    const Body thrown{play_.animation().thrown_at, play_.world().body.size};
    return play_.animation().since_throw < kFiredSteps && overlap(thrown.box(), box_of(tile));
  }

  // Returns true if the checkpoint pole whose top is `tile` is the current respawn point.
  [[nodiscard]] bool is_active(Vec2i tile) const {
    while (at({tile.x, tile.y + 1}) == Tile::checkpoint) {
      ++tile.y;
    }
    return feet_of(box_of(tile)) == play_.world().respawn_point;
  }

  void draw_flagpole(Vec2i tile) const {
    const Tile kind = at(tile);
    const bool top = at({tile.x, tile.y - 1}) != kind;
    if (top) {
      draw_flag(canvas_, play_, box_of(tile), kind == Tile::goal, is_active(tile));
    }
    draw_prop(cell_of(top ? Prop::pole_top : Prop::pole), tile);
    if (at({tile.x, tile.y + 1}) != kind) {
      draw_prop(cell_of(Prop::pole_base), tile);
    }
  }

  const Canvas& canvas_;
  const Play& play_;
  const TileMap& tiles_;
  const Sheet& ground_;
};

// Also visits one column left of the area, because flags there extend into view.
template <class Visit>
void for_each_tile_in(const Box& area, double tile_size, Visit visit) {
  const auto index = [&](double position) {
    constexpr double kFarOff = 1e9;  // the top is open, so a view may be any height above it
    return static_cast<int>(std::floor(std::max(position / tile_size, -kFarOff)));
  };
  for (int row = index(area.top); row <= index(area.bottom); ++row) {
    for (int column = index(area.left) - 1; column <= index(area.right); ++column) {
      visit(Vec2i{column, row});
    }
  }
}

}  // namespace

void draw_flag(const Canvas& canvas, const Play& play, const Box& pole_top, bool is_goal,
               bool is_active) {
  const int wave = static_cast<int>(play.animation().steps / kStepsPerFlagFrame % 3);
  const int flying = cell_of(is_goal ? Prop::goal_flag : Prop::checkpoint_flag);
  canvas.copy_cell(canvas.art.props,
                   {is_goal || is_active ? flying + wave : cell_of(Prop::flag_furled), 0},
                   moved(pole_top, {size_of(pole_top).x * 10 / kArtTile, 0}));
}

void draw_ground(const Canvas& canvas, const Play& play) {
  const TilePainter painter(canvas, play);
  for_each_tile_in(canvas.view.visible(), play.level().room.tile_size,
                   [&](Vec2i tile) { painter.draw_ground_or_plant(tile); });
}

void draw_fixtures(const Canvas& canvas, const Play& play) {
  const TilePainter painter(canvas, play);
  for_each_tile_in(canvas.view.visible(), play.level().room.tile_size,
                   [&](Vec2i tile) { painter.draw_fixture(tile); });
}

}  // namespace hangtime
