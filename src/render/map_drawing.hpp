// Draws a level from an editor or an engine with its own art.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "render/canvas.hpp"
#include "render/draw_index.hpp"
#include "render/map_images.hpp"
#include "render/shape_drawing.hpp"

namespace hangtime {

// The moment at which a map is drawn. With no play, everything is where the editor shows it.
struct MapMoment {
  double seconds = 0;
  const Play* play = nullptr;
  double blend = 0;  // between the play's last two steps

  [[nodiscard]] bool is_gone(const Actor& actor) const;
  [[nodiscard]] Vec2 offset_of(const Actor& actor) const;
};

class MapPainter {
 public:
  // Loads the map's images and indexes its cells, unless this map is already prepared. Pass null
  // for a text room.
  void prepare(SDL_Renderer* renderer, const std::shared_ptr<const ImportedMap>& imported,
               Warnings& warnings);

  // Returns true if the map's ground has images and all of them loaded.
  [[nodiscard]] bool has_art() const { return has_art_; }

  [[nodiscard]] const Pictured& pictured() const { return pictured_; }
  // Returns the objects with a role that stand still and have nothing to show them.
  [[nodiscard]] std::vector<Shape> bare_things_near(const Box& area) const;

  void draw_colours(const Canvas& canvas) const;
  void draw_layers(const Canvas& canvas, const MapMoment& moment) const;

 private:
  struct Prepared {
    DrawIndex pictures;
    DrawIndex tiles;
    DrawIndex values;
    DrawIndex objects;
    Vec2 parallax;
    std::map<std::size_t, const Actor*> actors{};               // by object
    std::map<std::pair<int, int>, const Actor*> cell_actors{};  // by the cell's x and y
  };

  [[nodiscard]] Prepared index_layer(const MapLayer& layer) const;
  void link_actors();
  void find_bare_things();
  [[nodiscard]] bool can_draw(std::uint32_t tile) const;

  void draw_layer(const Canvas& canvas, std::size_t index, const MapMoment& moment) const;
  void draw_tiles(const Canvas& canvas, std::size_t index, const MapMoment& moment) const;
  void draw_objects(const Canvas& canvas, std::size_t index, const MapMoment& moment) const;
  void draw_values(const Canvas& canvas, std::size_t index) const;
  void draw_stamp(const Canvas& canvas, const Stamp& stamp, Colour tint, double seconds) const;

  std::shared_ptr<const ImportedMap> imported_;
  MapImages images_;
  std::vector<Prepared> layers_;
  std::vector<bool> is_scenery_;  // by tile index; set only for grid values
  Pictured pictured_;
  std::vector<Shape> bare_things_;
  DrawIndex bare_index_{1};
  bool has_art_ = false;
};

}  // namespace hangtime
