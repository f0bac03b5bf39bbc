#include "levels/import/tiled/tiled_properties.hpp"

#include <set>
#include <system_error>
#include <utility>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr int kMostFoldersUp = 8;
constexpr int kMostEntriesSearched = 10'000;  // in one folder

// Of several projects in one folder, the first by name is taken.
std::optional<fs::path> tiled_project_in(const fs::path& folder) {
  std::optional<fs::path> found;
  std::error_code error;
  int left = kMostEntriesSearched;
  for (fs::directory_iterator entry(folder, error);
       !error && entry != fs::directory_iterator() && left-- > 0; entry.increment(error)) {
    const fs::path& path = entry->path();
    if (folded(path.extension().string()) == ".tiled-project" && (!found || path < *found)) {
      found = path;
    }
  }
  return found;
}

template <class Named>
void add_unless_named(std::vector<Named>& to, const std::vector<Named>& from,
                      const std::set<std::string>& taken) {
  for (const Named& one : from) {
    if (!taken.contains(one.name)) {
      to.push_back(one);
    }
  }
}

}  // namespace

void PropertyList::inherit(const PropertyList& other) {
  std::set<std::string> taken;
  for (const Property& property : values) {
    taken.insert(property.name);
  }
  add_unless_named(values, other.values, taken);
  add_unless_named(links, other.links, taken);
}

TiledProperties::TiledProperties(ImportContext& context) : context_(context) {
  fs::path folder = context.map_folder;
  for (int up = 0; up <= kMostFoldersUp && folder.has_relative_path(); ++up) {
    if (const auto path = tiled_project_in(folder)) {
      warn_on_error(context.map.warnings, [&] { read_project(*path); });
      return;
    }
    folder = folder.parent_path();
  }
}

void TiledProperties::read_project(const fs::path& path) {
  const std::string name = path.string();
  const Json no_referrer;
  const Json project = parse_json_object(context_.read(path, "project", {no_referrer, name}), name,
                                         kMostMapJsonDepth);
  Fields(project, name).each("propertyTypes", [&](const Fields& type) {
    classes_.emplace(type.label("name"), type.list("members"));
  });
}

// Properties are a list since Tiled 1.2, and an object before that.
PropertyList TiledProperties::of(const Fields& thing) {
  PropertyList list;
  if (thing.child("properties").json().is_object()) {
    add_value(list, "", thing.child("properties"), 0);
  } else {
    thing.each("properties", [&](const Fields& one) { add(list, one.label("name"), one, 0); });
  }
  return list;
}

PropertyList TiledProperties::defaults_of(const std::string& class_name, std::string_view where) {
  return members_of(class_name, where, 0);
}

// NOLINTBEGIN(misc-no-recursion): they stop at kMostMapNesting
PropertyList TiledProperties::members_of(const std::string& class_name, std::string_view where,
                                         std::size_t depth) {
  PropertyList list;
  if (const auto found = classes_.find(class_name); found != classes_.end()) {
    for (const Json& json : found->second) {
      const Fields member(json, where);
      add(list, member.label("name"), member, depth);
    }
  }
  return list;
}

// `property` has a "value", and may say its "type". A class from XML has "members" instead.
void TiledProperties::add(PropertyList& list, const std::string& name, const Fields& property,
                          std::size_t depth) {
  context_.properties.spend(1, property.where());
  const Fields value = property.child("value");
  if (depth > kMostMapNesting) {
    return;
  }
  if (property.label("type") == "class" || value.json().is_object()) {
    // Maps spell this key in lower case, and projects in camel case.
    const std::string type =
        property.label(property.has("propertytype") ? "propertytype" : "propertyType");
    PropertyList members;
    for (const Json& json : property.list("members")) {
      const Fields member(json, property.where());
      add(members, member.label("name"), member, depth + 1);
    }
    if (value.json().is_object()) {
      add_value(members, name, value, depth + 1);
    }
    members.inherit(members_of(type, property.where(), depth + 1));
    list.values.push_back({name, ""});
    if (!type.empty() && folded(type) != folded(name)) {
      list.values.push_back({type, ""});
    }
    list.values.insert(list.values.end(), members.values.begin(), members.values.end());
    list.links.insert(list.links.end(), members.links.begin(), members.links.end());
    return;
  }
  add_value(list, name, value, depth);
  if (const std::string id = label_of(value.json());
      property.label("type") == "object" && id != "0") {
    list.links.push_back({name, id});
  }
}

// In JSON, a class's members are bare values, and a list's items are properties with no name.
void TiledProperties::add_value(PropertyList& list, const std::string& name, const Fields& value,
                                std::size_t depth) {
  const Json& json = value.json();
  if (!json.is_structured()) {
    list.values.push_back({name, label_of(json)});
    return;
  }
  context_.properties.spend(json.size(), value.where());
  for (auto part = json.begin(); part != json.end(); ++part) {
    const Fields inner(*part, value.where());
    if (json.is_array() && part->is_object()) {
      add(list, name, inner, depth + 1);
      continue;
    }
    const std::string inner_name = json.is_array() ? name : label_of(part.key());
    if (part->is_object()) {
      list.values.push_back({inner_name, ""});
    }
    add_value(list, inner_name, inner, depth + 1);
  }
}
// NOLINTEND(misc-no-recursion)

}  // namespace hangtime
