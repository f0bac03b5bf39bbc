#include "levels/import/godot/tile_grids.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

#include "base/base64.hpp"
#include "base/text.hpp"

namespace hangtime::godot {
namespace {

// Both kinds of node pack a cell into six 16-bit words.
constexpr std::size_t kWordsOfACell = 6;
using Words = std::vector<std::uint16_t>;

UserError node_error(const Node& node, std::string_view message) {
  return node.sections.back()->error(fmt::format("{} {}", excerpt(node.name), message));
}

// Godot saves a long array of bytes as base64, and a short one as numbers.
Words words_of_layer(const Node& node) {
  const Variant& data = node["tile_map_data"];
  std::string_view text = data.text;
  std::vector<std::uint8_t> bytes = take_base64(text, kBase64Digits);
  for (const double number : data.numbers) {
    bytes.push_back(static_cast<std::uint8_t>(static_cast<std::int64_t>(number)));
  }
  if (!text.empty() || bytes.size() % 2 != 0) {
    throw node_error(node, "has tile data that is cut off or damaged");
  }
  if (!bytes.empty() && (bytes[0] != 0 || bytes[1] != 0)) {
    throw node_error(node, "has tile data in a newer format than Hangtime reads");
  }
  Words words;
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    words.push_back(static_cast<std::uint16_t>(bytes[at] | bytes[at + 1] << 8));
  }
  return words;
}

Words words_of_numbers(const Variant& data) {
  Words words;
  for (const double number : data.numbers) {
    const auto bits = static_cast<std::int64_t>(number);
    words.push_back(static_cast<std::uint16_t>(bits));
    words.push_back(static_cast<std::uint16_t>(bits >> 16));
  }
  return words;
}

class GridReader {
 public:
  GridReader(SceneTree& tree, Project& project, Node& node)
      : tree_(tree), project_(project), node_(node) {}

  std::vector<TileGrid> read() {
    if (node_.type == "TileMapLayer" && node_["enabled"].flag(true)) {
      add({.collides = node_["collision_enabled"].flag(true)}, words_of_layer(node_));
    } else if (node_.type == "TileMap") {
      read_layers();
    }
    return std::move(grids_);
  }

 private:
  void read_layers() {
    if (node_["tile_data"].exists() || node_["format"].whole(2) < 2) {
      throw node_error(node_,
                       "still has Godot 3's tile data. Open the scene in Godot 4 and save it");
    }
    std::map<double, std::string> prefixes;
    for (const auto& [key, value] : node_.properties("layer_", project_)) {
      const std::string_view number = key.substr(0, key.find('/'));
      if (key.ends_with("/tile_data")) {
        prefixes[parse_number(number).value_or(0)] = fmt::format("layer_{}/", number);
      }
    }
    for (const auto& [number, prefix] : prefixes) {
      const std::string name = as_label(node_[prefix + "name"].text);
      if (node_[prefix + "enabled"].flag(true)) {
        add({.name = name.empty() && prefixes.size() > 1 ? format_number(number) : name,
             .z = node_[prefix + "z_index"].whole(),
             .tint = node_[prefix + "modulate"].colour()},
            words_of_numbers(node_[prefix + "tile_data"]));
      }
    }
  }

  void add(TileGrid grid, const Words& words) {
    if (words.size() % kWordsOfACell != 0) {
      throw node_error(node_, "has tile data that is cut off or damaged");
    }
    project_.context().placed_tiles.spend(words.size() / kWordsOfACell, project_.where());
    grid.tile_set = words.empty() ? nullptr : project_.resource(node_["tile_set"], "tile set");
    if (grid.tile_set == nullptr) {
      return;
    }
    grid.cell_size = (*grid.tile_set)["tile_size"].pair({16, 16});
    check_tile_set(grid);
    std::map<std::uint16_t, const Section*> sources;
    for (std::size_t at = 0; at < words.size(); at += kWordsOfACell) {
      const GridCell cell = cell_from(std::span(words).subspan(at));
      const auto [source, is_new] = sources.try_emplace(cell.source);
      source->second = is_new ? source_of(cell, grid, project_) : source->second;
      if (source->second != nullptr && source->second->type() == "TileSetAtlasSource") {
        grid.cells.push_back(cell);
      } else if (source->second != nullptr) {
        add_scene(cell, grid, *source->second);
      }
    }
    if (!grid.cells.empty()) {
      grids_.push_back(std::move(grid));
    }
  }

  void check_tile_set(const TileGrid& grid) const {
    if ((*grid.tile_set)["tile_shape"].whole() != 0) {
      throw node_error(node_, "has tiles that are not square, and only square ones are read");
    }
    if (!holds({1, 1, kMostTileSide, kMostTileSide}, box_at(grid.cell_size, {}))) {
      throw node_error(node_, fmt::format("must have tiles of 1 to {} px a side", kMostTileSide));
    }
  }

  // The top bits of the alternative's number are the cell's flips.
  static GridCell cell_from(std::span<const std::uint16_t> words) {
    const unsigned last = words[5];
    return {static_cast<std::int16_t>(words[0]),
            static_cast<std::int16_t>(words[1]),
            words[2],
            words[3],
            words[4],
            static_cast<std::uint16_t>(last & 0xfffU),
            {(last & 0x1000U) != 0, (last & 0x2000U) != 0, (last & 0x4000U) != 0}};
  }

  void add_scene(const GridCell& cell, const TileGrid& grid, const Section& collection) {
    const Variant& scene = collection[fmt::format("scenes/{}/scene", cell.alternative)];
    if (scene.exists()) {
      const std::string name = fmt::format("{} {}:{}", stem_of(scene), cell.x, cell.y);
      tree_.add_instance(node_, name, scene).cell =
          translation(grid.centre_of(cell)) * mirroring(cell.flips);
    }
  }

  SceneTree& tree_;
  Project& project_;
  Node& node_;
  std::vector<TileGrid> grids_;
};

}  // namespace

const Section* source_of(const GridCell& cell, const TileGrid& grid, Project& project) {
  return project.resource((*grid.tile_set)[fmt::format("sources/{}", cell.source)], "tile source");
}

// The tree grows during the loop, as scenes are placed.
TileGrids read_tile_grids(SceneTree& tree, Project& project) {
  TileGrids grids;
  for (std::size_t at = 0; at != tree.nodes().size(); ++at) {
    if (Node& node = tree.nodes()[at]; node.is_tile_map()) {
      grids[&node] = GridReader(tree, project, node).read();
    }
  }
  return grids;
}

}  // namespace hangtime::godot
