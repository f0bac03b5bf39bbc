// Tiled's objects and the templates that they inherit from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "levels/import/reading.hpp"

namespace hangtime {

// A tileset's or a template's file.
struct TiledFile {
  fs::path path;
  std::string name;  // for messages
  Json json;

  [[nodiscard]] Fields fields() const { return {json, name}; }
};

// An object, and then each template behind it.
struct Lineage {
  std::vector<Fields> objects;
  std::vector<const TiledFile*> files;  // that each is written in

  // The place of the first that has the key, else 0.
  [[nodiscard]] std::size_t giver_of(std::string_view key) const;
  [[nodiscard]] const Fields& with(std::string_view key) const { return objects[giver_of(key)]; }
  [[nodiscard]] Vec2 position() const { return objects.front().pair("x", "y"); }
  [[nodiscard]] double degrees() const { return with("rotation").number("rotation"); }
  [[nodiscard]] Vec2 size(Vec2 otherwise = {}) const;
};

class TiledObjects {
 public:
  explicit TiledObjects(MapReading& reading) : reading_(reading) {}

  // Each file is read once. `kind` is "tileset" or "template".
  const TiledFile& open(const fs::path& path, std::string_view kind, const Fields& referrer);

  Lineage lineage_of(const Fields& object, const TiledFile& file);

  // Of a layer, a tile, or an object that has no template.
  Labels labels_of(const Fields& thing);
  Labels labels_of(const Lineage& lineage);

  // For an object that is no tile.
  Outline outline_of(const Lineage& lineage);

 private:
  void add_properties(Labels& labels, const Fields& thing);
  std::vector<Vec2> points_of(const Fields& object, std::string_view key);

  MapReading& reading_;
  std::map<fs::path, TiledFile> files_;
};

}  // namespace hangtime
