// Converts an LDtk project's entities into map objects.
#pragma once

#include "levels/import/ldtk/ldtk_definitions.hpp"

namespace hangtime {

class LdtkEntities {
 public:
  LdtkEntities(LdtkDefinitions& definitions, ImportContext& context)
      : definitions_(definitions), context_(context) {}

  // Returns only the entity's name, so a level can be searched for a spawn without importing it.
  [[nodiscard]] static Labels name_of(const Fields& entity);

  // `corner` is the map position that the entity's coordinates are relative to, and `grid` the side
  // of its layer's cells. Both are in pixels.
  MapObject object_of(const Fields& entity, Vec2 corner, double grid);

 private:
  void add_field(MapObject& object, const Fields& field, Vec2 own_cell, double grid);
  std::vector<Stamp> stamps_of(const Fields& entity, const Box& box, Vec2 pivot);

  LdtkDefinitions& definitions_;
  ImportContext& context_;
};

}  // namespace hangtime
