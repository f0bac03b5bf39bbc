#include "levels/import/godot/tile_sets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "levels/import/godot/node_labels.hpp"
#include "levels/import/godot/shapes.hpp"

namespace hangtime::godot {
namespace {

class TileMaker {
 public:
  TileMaker(const GridCell& cell, const TileGrid& grid, const Section& atlas, Project& project)
      : cell_(cell),
        grid_(grid),
        atlas_(atlas),
        project_(project),
        place_(fmt::format("{}:{}/", cell.column, cell.row)),
        own_(fmt::format("{}{}/", place_, cell.alternative)) {}

  [[nodiscard]] bool exists() const {
    return atlas_[fmt::format("{}{}", place_, cell_.alternative)].exists();
  }

  // An alternative's own flips turn its picture, but not its polygons. A cell's flips turn both.
  Cell make(Vec2 scale, Textures& textures, const PlayerLayers& player) {
    const Flips flips{cell_.flips.across != own("flip_h").flag(),
                      cell_.flips.down != own("flip_v").flag(),
                      cell_.flips.diagonal != own("transpose").flag()};
    add_picture(textures);
    add_words();
    const auto swapped = [&](Vec2 size) { return flips.diagonal ? Vec2{size.y, size.x} : size; };
    const Vec2 middle = mirroring(cell_.flips)(own("texture_origin").pair() * -1);
    const Vec2 drawn = times(swapped(size_of(tile_.source)), scale);
    const Vec2 spare = times(grid_.cell_size, scale) - drawn;
    tile_.size = swapped(drawn);
    tile_.offset = times(middle, scale) + Vec2{spare.x / 2, -spare.y / 2};
    if (grid_.collides) {
      add_polygons(translation(size_of(tile_.source) * 0.5) * mirroring(flips).inverse() *
                       translation(middle * -1) * mirroring(cell_.flips),
                   player);
    }
    state_collision();
    return {0, 0, project_.context().add_tile(std::move(tile_), project_.referrer()), flips,
            own("modulate").colour().a};
  }

 private:
  [[nodiscard]] const Variant& own(const char* key) const { return atlas_[own_ + key]; }
  [[nodiscard]] const Variant& shared(const char* key) const { return atlas_[place_ + key]; }

  // In the atlas's image. Frames lie in rows, from the tile's own place.
  [[nodiscard]] Box region_of(std::int64_t frame) const {
    const auto bounded = [](Vec2 pair, double least) {
      return Vec2{std::clamp(pair.x, least, 1.0 * kMostImageSide),
                  std::clamp(pair.y, least, 1.0 * kMostImageSide)};
    };
    const Vec2 gap = bounded(atlas_["separation"].pair(), 0);
    const Vec2 pitch = bounded(atlas_["texture_region_size"].pair({16, 16}), 1) + gap;
    const Vec2 span = bounded(shared("size_in_atlas").pair({1, 1}), 1);
    const std::int64_t columns = shared("animation_columns").whole();
    const std::int64_t row = columns > 0 ? frame / columns : 0;
    const Vec2 steps{static_cast<double>(frame - row * columns), static_cast<double>(row)};
    const Vec2 place = Vec2{1.0 * cell_.column, 1.0 * cell_.row} +
                       times(steps, span + bounded(shared("animation_separation").pair(), 0));
    return box_at(bounded(atlas_["margins"].pair() + times(place, pitch), 0),
                  bounded(times(span, pitch) - gap, 1));
  }

  void add_picture(Textures& textures) {
    constexpr double kTilesOfASmallAtlas = 4;
    tile_.source = region_of(0);
    const std::optional<Texture> sheet = textures.find(atlas_["texture"]);
    if (!sheet) {
      return;
    }
    const Vec2 corner{sheet->box.left, sheet->box.top};
    tile_.image = sheet->image;
    tile_.source = moved(tile_.source, corner);
    const double speed = std::max(shared("animation_speed").number(1), 0.001);
    std::vector<Frame> frames;
    for (std::int64_t at = 0;; ++at) {
      const Variant& duration = atlas_[fmt::format("{}animation_frame_{}/duration", place_, at)];
      if (!duration.exists()) {
        break;
      }
      project_.count_steps(1);
      frames.push_back({{sheet->image, moved(region_of(at), corner)}, duration.number(1) / speed});
    }
    tile_.frames = textures.loop_of(frames);
    // A file such as spikes.png names its tiles only if it has few of them.
    const Vec2 all = size_of(sheet->box);
    const Vec2 one = size_of(tile_.source);
    if (all.x > 0 && all.x * all.y <= kTilesOfASmallAtlas * one.x * one.y) {
      tile_.labels.parents.push_back(stem_of(atlas_["texture"]));
    }
  }

  void add_words() {
    const Section& set = *grid_.tile_set;
    const std::string sheet = stem_of(atlas_["texture"]);
    tile_.id = fmt::format("{}:{}:{}{}", sheet.empty() ? std::to_string(cell_.source) : sheet,
                           cell_.column, cell_.row,
                           cell_.alternative == 0 ? "" : fmt::format("/{}", cell_.alternative));
    tile_.labels.kind =
        as_label(set[fmt::format("terrain_set_{}/terrain_{}/name", own("terrain_set").whole(-1),
                                 own("terrain").whole(-1))]
                     .text);
    const std::string prefix = own_ + "custom_data_";
    for (const auto& [key, value] : atlas_.starting_with(prefix)) {
      project_.context().properties.spend(1, project_.where());
      const Variant& name =
          set["custom_data_layer_" + as_label(key).substr(prefix.size()) + "/name"];
      tile_.labels.properties.push_back({as_label(name.text), as_property(value)});
    }
  }

  // A polygon's key is like "physics_layer_0/polygon_0/points".
  void add_polygons(const Transform& into_picture, const PlayerLayers& player) {
    constexpr std::string_view kEnding = "points";
    for (const auto& [key, value] : atlas_.starting_with(own_ + "physics_layer_")) {
      project_.count_steps(1);
      if (!key.ends_with(kEnding) || value.numbers.size() < 6) {
        continue;
      }
      project_.context().points.spend(value.numbers.size() / 2, project_.where());
      const std::string layer = key.substr(own_.size(), key.find('/', own_.size()) - own_.size());
      const std::int64_t bits = (*grid_.tile_set)[layer + "/collision_layer"].whole(1);
      const bool is_one_way = atlas_[key.substr(0, key.size() - kEnding.size()) + "one_way"].flag();
      TileShape shape{
          {}, polygon_of(value.points(), into_picture), player.meeting(bits, is_one_way)};
      if (shape.collision == Collision::trigger) {
        shape.labels.parents = physics_layer_names(bits & player.senses, project_);
      }
      if (shape.collision != Collision::none) {
        tile_.shapes.push_back(std::move(shape));
      }
    }
  }

  void state_collision() {
    tile_.collision = Collision::none;
    for (const Collision kind : {Collision::trigger, Collision::one_way, Collision::solid}) {
      if (std::ranges::count(tile_.shapes, kind, &TileShape::collision) > 0) {
        tile_.collision = kind;
      }
    }
    if (tile_.collision == Collision::trigger) {
      add_labels(tile_.shapes.front().labels, tile_.labels);
    }
  }

  const GridCell& cell_;
  const TileGrid& grid_;
  const Section& atlas_;
  Project& project_;
  std::string place_;  // starts the keys that the tile's alternatives share
  std::string own_;
  MapTile tile_;
};

}  // namespace

std::optional<Cell> TileSets::find(const GridCell& cell, const TileGrid& grid, Vec2 scale) {
  std::uint64_t tile = 0;
  for (const std::uint16_t word : {cell.source, cell.column, cell.row, cell.alternative}) {
    tile = tile << 16U | word;
  }
  int variety = 0;
  for (const bool bit : {cell.flips.across, cell.flips.down, cell.flips.diagonal, grid.collides}) {
    variety = 2 * variety + (bit ? 1 : 0);
  }
  const auto [known, is_new] = made_.try_emplace({grid.tile_set, tile, variety, scale.x, scale.y});
  if (is_new) {
    project_.count_steps(16);
    if (TileMaker maker(cell, grid, *source_of(cell, grid, project_), project_); maker.exists()) {
      known->second = maker.make(scale, textures_, player_);
    }
  }
  return known->second;
}

}  // namespace hangtime::godot
