// Converts an LDtk project's tilesets and IntGrid values into map tiles.
#pragma once

#include <array>
#include <map>

#include "levels/import/import_context.hpp"

namespace hangtime {

class LdtkDefinitions {
 public:
  LdtkDefinitions(const Fields& project, fs::path path, ImportContext& context);

  // These return an index into MapDescription::tiles. `layer` is an LDtk layer instance.
  std::uint32_t value_in(const Fields& layer, int value);
  std::uint32_t cut_from(const fs::path& image, const Box& source, const Fields& referrer);
  std::uint32_t tile_of(const Fields& entity_tile, const Box& source);

  // Returns the cell for one of a layer's tiles. `corner` is the layer's place in the map.
  Cell cell_in(const Fields& layer, const Fields& tile, Vec2 corner);

  [[nodiscard]] Fields of_entity(const Fields& entity) const;

 private:
  using ByUid = std::map<double, Fields>;

  [[nodiscard]] Fields defined(const ByUid& all, double uid) const;
  std::uint32_t tile_of(double tileset_uid, const Box& source, Vec2 offset, const Fields& referrer);
  void index_labels(double uid, const Fields& tileset);

  Fields project_;
  fs::path path_;
  ImportContext& context_;
  ByUid layers_;
  ByUid tilesets_;
  ByUid entities_;
  std::map<std::pair<double, double>, Fields> value_definitions_;  // by layer, then value
  std::map<std::pair<double, double>, std::string> value_groups_;  // by layer, then group
  std::map<std::pair<double, double>, Labels> tile_labels_;        // by tileset, then id
  std::map<std::pair<double, int>, std::uint32_t> values_;
  std::map<std::array<double, 7>, std::uint32_t> tiles_;  // by tileset, source and offset
};

}  // namespace hangtime
