// Reads the labels and outlines of Tiled objects, including what they inherit from templates.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "levels/import/tiled/tiled_properties.hpp"

namespace hangtime {

// A parsed map, tileset or template file.
struct TiledFile {
  fs::path path;
  std::string name;  // for messages
  Json json;

  [[nodiscard]] Fields fields() const { return {json, name}; }
};

// An object followed by the chain of templates that it inherits from.
struct TemplateChain {
  std::vector<Fields> objects;
  std::vector<const TiledFile*> files;  // the file that each of `objects` is in

  // Returns the index of the first of `objects` that has the key, or 0 if none has it.
  [[nodiscard]] std::size_t index_with(std::string_view key) const;
  [[nodiscard]] const Fields& with(std::string_view key) const { return objects[index_with(key)]; }
  [[nodiscard]] Vec2 position() const { return objects.front().pair("x", "y"); }
  [[nodiscard]] double degrees() const { return with("rotation").number("rotation"); }
  [[nodiscard]] Vec2 size(Vec2 otherwise = {}) const;
};

// Returns the class of a tile or an object.
std::string class_of(const Fields& thing);

class TiledObjects {
 public:
  explicit TiledObjects(ImportContext& context) : context_(context), properties_(context) {}

  // Each file is read once. `kind` is "tileset" or "template".
  const TiledFile& open(const fs::path& path, std::string_view kind, const Fields& referrer);

  TemplateChain chain_of(const Fields& object, const TiledFile& file);

  // Returns the labels of a layer or a tile. `class_name` may be empty.
  Labels labels_of(const Fields& thing, const std::string& class_name);

  // Returns an object with its id, labels and links, but no outline. `tile` is its tile, or null.
  MapObject object_of(const TemplateChain& chain, const MapTile* tile = nullptr);

  // Returns the outline of a shape object, as opposed to a tile object.
  Outline outline_of(const TemplateChain& chain);

 private:
  std::vector<Vec2> points_of(const Fields& object, std::string_view key);

  ImportContext& context_;
  TiledProperties properties_;
  std::map<fs::path, TiledFile> files_;
};

}  // namespace hangtime
