#include "levels/import/tiled/tiled.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "base/text.hpp"
#include "levels/import/placement.hpp"
#include "levels/import/tiled/tile_data.hpp"
#include "levels/import/tiled/tiled_tilesets.hpp"

namespace hangtime {
namespace {

constexpr double kFurthestChunk = 1e6;  // tiles, so that any cell's pixels fit in 32 bits

// Says what to open instead of a file that is no map.
std::string advice_for(const Fields& file) {
  const std::string_view type = file.text("type");
  if (type == "tileset" || type == "template") {
    return fmt::format("this is a Tiled {}; open a map that uses it", type);
  }
  return file.has("folders") ? "this is a Tiled project; open one of its maps"
                             : "expected a Tiled map or an LDtk project";
}

Vec2 grid_of(const Fields& map) {
  const std::string_view type = map.text("type");
  if ((!type.empty() && type != "map") || (type.empty() && !map.has("layers"))) {
    throw map.error(advice_for(map));
  }
  if (const std::string_view way = map.text("orientation"); !way.empty() && way != "orthogonal") {
    throw map.error(
        fmt::format("this map is {}{}; only orthogonal maps can be played from the side",
                    printable(map.label("orientation")), way == "staggered" ? " isometric" : ""));
  }
  return {static_cast<double>(map.whole("tilewidth", 1, kMostTileSide)),
          static_cast<double>(map.whole("tileheight", 1, kMostTileSide))};
}

Colour multiplied(Colour a, Colour b) {
  const auto channel = [](int x, int y) { return static_cast<std::uint8_t>((x * y + 127) / 0xff); };
  return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

void sort_for_drawing(std::vector<Cell>& cells, std::string_view order) {
  const int across = order.starts_with("left") ? -1 : 1;
  const int down = order.ends_with("up") ? -1 : 1;
  const auto is_before = [&](const Cell& a, const Cell& b) {
    return std::pair{a.y * down, a.x * across} < std::pair{b.y * down, b.x * across};
  };
  if (!std::is_sorted(cells.begin(), cells.end(), is_before)) {
    std::stable_sort(cells.begin(), cells.end(), is_before);
  }
}

// An infinite map declares no size, so its extent is that of its contents, in whole tiles.
Box extent_in_use(const MapDescription& map, Vec2 grid) {
  std::optional<Box> used;
  for (const MapLayer& layer : map.layers) {
    const auto add = [&](const Box& box) {
      used = hull(used.value_or(moved(box, layer.offset)), moved(box, layer.offset));
    };
    for (const Cell& cell : layer.tiles) {
      add(box_of(cell, layer));
    }
    for (const MapObject& object : layer.objects) {
      add(bounds_of(object.outline.points));
    }
  }
  const Box box = used.value_or(Box{});
  const Vec2 corner{std::floor(box.left / grid.x) * grid.x, std::floor(box.top / grid.y) * grid.y};
  return hull(box_at(corner, grid), {corner.x, corner.y, std::ceil(box.right / grid.x) * grid.x,
                                     std::ceil(box.bottom / grid.y) * grid.y});
}

class TiledImporter {
 public:
  TiledImporter(const TiledFile& file, ImportContext& context)
      : file_(file),
        root_(file.fields()),
        context_(context),
        grid_(grid_of(root_)),
        infinite_(root_.flag("infinite", false)),
        objects_(context),
        tilesets_(context, objects_, grid_) {}

  void run() {
    const auto side = [&](std::string_view key) {
      return infinite_ ? 0 : static_cast<double>(root_.whole(key, 1, kMostGid));
    };
    const Vec2 size{side("width"), side("height")};
    require_room_size(size.x, size.y, root_.where());
    tilesets_.open_those_of(file_);
    read_layers(root_, {.cell_size = grid_});
    MapDescription& map = context_.map;
    map.editor = "Tiled";
    map.tile_size = grid_.y;
    map.parallax_origin = root_.pair("parallaxoriginx", "parallaxoriginy");
    map.areas = {
        {infinite_ ? extent_in_use(map, grid_) : Box{0, 0, size.x * grid_.x, size.y * grid_.y},
         root_.colour("backgroundcolor")}};
  }

 private:
  // `inherited` is an empty layer that carries the enclosing groups' path, offset, tint and so on.
  // NOLINTNEXTLINE(misc-no-recursion): it stops at kMostMapNesting
  void read_layers(const Fields& parent, const MapLayer& inherited) {
    if (inherited.groups.size() > kMostMapNesting) {
      throw root_.error(fmt::format("groups nested too deeply: the limit is {}", kMostMapNesting));
    }
    for (const Json& json : parent.list("layers")) {
      context_.layers.spend(1, root_.where());
      const std::string where =
          fmt::format("{}: layer {}", file_.name, excerpt(Fields(json, "").label("name")));
      const Fields fields(json, where);
      MapLayer layer = begin_layer(fields, inherited);
      if (fields.text("type") == "group") {
        layer.groups.insert(layer.groups.begin(), layer.labels);
        layer.path += '/';
        read_layers(fields, layer);
      } else {
        fill(layer, fields);
        context_.map.layers.push_back(std::move(layer));
      }
    }
  }

  MapLayer begin_layer(const Fields& fields, const MapLayer& inherited) {
    for (const Labels& group : inherited.groups) {
      context_.properties.spend(group.properties.size(), fields.where());
    }
    MapLayer layer = inherited;
    layer.labels = objects_.labels_of(fields, fields.label("class"));
    layer.path += trim(layer.labels.name).empty() ? "unnamed" : trim(layer.labels.name);
    layer.offset = layer.offset + fields.pair("offsetx", "offsety");
    const Vec2 parallax = fields.pair("parallaxx", "parallaxy", {1, 1});
    layer.parallax = {std::clamp(layer.parallax.x * parallax.x, -100.0, 100.0),
                      std::clamp(layer.parallax.y * parallax.y, -100.0, 100.0)};
    layer.tint = multiplied(multiplied(layer.tint, fields.colour("tintcolor").value_or(Colour{})),
                            {.a = alpha_of(fields.number("opacity", 1))});
    layer.visible = layer.visible && fields.flag("visible", true);
    return layer;
  }

  void fill(MapLayer& layer, const Fields& fields) {
    const std::string_view type = fields.text("type");
    if (type == "objectgroup") {
      read_objects(layer, fields);
    } else if (type == "imagelayer") {
      read_picture(layer, fields);
    } else if (type != "tilelayer") {
      throw fields.error("expected a layer of tiles, objects or an image, found " + excerpt(type));
    } else if (infinite_ || !fields.list("chunks").empty()) {
      fields.each("chunks", [&](const Fields& chunk) { read_cells(layer, fields, chunk); });
    } else {
      read_cells(layer, fields, fields);
    }
    sort_for_drawing(layer.tiles, root_.text("renderorder"));
  }

  void read_cells(MapLayer& layer, const Fields& fields, const Fields& holder) {
    const auto side = [&](std::string_view key) {
      return static_cast<std::size_t>((holder.has(key) ? holder : root_).whole(key, 0, kMostGid));
    };
    const std::size_t columns = side("width");
    const std::size_t rows = side("height");
    context_.declare_grid(columns, rows, fields);
    const std::vector<std::uint32_t> gids = read_gids(fields, holder, columns * rows);
    context_.placed_tiles.spend(
        gids.size() - static_cast<std::size_t>(std::ranges::count_if(gids, is_blank)),
        fields.where());
    const std::int64_t left = holder.whole("x", -kFurthestChunk, kFurthestChunk, 0);
    const std::int64_t top = holder.whole("y", -kFurthestChunk, kFurthestChunk, 0);
    const auto pixels = [](std::int64_t first, std::size_t more, double size) {
      return static_cast<std::int32_t>((static_cast<double>(first) + static_cast<double>(more)) *
                                       size);
    };
    for (std::size_t at = 0; at < gids.size(); ++at) {
      if (!is_blank(gids[at])) {
        layer.tiles.push_back({pixels(left, at % columns, grid_.x),
                               pixels(top, at / columns, grid_.y),
                               tilesets_.find(gids[at], file_).tile, flips_of(gids[at])});
      }
    }
  }

  void read_objects(MapLayer& layer, const Fields& fields) {
    layer.kind = MapLayer::Kind::objects;
    std::vector<std::pair<double, MapObject>> by_depth;
    const bool top_down = fields.text("draworder") != "index";
    fields.each("objects", [&](const Fields& object) {
      const TemplateChain chain = objects_.chain_of(object, file_);
      if (!chain.with("text").has("text")) {
        MapObject read = object_of(chain);
        by_depth.emplace_back(top_down && read.stamp ? chain.position().y : -kFurthestInMap,
                              std::move(read));
      } else if (!std::exchange(has_text_, true)) {
        context_.map.warnings.emplace_back(fields.error("text objects are not drawn").what());
      }
    });
    std::stable_sort(by_depth.begin(), by_depth.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (auto& [depth, object] : by_depth) {
      layer.objects.push_back(std::move(object));
    }
  }

  MapObject object_of(const TemplateChain& chain) {
    const auto gid =
        static_cast<std::uint32_t>(chain.with("gid").whole("gid", -kMostGid, kMostGid, 0));
    if (is_blank(gid)) {
      MapObject object = objects_.object_of(chain);
      object.outline = objects_.outline_of(chain);
      return object;
    }
    const TiledFile& home = *chain.files[chain.index_with("gid")];
    tilesets_.open_those_of(home);
    const FoundTile found = tilesets_.find(gid, home);
    const MapTile& tile = context_.map.tiles[found.tile];
    const Vec2 own = size_of(tile.source);
    const Vec2 size = chain.size(own);
    const Vec2 corner = chain.position() - Vec2{size.x * found.anchor.x, size.y * found.anchor.y};
    const Stamp stamp{.tile = found.tile,
                      .box = box_drawn_in(box_at(corner, size), own, found),
                      .flips = flips_of(gid),
                      .pivot = chain.position(),
                      .degrees = chain.degrees(),
                      .alpha = alpha_of(chain.with("opacity").number("opacity", 1))};
    MapObject object = objects_.object_of(chain, &tile);
    object.stamp = stamp;
    object.outline = outline_of(stamp.box);
    object.outline.form = stamp.degrees == 0 ? Outline::Form::box : Outline::Form::polygon;
    for (Vec2& point : object.outline.points) {
      point = turned(point, stamp.pivot, stamp.degrees);
    }
    return object;
  }

  void read_picture(MapLayer& layer, const Fields& fields) {
    layer.kind = MapLayer::Kind::picture;
    if (fields.text("image").empty()) {
      return;
    }
    if (fields.pair("offsetx", "offsety") == Vec2{}) {
      layer.offset = layer.offset + fields.pair("x", "y");  // as it was before Tiled 0.15
    }
    MapTile picture = tilesets_.picture_of(fields, file_);
    const Vec2 reach{fields.flag("repeatx", false) ? kFurthestInMap : 0,
                     fields.flag("repeaty", false) ? kFurthestInMap : 0};
    const Box box = box_at(reach * -1, picture.size + reach * 2);
    layer.pictures.push_back({.tile = context_.add_tile(std::move(picture), fields),
                              .box = box,
                              .repeats = reach != Vec2{}});
  }

  const TiledFile& file_;
  Fields root_;
  ImportContext& context_;
  Vec2 grid_;
  bool infinite_;
  TiledObjects objects_;
  TiledTilesets tilesets_;
  bool has_text_ = false;
};

}  // namespace

void read_tiled(const TiledFile& file, ImportContext& context) {
  TiledImporter(file, context).run();
}

}  // namespace hangtime
