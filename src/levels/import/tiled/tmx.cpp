#include "levels/import/tiled/tmx.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

// An XML element that Tiled's JSON keeps in a list, with the list's key and the item's "type".
struct Listed {
  std::string_view element;
  const char* list;
  const char* type = nullptr;
};

constexpr auto kListed = std::to_array<Listed>({{"layer", "layers", "tilelayer"},
                                                {"objectgroup", "layers", "objectgroup"},
                                                {"imagelayer", "layers", "imagelayer"},
                                                {"group", "layers", "group"},
                                                {"tileset", "tilesets"},
                                                {"tile", "tiles"},
                                                {"object", "objects"}});

Json attributes_of(pugi::xml_node node) {
  Json object = Json::object();
  for (const pugi::xml_attribute attribute : node.attributes()) {
    object[attribute.name()] = attribute.value();
  }
  return object;
}

// Converts a property, or an item of a list. Unlike in JSON, a class's members keep their types.
// NOLINTNEXTLINE(misc-no-recursion): it stops at kMostMapNesting
Json nested_property_of(pugi::xml_node node, std::size_t depth) {
  Json property = attributes_of(node);
  const bool is_list = node.attribute("type").value() == std::string_view("list");
  const pugi::xml_node members = node.child("properties");
  if (!is_list && !members) {
    property.emplace("value", node.child_value());
    return property;
  }
  Json parts = Json::array();
  for (const pugi::xml_node part : is_list ? node.children("item") : members.children("property")) {
    if (depth < kMostMapNesting) {
      parts.push_back(nested_property_of(part, depth + 1));
    }
  }
  property["type"] = is_list ? "list" : "class";
  property[is_list ? "value" : "members"] = std::move(parts);
  return property;
}

Json property_of(pugi::xml_node node) {
  return nested_property_of(node, 0);
}

// Converts <tile> elements to CSV, which takes far less memory than a JSON list.
std::string data_in(pugi::xml_node node) {
  std::string text = node.child_value();
  for (const pugi::xml_node tile : node.children("tile")) {
    text.append(tile.attribute("gid").as_string("0")).push_back(',');
  }
  return text;
}

void add_data(Json& layer, pugi::xml_node data) {
  layer["encoding"] = data.attribute("encoding").value();
  layer["compression"] = data.attribute("compression").value();
  layer["data"] = data_in(data);
  Json chunks = Json::array();
  for (const pugi::xml_node chunk : data.children("chunk")) {
    chunks.push_back(attributes_of(chunk));
    chunks.back()["data"] = data_in(chunk);
  }
  layer["chunks"] = std::move(chunks);
}

void add_image(Json& owner, pugi::xml_node image) {
  for (const auto& [attribute, key] :
       {std::pair{"source", "image"}, std::pair{"width", "imagewidth"},
        std::pair{"height", "imageheight"}, std::pair{"trans", "transparentcolor"}}) {
    if (const pugi::xml_attribute found = image.attribute(attribute)) {
      owner[key] = found.value();
    }
  }
}

template <class Convert>
Json list_of(pugi::xml_node parent, const char* element, Convert convert) {
  Json list = Json::array();
  for (const pugi::xml_node child : parent.children(element)) {
    list.push_back(convert(child));
  }
  return list;
}

// Converts an element that holds no layers, tiles or objects, and so needs no recursion.
void add_detail(Json& owner, pugi::xml_node node) {
  const std::string name = node.name();
  if (name == "properties") {
    owner[name] = list_of(node, "property", property_of);
  } else if (name == "animation") {
    owner[name] = list_of(node, "frame", attributes_of);
  } else if (name == "data") {
    add_data(owner, node);
  } else if (name == "image") {
    add_image(owner, node);
  } else if (name == "polygon" || name == "polyline") {
    owner[name] = node.attribute("points").value();
  } else if (name == "ellipse" || name == "capsule" || name == "point") {
    owner[name] = true;
  } else if (name == "tileoffset" || name == "text") {
    owner[name] = attributes_of(node);
  }
}

// NOLINTNEXTLINE(misc-no-recursion): it stops at kMostMapJsonDepth
Json element_json(pugi::xml_node node, std::string_view source, std::size_t depth) {
  if (depth == kMostMapJsonDepth) {
    throw UserError(fmt::format("{}: nested too deeply: the limit is {} levels", source, depth));
  }
  Json object = attributes_of(node);
  const std::string_view name = node.name();
  for (const pugi::xml_node child : node.children()) {
    const auto listed = std::ranges::find(kListed, child.name(), &Listed::element);
    if (listed == kListed.end()) {
      add_detail(object, child);
    } else if (name == "template" || name == "tile") {
      object[child.name()] = element_json(child, source, depth + 1);
    } else {
      Json& list = object[listed->list];
      if (!list.is_array()) {
        list = Json::array();
      }
      list.push_back(element_json(child, source, depth + 1));
      if (listed->type != nullptr) {
        list.back()["type"] = listed->type;
      }
    }
  }
  return object;
}

UserError xml_error(const pugi::xml_parse_result& result, std::string_view text,
                    std::string_view source) {
  const auto offset = static_cast<std::size_t>(result.offset);
  LineReader lines(text.substr(0, offset + 1), source);
  while (lines.next()) {
  }
  const bool cut_off = text.find('>', offset + 1) == std::string_view::npos;
  return lines.error(fmt::format("expected valid XML: {}",
                                 cut_off ? "the file is cut off" : folded(result.description())));
}

}  // namespace

Json parse_tiled_file(std::string_view text, std::string_view source) {
  if (trim(text).empty()) {
    throw UserError(fmt::format("{}: the file is empty", source));
  }
  if (!trim(text).starts_with('<')) {
    return parse_json_object(text, source, kMostMapJsonDepth);
  }
  pugi::xml_document document;
  if (const auto result = document.load_buffer(text.data(), text.size()); !result) {
    throw xml_error(result, text, source);
  }
  Json root = element_json(document.document_element(), source, 0);
  root["type"] = document.document_element().name();
  return root;
}

}  // namespace hangtime
