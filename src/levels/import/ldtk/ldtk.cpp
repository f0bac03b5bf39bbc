#include "levels/import/ldtk/ldtk.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "levels/import/ldtk/ldtk_entities.hpp"
#include "levels/import/ldtk/ldtk_worlds.hpp"
#include "levels/import/placement.hpp"
#include "levels/import/tags.hpp"

namespace hangtime {
namespace {

constexpr double kMostValue = 1e9;

MapLayer::Kind kind_of_layer(const Fields& layer) {
  const std::string_view type = layer.text("__type");
  if (type == "IntGrid" || type == "Entities") {
    return type == "IntGrid" ? MapLayer::Kind::values : MapLayer::Kind::objects;
  }
  if (type != "Tiles" && type != "AutoLayer") {
    throw layer.error("expected the type IntGrid, Entities, Tiles or AutoLayer, found " +
                      excerpt(type));
  }
  return type == "Tiles" ? MapLayer::Kind::tiles : MapLayer::Kind::auto_tiles;
}

Cell cell_at(Vec2 position, std::uint32_t tile) {
  return {static_cast<std::int32_t>(position.x), static_cast<std::int32_t>(position.y), tile};
}

// LDtk shows only the part of a cell that is inside its level. `box` is what the cell covers.
void add_within(const Box& area, const Cell& cell, const Box& box, std::vector<Cell>& cells,
                std::map<std::size_t, Box>& cuts) {
  if (!overlap(area, box)) {
    return;
  }
  if (!holds(area, box)) {
    cuts.emplace(cells.size(), shared_part(area, box));
  }
  cells.push_back(cell);
}

class LdtkImporter {
 public:
  LdtkImporter(const Fields& project, const fs::path& path, ImportContext& context)
      : project_(project),
        path_(path),
        context_(context),
        worlds_(project),
        definitions_(project, path, context),
        entities_(definitions_, context) {}

  // Imports the pick named `wanted`. Failing that, imports the level stored in `level_file` if that
  // is given, or else the project's default.
  void run(std::string_view wanted, const fs::path& level_file) {
    const auto rank = [this](const LdtkLevel& level) { return spawn_rank_in(level); };
    MapDescription& map = context_.map;
    std::optional<LdtkPick> pick = wanted.empty() ? std::nullopt : worlds_.find(wanted, rank);
    map.pick_was_found = pick.has_value();
    if (!pick) {
      pick = level_file.empty() ? worlds_.usual(rank) : level_kept_in(level_file);
    }
    map.editor = "LDtk";
    map.tile_size = static_cast<double>(project_.whole("defaultGridSize", 1, kMostTileSide, 16));
    map.picks = worlds_.picks();
    map.picked = pick->name;
    map.about = pick->levels.size() == 1
                    ? "level " + printable(pick->name)
                    : fmt::format("level {} joined with {}", printable(pick->levels.front()->name),
                                  counted(pick->levels.size() - 1, "other"));
    map.layers.push_back({.kind = MapLayer::Kind::picture, .path = "background image"});
    for (const LdtkLevel* level : pick->levels) {
      read_level(*level);
    }
    if (map.layers.front().pictures.empty()) {
      map.layers.erase(map.layers.begin());
    }
  }

 private:
  struct LevelFile {
    std::string name;
    Json json;
    const LdtkLevel* owner;
  };

  [[nodiscard]] LdtkPick level_kept_in(const fs::path& file) const {
    const LdtkLevel* level = worlds_.kept_in(file, path_);
    if (level == nullptr) {
      throw project_.error(fmt::format("none of its levels is kept in {}", file.string()));
    }
    return {level->name, {level}};
  }

  Fields contents_of(const LdtkLevel& level) {
    const std::string_view apart = level.entry.text("externalRelPath");
    if (level.entry.has("layerInstances") || apart.empty()) {
      return level.entry;
    }
    const fs::path path = context_.locate(path_, apart);
    auto file = level_files_.find(path);
    if (file == level_files_.end()) {
      Json json = parse_json_object(context_.read(path, "level " + printable(level.name), project_),
                                    path.string(), kMostMapJsonDepth);
      file = level_files_.emplace(path, LevelFile{path.string(), std::move(json), &level}).first;
    } else if (file->second.owner != &level) {
      throw project_.error(fmt::format("two of its levels are kept in {}", path.string()));
    }
    return {file->second.json, file->second.name};
  }

  // Read errors are ignored here. They are reported later if that level is the one played.
  int spawn_rank_in(const LdtkLevel& level) {
    int best = 0;
    Warnings unplayed;
    warn_on_error(unplayed, [&] {
      contents_of(level).each("layerInstances", [&](const Fields& layer) {
        layer.each("entityInstances", [&](const Fields& entity) {
          best = std::max(best, Tags(LdtkEntities::name_of(entity)).spawn_rank());
        });
      });
    });
    return best;
  }

  // LDtk lists its layers from front to back.
  void read_level(const LdtkLevel& level) {
    const Fields contents = contents_of(level);
    const auto colour = level.entry.colour("__bgColor");
    context_.map.areas.push_back({level.box, colour ? colour : project_.colour("bgColor")});
    read_background(level.entry, level.box);
    const Json& layers = contents.list("layerInstances");
    for (auto json = layers.rbegin(); json != layers.rend(); ++json) {
      const std::string where =
          fmt::format("{}: level {}, layer {}", contents.where(), excerpt(level.name),
                      excerpt(Fields(*json, "").label("__identifier")));
      read_layer(Fields(*json, where), level.box);
    }
  }

  void read_background(const Fields& level, const Box& area) {
    const Fields place = level.child("__bgPos");
    const Vec2 size{place.item("cropRect", 2), place.item("cropRect", 3)};
    if (level.text("bgRelPath").empty() || size.x < 1 || size.y < 1) {
      return;
    }
    const Box source = box_at({place.item("cropRect", 0), place.item("cropRect", 1)}, size);
    const Vec2 corner{area.left + place.item("topLeftPx", 0),
                      area.top + place.item("topLeftPx", 1)};
    const Vec2 drawn{size.x * place.item("scale", 0, 1), size.y * place.item("scale", 1, 1)};
    const bool repeats = level.text("bgPos") == "Repeat";
    context_.map.layers.front().pictures.push_back(
        {.tile =
             definitions_.cut_from(context_.locate(path_, level.text("bgRelPath")), source, level),
         .box = repeats ? area : box_at(corner, drawn),
         .pivot = corner,
         .repeats = repeats});
  }

  // Layers with the same name in different levels are merged into one MapLayer.
  MapLayer& layer_for(const Fields& fields) {
    std::vector<MapLayer>& layers = context_.map.layers;
    const std::string name = fields.label("__identifier");
    const auto side = static_cast<double>(fields.whole("__gridSize", 1, kMostTileSide));
    const auto [place, is_new] = layer_places_.emplace(name, layers.size());
    if (is_new) {
      context_.layers.spend(1, fields.where());
      layers.push_back({.kind = kind_of_layer(fields),
                        .path = name.empty() ? "unnamed" : name,
                        .labels = {name},
                        .cell_size = {side, side},
                        .tint = {.a = alpha_of(fields.number("__opacity", 1))},
                        .visible = false});
    }
    MapLayer& layer = layers[place->second];
    if (layer.kind != kind_of_layer(fields) || layer.cell_size.x != side) {
      throw fields.error("an earlier layer of this name has another type or grid");
    }
    layer.visible = layer.visible || fields.flag("visible", true);
    return layer;
  }

  void read_layer(const Fields& fields, const Box& area) {
    MapLayer& layer = layer_for(fields);
    const Vec2 corner =
        Vec2{area.left, area.top} +
        fields.pair("__pxTotalOffsetX", "__pxTotalOffsetY", fields.pair("pxOffsetX", "pxOffsetY"));
    if (layer.kind == MapLayer::Kind::objects) {
      return fields.each("entityInstances", [&](const Fields& entity) {
        layer.objects.push_back(entities_.object_of(entity, corner, layer.cell_size.x));
      });
    }
    if (layer.kind == MapLayer::Kind::values) {
      read_values(layer, fields, corner, area);
    }
    for (const std::string_view key : {"autoLayerTiles", "gridTiles"}) {
      context_.placed_tiles.spend(fields.list(key).size(), fields.where());
      fields.each(key, [&](const Fields& tile) {
        const Cell cell = definitions_.cell_in(fields, tile, corner);
        add_within(area, cell, stamp_of(cell, layer, context_.map.tiles[cell.tile]).box,
                   layer.tiles, layer.cut_tiles);
      });
    }
  }

  // Before LDtk 0.8 only the filled cells were listed, with values from 0.
  void read_values(MapLayer& layer, const Fields& fields, Vec2 corner, const Box& area) {
    const auto columns = static_cast<std::size_t>(fields.whole("__cWid", 1, kMostValue));
    const auto rows = static_cast<std::size_t>(fields.whole("__cHei", 1, kMostValue));
    context_.declare_grid(columns, rows, fields);
    const auto add = [&](std::size_t at, std::int64_t value) {
      if (value != 0) {
        const std::size_t row = at / columns;
        const Vec2 place{static_cast<double>(at % columns), static_cast<double>(row)};
        context_.placed_tiles.spend(1, fields.where());
        const Cell cell = cell_at(corner + place * layer.cell_size.x,
                                  definitions_.value_in(fields, static_cast<int>(value)));
        add_within(area, cell, box_of(cell, layer), layer.values, layer.cut_values);
      }
    };
    if (!fields.has("intGridCsv")) {
      const auto last = static_cast<double>(columns * rows - 1);
      return fields.each("intGrid", [&](const Fields& cell) {
        add(static_cast<std::size_t>(cell.whole("coordId", 0, last)),
            cell.whole("v", -1, kMostValue) + 1);
      });
    }
    const Json& values = fields.list("intGridCsv");
    if (values.size() != columns * rows) {
      throw fields.error(fmt::format("its data is {}: expected {} values, found {}",
                                     values.size() < columns * rows ? "cut off" : "too long",
                                     columns * rows, values.size()));
    }
    for (std::size_t at = 0; at < values.size(); ++at) {
      add(at, JsonEntry{fields.where(), "intGridCsv", {}, &values[at]}.whole_within(0, kMostValue));
    }
  }

  Fields project_;
  const fs::path& path_;
  ImportContext& context_;
  LdtkWorlds worlds_;
  LdtkDefinitions definitions_;
  LdtkEntities entities_;
  std::map<fs::path, LevelFile> level_files_;
  std::map<std::string, std::size_t> layer_places_;
};

}  // namespace

bool is_ldtk(const Fields& file) {
  return file.has("defs") || file.has("jsonVersion") || file.has("layerInstances");
}

// LDtk keeps the levels of "game.ldtk" in the folder "game" beside it.
void read_ldtk(const Fields& file, const fs::path& path, std::string_view pick,
               ImportContext& context) {
  if (!file.has("layerInstances")) {
    return LdtkImporter(file, path, context).run(pick, {});
  }
  const fs::path level_file = full_path(path);
  const fs::path project_path = level_file.parent_path().concat(".ldtk");
  const std::string name = project_path.string();
  const Json project =
      parse_json_object(context.read(project_path, "project", file), name, kMostMapJsonDepth);
  LdtkImporter({project, name}, project_path, context).run(pick, level_file);
}

}  // namespace hangtime
