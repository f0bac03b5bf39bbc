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
  // Does nothing if it is the map that it has. Null is for a text room.
  void prepare(SDL_Renderer* renderer, const std::shared_ptr<const ImportedMap>& imported,
               Warnings& warnings);

  // Whether the ground can be drawn with it.
  [[nodiscard]] bool has_art() const { return has_art_; }

  void draw_colours(const Canvas& canvas) const;
  void draw_layers(const Canvas& canvas, double seconds) const;

 private:
  // A layer's cells by row and column of squares of the map, so that drawing skips most.
  struct CellIndex {
    std::map<std::pair<int, int>, std::vector<std::uint32_t>> squares;
    double side = 1;   // px
    double reach = 0;  // px: the furthest that a picture lies from its cell's corner

    CellIndex(const std::vector<Cell>& cells, const MapLayer& layer, const MapDescription& map);
    [[nodiscard]] std::vector<std::uint32_t> near(const Box& area) const;  // in order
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
  std::vector<bool> is_scenery_;  // of each tile that is a value
  bool has_art_ = false;
};

}  // namespace hangtime
