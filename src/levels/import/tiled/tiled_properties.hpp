// Reads the custom properties of Tiled's layers, tiles and objects, with the defaults that the
// map's project gives to each class.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "levels/import/import_context.hpp"

namespace hangtime {

// A flat list: a list's items each have the list's name, and a class's members stand beside it.
struct PropertyList {
  std::vector<Property> values;
  std::vector<ObjectLink> links;

  // Adds those of `other` whose names are not here yet.
  void inherit(const PropertyList& other);
};

class TiledProperties {
 public:
  // Reads the nearest .tiled-project file in or above the map's folder, if there is one.
  explicit TiledProperties(ImportContext& context);

  PropertyList of(const Fields& thing);
  PropertyList defaults_of(const std::string& class_name, std::string_view where);

 private:
  void read_project(const fs::path& path);
  void add(PropertyList& list, const std::string& name, const Fields& property, std::size_t depth);
  void add_value(PropertyList& list, const std::string& name, const Fields& value,
                 std::size_t depth);
  PropertyList members_of(const std::string& class_name, std::string_view where, std::size_t depth);

  ImportContext& context_;
  std::map<std::string, Json> classes_;  // each is a list of members
};

}  // namespace hangtime
