#include "levels/import/findings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostNames = 6;

std::string_view noun_for(const MapLayer& layer) {
  if (layer.kind == MapLayer::Kind::objects) {
    return "object";
  }
  return layer.kind == MapLayer::Kind::values ? "cell" : "tile";
}

std::size_t count_of(std::span<const Piece> pieces) {
  std::size_t count = 0;
  for (const Piece& piece : pieces) {
    count += piece.count;
  }
  return count;
}

// Returns the pieces' earliest role in the order of Role, with scenery ranked last.
Role main_role_of(std::span<const Piece> pieces) {
  return std::ranges::min_element(pieces, {},
                                  [](const Piece& piece) {
                                    return std::pair{piece.role == Role::scenery, piece.role};
                                  })
      ->role;
}

std::string name_of(const Piece& piece, const MapDescription& map) {
  const MapLayer& layer = map.layers[piece.layer];
  if (layer.kind == MapLayer::Kind::values) {
    const MapTile& value = map.tiles[piece.index];
    return value.labels.name.empty() ? std::to_string(value.value) : value.labels.name;
  }
  const Labels& labels = layer.kind == MapLayer::Kind::objects ? layer.objects[piece.index].labels
                                                               : map.tiles[piece.index].labels;
  return labels.name.empty() ? labels.kind : labels.name;
}

// Lists the pieces' distinct names, as in " (Chest, Door)".
std::string names_of(std::span<const Piece> pieces, const MapDescription& map) {
  std::vector<std::string> names;
  for (const Piece& piece : pieces) {
    const std::string name = printable(name_of(piece, map));
    if (!name_of(piece, map).empty() && std::ranges::find(names, name) == names.end()) {
      names.push_back(names.size() < kMostNames ? name : "and more");
    }
    if (names.size() > kMostNames) {
      break;
    }
  }
  return names.empty() ? "" : fmt::format(" ({})", fmt::join(names, ", "));
}

// `group` is some or all of a layer's pieces.
Finding finding_of(std::span<const Piece> group, bool is_all, const MapDescription& map) {
  const Piece& first = group.front();
  const MapLayer& layer = map.layers[first.layer];
  const std::size_t count = count_of(group);
  const std::string some = counted(count, noun_for(layer)) + names_of(group, map);
  if (is_all && first.is_by_layer) {
    return {first.role, "layer " + printable(layer.path), first.why};
  }
  if (is_all && first.why.empty()) {
    return {first.role, fmt::format("layer {}, {}", printable(layer.path), some), ""};
  }
  std::string why = first.why;
  constexpr std::string_view kByIts = "by its ";
  if (why.starts_with(kByIts) && (first.is_by_layer || count > 1)) {
    why.replace(0, kByIts.size(), first.is_by_layer ? "by the layer's " : "by their ");
  }
  return {first.role, fmt::format("{} in layer {}", some, printable(layer.path)), why};
}

}  // namespace

std::vector<MapPart> parts_of(const MapDescription& map, std::span<const Piece> pieces) {
  std::vector<MapPart> parts;
  for_each_layer_of(pieces, [&](std::span<const Piece> own) {
    const std::size_t index = own.front().layer;
    const MapLayer& layer = map.layers[index];
    parts.push_back({layer.path, layer.path, counted(count_of(own), noun_for(layer)), index,
                     std::nullopt, main_role_of(own)});
    for (const Piece& piece : layer.kind == MapLayer::Kind::values ? own : own.first(0)) {
      parts.push_back({key_of(layer, map.tiles[piece.index]),
                       layer.path + ":" + name_of(piece, map), counted(piece.count, "cell"), index,
                       piece.index, piece.role});
    }
  });
  return parts;
}

std::vector<Finding> findings_of(const MapDescription& map, std::span<const Piece> pieces) {
  std::vector<Finding> findings;
  for_each_layer_of(pieces, [&](std::span<const Piece> own) {
    std::map<std::tuple<Role, bool, std::string_view>, std::vector<Piece>> groups;
    for (const Piece& piece : own) {
      groups[{piece.role, piece.is_by_layer, piece.why}].push_back(piece);
    }
    for (const auto& [key, group] : groups) {
      findings.push_back(finding_of(group, groups.size() == 1, map));
    }
  });
  for (const MapLayer& layer : map.layers) {
    if (!layer.pictures.empty()) {
      findings.push_back(
          {Role::scenery, fmt::format("layer {}, a picture", printable(layer.path)), ""});
    }
  }
  std::stable_sort(findings.begin(), findings.end(),
                   [](const Finding& a, const Finding& b) { return a.role < b.role; });
  return findings;
}

std::string text_of(const Finding& finding) {
  const std::string text = finding.why.empty() ? finding.what : finding.what + ", " + finding.why;
  return finding.role == Role::scenery ? text : fmt::format("{}: {}", name_of(finding.role), text);
}

}  // namespace hangtime
