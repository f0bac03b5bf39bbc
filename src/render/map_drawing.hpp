// Draws a Tiled or LDtk level with its own art.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/canvas.hpp"
#include "render/map_images.hpp"

namespace hangtime {

class MapPainter {
 public:
  // Loads the map's images and indexes its cells, unless this map is already prepared. Pass null
  // for a text room.
  void prepare(SDL_Renderer* renderer, const std::shared_ptr<const ImportedMap>& imported,
               Warnings& warnings);

  // Returns true if the map's ground has images and all of them loaded.
  [[nodiscard]] bool has_art() const { return has_art_; }

  void draw_colours(const Canvas& canvas) const;
  void draw_layers(const Canvas& canvas, double seconds) const;

 private:
  // A spatial index that groups a layer's cells into square chunks, so that drawing can skip the
  // chunks out of view.
  struct CellIndex {
    std::map<std::pair<int, int>, std::vector<std::uint32_t>> squares;
    double side = 1;   // a chunk's side, in px
    double reach = 0;  // the furthest that a tile's image extends from its cell's corner, in px

    CellIndex(const std::vector<Cell>& cells, const MapLayer& layer, const MapDescription& map);
    // Returns the indices of the cells that may show in `area`, in drawing order.
    [[nodiscard]] std::vector<std::uint32_t> near(const Box& area) const;
  };

  struct Prepared {
    CellIndex tiles;
    CellIndex values;
    Vec2 parallax;
  };

  void draw_layer(const Canvas& canvas, std::size_t index, double seconds) const;
  void draw_values(const Canvas& canvas, std::size_t index) const;
  void draw_stamp(const Canvas& canvas, const Stamp& stamp, Colour tint, double seconds) const;

  std::shared_ptr<const ImportedMap> imported_;
  MapImages images_;
  std::vector<Prepared> layers_;
  std::vector<bool> is_scenery_;  // by tile index; set only for grid values
  bool has_art_ = false;
};

}  // namespace hangtime
