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

void time_loading(benchmark::State& state, std::string (*text_of)(int), int times) {
  const std::string text = text_of(times * kMapRows);
  restart_peak_bytes();
  while (state.KeepRunning()) {
    if (map_level_from("level", text, {}).tiles.columns() != times * kMapRows) {
      state.SkipWithError("the level was not read whole");
    }
  }
  state.counters["peak_bytes"] = static_cast<double>(peak_bytes() + text.size());
  state.SetItemsProcessed(state.iterations());
}

}  // namespace hangtime
