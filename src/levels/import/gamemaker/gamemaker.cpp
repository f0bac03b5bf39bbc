#include "levels/import/gamemaker/gamemaker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "levels/import/gamemaker/instances.hpp"
#include "levels/import/gamemaker/tile_layers.hpp"

namespace hangtime {
namespace gamemaker {
namespace {

void require_a_room(const Fields& file) {
  require_gamemaker_2_3(file);
  if (const std::string type = file.label("resourceType"); type != "GMRoom") {
    throw file.error(
        fmt::format("this is {}, not a room. Open a .yy in the project's rooms folder, or its .yyp",
                    type.starts_with("GM") ? "a GameMaker " + printable(folded(type.substr(2)))
                                           : "some other file"));
  }
}

// The object that a view follows is the player, whatever it is called, unless it is a camera.
void mark_followed_object(const Fields& room, std::vector<MapLayer>& layers) {
  std::string followed;
  room.each("views", [&](const Fields& view) {
    if (followed.empty() && view.flag("visible", false)) {
      followed = view.child("objectId").label("name");
    }
  });
  if (followed.empty() || folded(followed).find("cam") != std::string::npos) {
    return;
  }
  for (MapLayer& layer : layers) {
    for (MapObject& object : layer.objects) {
      if (object.labels.kind == followed && object.stamp) {
        object.labels.parents.emplace_back("player");
      }
    }
  }
}

class RoomReader {
 public:
  RoomReader(const fs::path& path, ImportContext& context)
      : context_(&context),
        resources_(path, context),
        sprites_(context),
        instances_(resources_, sprites_, context),
        tile_layers_(resources_, sprites_, context) {}

  void read(const Fields& room) {
    MapDescription& map = context_->map;
    const Fields settings = room.child("roomSettings");
    const auto side = [&](const char* key) {
      return static_cast<double>(settings.whole(key, 1, kFurthestInMap));
    };
    map.editor = "GameMaker";
    size_ = {side("Width"), side("Height")};
    map.areas.push_back({box_at({}, size_)});
    for (const RoomLayer& layer : layers_of(room, resources_, *context_)) {
      add_layer(layer);
    }
    resources_.report_missing(room);
    sprites_.report_untraced();
    guess_slopes(instances_.untraced_slopes(), map.layers);
    mark_followed_object(room, map.layers);
    map.tile_size = tile_size();
    require_room_size(std::ceil(size_.x / map.tile_size), std::ceil(size_.y / map.tile_size),
                      room.where());
  }

 private:
  // Folders, effects and the like have nothing to add.
  void add_layer(const RoomLayer& source) {
    const std::string type = source.fields.label("resourceType");
    MapLayer layer{.kind = MapLayer::Kind::objects,
                   .path = source.path,
                   .labels = {source.fields.label("name")},
                   .groups = source.groups,
                   .visible = source.visible};
    if (type == "GMRInstanceLayer") {
      for (const Fields& instance : source.instances) {
        if (!instance.flag("ignore", false)) {
          layer.objects.push_back(instances_.read(instance));
        }
      }
    } else if (type == "GMRTileLayer") {
      layer.kind = MapLayer::Kind::tiles;
      tile_layers_.read(source, layer);
    } else if (type == "GMRBackgroundLayer") {
      add_background(source.fields, layer);
    } else if (type == "GMRAssetLayer") {
      add_assets(source.fields, layer);
    } else if (type == "GMRPathLayer") {
      add_path(source.fields, layer);
    }
    if (!layer.objects.empty() || !layer.tiles.empty() || !layer.pictures.empty()) {
      context_->map.layers.push_back(std::move(layer));
    }
  }

  // A background's sprite is placed by its corner, whatever its origin.
  void add_background(const Fields& fields, MapLayer& layer) {
    const Resource* sprite = resources_.find(fields.child("spriteId"));
    const Colour colour = colour_in(fields);
    if (sprite == nullptr) {
      if (layer.visible && colour.a == 0xff && !fields.has("spriteId")) {
        context_->map.areas.front().colour = colour;
      }
      return;
    }
    layer.kind = MapLayer::Kind::picture;
    layer.tint = colour;
    const bool stretches = fields.flag("stretch", false);
    const bool across = !stretches && fields.flag("htiled", false);
    const bool down = !stretches && fields.flag("vtiled", false);
    for (Stamp stamp : sprites_.stamps(*sprite, 0, {})) {
      stamp.pivot = fields.pair("x", "y");
      const Box once = box_at(stamp.pivot, stretches ? size_ : sprite_size(*sprite));
      stamp.box = {across ? 0 : once.left, down ? 0 : once.top, across ? size_.x : once.right,
                   down ? size_.y : once.bottom};
      stamp.repeats = across || down;
      layer.pictures.push_back(stamp);
    }
  }

  void add_assets(const Fields& fields, MapLayer& layer) {
    layer.kind = MapLayer::Kind::picture;
    fields.each("assets", [&](const Fields& asset) {
      context_->objects.spend(1, asset.where());
      if (asset.label("resourceType") != "GMRSpriteGraphic" || asset.flag("ignore", false)) {
        return;
      }
      if (const Resource* sprite = resources_.find(asset.child("spriteId"))) {
        std::ranges::copy(sprites_.stamps(*sprite, asset.number("headPosition"), pose_of(asset)),
                          std::back_inserter(layer.pictures));
      }
    });
  }

  void add_path(const Fields& fields, MapLayer& layer) {
    const Resource* path = resources_.find(fields.child("pathId"));
    std::vector<Vec2> points =
        path == nullptr ? std::vector<Vec2>{} : path_points(*path, *context_);
    if (points.size() >= 2) {
      const bool is_closed = path->fields().flag("closed", false) && points.size() > 2;
      layer.objects.push_back(
          {.labels = {path->name, "path"},
           .outline = {is_closed ? Outline::Form::polygon : Outline::Form::line, std::move(points)},
           .id = path->name,
           .collision = Collision::none});
    }
  }

  // A room has no grid of its own, so this is the size of what most of it is built from.
  [[nodiscard]] double tile_size() const {
    constexpr double kEditorGrid = 32;  // px, in a new room
    const std::vector<MapLayer>& layers = context_->map.layers;
    const auto fullest = std::ranges::max_element(
        layers, {}, [](const MapLayer& layer) { return layer.tiles.size(); });
    return fullest != layers.end() && !fullest->tiles.empty()
               ? fullest->cell_size.y
               : instances_.block_size().value_or(kEditorGrid);
  }

  ImportContext* context_;
  Resources resources_;
  Sprites sprites_;
  Instances instances_;
  TileLayers tile_layers_;
  Vec2 size_;
};

}  // namespace
}  // namespace gamemaker

bool is_gamemaker(const Fields& file) {
  return file.label("resourceType").starts_with("GM") || file.label("modelName").starts_with("GM");
}

void require_gamemaker_2_3(const Fields& file) {
  if (file.has("modelName")) {
    throw file.error(
        "this is from before GameMaker 2.3. Open the project in a newer GameMaker, which converts "
        "it, and save it");
  }
}

void read_gamemaker(const Fields& file, const fs::path& path, ImportContext& context) {
  gamemaker::require_a_room(file);
  gamemaker::RoomReader(path, context).read(file);
}

}  // namespace hangtime
