#include "loading.hpp"

#include <fmt/format.h>

#include "levels/loading/map_file.hpp"
#include "support/allocations.hpp"

namespace hangtime {
namespace {

constexpr int kMapRows = 200;

// 1 is a wall, and 2 a spike.
int value_at(int column, int row) {
  const int scatter = (column * 7 + row * 13) % 11;
  if (row % 5 == 4) {
    return scatter < 8 ? 1 : 0;
  }
  return row % 5 == 3 && scatter == 0 ? 2 : 0;
}

template <class Item>
std::string list_over(int columns, int rows, std::string_view between, Item item) {
  std::string list;
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      list += fmt::format("{}{}", list.empty() ? "" : between, item(column, row));
    }
  }
  return list;
}

}  // namespace

std::string tiled_text(int columns) {
  return fmt::format(
      R"(<map width="{}" height="{}" tilewidth="16" tileheight="16">
      <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="tiles.png"/><tile id="1" type="Spikes"/></tileset>
      <layer name="Background"><data encoding="csv">{}</data></layer>
      <layer name="Ground"><data encoding="csv">{}</data></layer><objectgroup name="Things">{}</objectgroup></map>)",
      columns, kMapRows,
      list_over(columns, kMapRows, ",", [](int x, int y) { return 3 + (x + y) % 20; }),
      list_over(columns, kMapRows, ",", value_at), list_over(columns, 1, "", [](int x, int /*y*/) {
        return fmt::format(
            R"(<object name="slope" x="{}" y="{}"><polygon points="0,0 16,-8 16,0"/></object>)",
            x * 16, x % 40 * 80 + 64);
      }));
}

std::string ldtk_text(int columns) {
  return fmt::format(
      R"({{"defs": {{"layers": [{{"uid": 1, "intGridValues": [{{"value": 1, "identifier": "wall"}}, {{"value": 2, "identifier": "spikes"}}]}}]}},
      "levels": [{{"pxWid": {}, "pxHei": {}, "layerInstances": [
      {{"__identifier": "Things", "__type": "Entities", "__gridSize": 16, "entityInstances": [{}]}},
      {{"__identifier": "Collisions", "__type": "IntGrid", "__gridSize": 16, "layerDefUid": 1,
      "__cWid": {}, "__cHei": {}, "intGridCsv": [{}], "autoLayerTiles": [{}]}}]}}]}})",
      columns * 16, kMapRows * 16,
      list_over(columns, 1, ",",
                [](int x, int /*y*/) {
                  return fmt::format(R"({{"__identifier": "Coin", "px": [{}, 32]}})", x * 16);
                }),
      columns, kMapRows, list_over(columns, kMapRows, ",", value_at),
      list_over(columns, kMapRows, ",", [](int x, int y) {
        return fmt::format(R"({{"px":[{},{}],"src":[{},0],"f":0,"t":1,"d":[2,3],"a":1}})", x * 16,
                           y * 16, (x + y) % 20 * 16);
      }));
}

std::string godot_text(int columns) {
  const auto cells = [&](auto tile_at) {
    return list_over(columns, kMapRows, ",", [&](int x, int y) {
      // A cell is its place, its source and atlas column, and its atlas row.
      return fmt::format("{},{},0", y * 65536 + x, tile_at(x, y) * 65536);
    });
  };
  return fmt::format(
      R"([gd_scene format=3]
[sub_resource type="TileSetAtlasSource" id="1"]
0:0/0 = 0
1:0/0 = 0
1:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)
2:0/0 = 0
[sub_resource type="TileSet" id="2"]
physics_layer_0/collision_layer = 1
sources/0 = SubResource("1")
[sub_resource type="RectangleShape2D" id="3"]
size = Vector2(8, 8)
[node name="Level" type="Node2D"]
[node name="Tiles" type="TileMap" parent="."]
tile_set = SubResource("2")
format = 2
layer_0/tile_data = PackedInt32Array({})
layer_1/tile_data = PackedInt32Array({})
{})",
      cells([](int /*x*/, int /*y*/) { return 0; }), cells(value_at),
      list_over(columns, 1, "", [](int x, int /*y*/) {
        return fmt::format(R"([node name="Spike{0}" type="Area2D" parent="."]
position = Vector2({1}, 40)
[node name="Shape" type="CollisionShape2D" parent="Spike{0}"]
shape = SubResource("3")
)",
                           x, x * 16 + 8);
      }));
}

std::string gamemaker_text(int columns) {
  const auto layer = [&](std::string_view name, auto tile_at) {
    return fmt::format(
        R"({{"resourceType":"GMRTileLayer","name":"{}","tilesetId":{{"name":"tsCave","path":"tilesets/tsCave/tsCave.yy",}},
        "tiles":{{"SerialiseWidth":{},"SerialiseHeight":{},"TileSerialiseData":[{},],}},}},)",
        name, columns, kMapRows, list_over(columns, kMapRows, ",", tile_at));
  };
  return fmt::format(
      R"({{"resourceType":"GMRoom","roomSettings":{{"Width":{},"Height":{},}},"layers":[
      {{"resourceType":"GMRInstanceLayer","name":"Instances","instances":[{}],}},{}{}],}})",
      columns * 16, kMapRows * 16,
      list_over(
          columns, 1, "",
          [](int x, int /*y*/) {
            return fmt::format(
                R"({{"name":"inst_{}","objectId":{{"name":"oSpike","path":"objects/oSpike/oSpike.yy",}},"x":{},"y":56,}},)",
                x, x * 16 + 8);
          }),
      layer("Collision", value_at),
      layer("Background", [](int x, int y) { return 1 + (x + y) % 3; }));
}

void time_loading(benchmark::State& state, std::string (*text_of)(int), int times) {
  const std::string text = text_of(times * kMapRows);
  // The text tells its format. A GameMaker room finds its objects from this place.
  const fs::path path = HANGTIME_SOURCE_DIR "/tests/fixtures/gamemaker/rooms/large/level";
  restart_peak_bytes();
  while (state.KeepRunning()) {
    if (map_level_from(path, text, {}).tiles.columns() < times * kMapRows) {
      state.SkipWithError("the level was not read whole");
    }
  }
  state.counters["peak_bytes"] = static_cast<double>(peak_bytes() + text.size());
  state.SetItemsProcessed(state.iterations());
}

}  // namespace hangtime
