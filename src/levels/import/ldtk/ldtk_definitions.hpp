// Converts an LDtk project's tilesets, IntGrid values and entities into map tiles and objects.
#pragma once

#include <map>
#include <tuple>

#include "levels/import/import_context.hpp"

namespace hangtime {

class LdtkDefinitions {
 public:
  LdtkDefinitions(const Fields& project, fs::path path, ImportContext& context);

  // These return an index into MapDescription::tiles. `layer` is an LDtk layer instance.
  std::uint32_t value_in(const Fields& layer, int value);
  std::uint32_t tile_in(const Fields& layer, Vec2 source);
  std::uint32_t cut_from(const fs::path& image, const Box& source, const Fields& referrer);

  // Returns only the entity's name, so a level can be searched for a spawn without importing it.
  [[nodiscard]] static Labels name_of(const Fields& entity);

  // `corner` is the map position that the entity's coordinates are relative to, in pixels.
  MapObject object_of(const Fields& entity, Vec2 corner);

 private:
  using ByUid = std::map<double, Fields>;

  [[nodiscard]] Fields defined(const ByUid& all, double uid) const;
  [[nodiscard]] std::optional<Stamp> stamp_of(const Fields& entity, const Box& box, Vec2 pivot);
  std::uint32_t tile_of(double tileset_uid, const Box& source, const Fields& referrer);
  void index_labels(double uid, const Fields& tileset);

  Fields project_;
  fs::path path_;
  ImportContext& context_;
  ByUid layers_;
  ByUid tilesets_;
  ByUid entities_;
  std::map<std::pair<double, double>, Fields> value_definitions_;  // by layer, then value
  std::map<std::pair<double, double>, Labels> tile_labels_;        // by tileset, then id
  std::map<std::pair<double, int>, std::uint32_t> values_;
  std::map<std::tuple<double, double, double, double, double>, std::uint32_t> tiles_;
};

}  // namespace hangtime
