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
  return {first.role, fmt::format("{} in layer {}", some, printable(layer.path)), why,
          first.is_native && first.role == Role::scenery};
}

}  // namespace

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

std::string title_of(const Piece& piece, const MapDescription& map) {
  const MapLayer& layer = map.layers[piece.layer];
  const std::string name = name_of(piece, map);
  if (layer.kind == MapLayer::Kind::values && map.tiles[piece.index].labels.name.empty()) {
    return "value " + name;
  }
  if (!name.empty()) {
    return printable(name);
  }
  const std::vector<std::string> keys = keys_of(piece, map);
  std::string title = keys.empty() ? std::string(noun_for(layer)) : keys.back();
  if (const std::size_t colon = title.find(':'); colon != std::string::npos) {
    title[colon] = ' ';
  }
  return printable(title.starts_with("class ") ? title.substr(kClassKey.size()) : title);
}

bool is_a_point(const Piece& piece, const MapDescription& map) {
  const MapLayer& layer = map.layers[piece.layer];
  return layer.kind == MapLayer::Kind::objects &&
         layer.objects[piece.index].outline.form == Outline::Form::point;
}

KeyIndex main_kinds_of(const MapDescription& map, std::span<const Piece> pieces) {
  const KeyIndex all = index_keys(map, pieces);
  KeyIndex kinds;
  for (const Piece& piece : pieces) {
    const std::vector<std::string> keys = keys_of(piece, map);
    for (const std::string_view start : {kClassKey, kNameKey}) {
      const auto key = std::ranges::find_if(
          keys, [&](const std::string& one) { return one.starts_with(start); });
      if (key != keys.end()) {
        kinds.insert(*all.find(*key));
        break;
      }
    }
  }
  return kinds;
}

std::vector<MapPart> parts_of(const MapDescription& map, std::span<const Piece> pieces) {
  std::vector<MapPart> parts;
  for_each_layer_of(pieces, [&](std::span<const Piece> own) {
    const std::size_t index = own.front().layer;
    const MapLayer& layer = map.layers[index];
    parts.push_back({layer.path, layer.path, counted(count_of(own), noun_for(layer)), index,
                     std::nullopt, main_role_of(own)});
    std::map<int, std::size_t> cells_by_value;  // a chosen cell is a second piece of its value
    const auto values = layer.kind == MapLayer::Kind::values ? own : own.first(0);
    for (const Piece& piece : values) {
      cells_by_value[map.tiles[piece.index].value] += piece.count;
    }
    for (const Piece& piece : values) {
      if (const auto cells = cells_by_value.extract(map.tiles[piece.index].value)) {
        parts.push_back({key_of(layer, map.tiles[piece.index]),
                         layer.path + ":" + name_of(piece, map), counted(cells.mapped(), "cell"),
                         index, piece.index, piece.role});
      }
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
  if (finding.is_shown) {
    return "shown: " + text;
  }
  return finding.role == Role::scenery ? text : fmt::format("{}: {}", name_of(finding.role), text);
}

std::optional<std::string> guessed_goal_of(const ImportedMap& imported) {
  const auto goal = std::ranges::find(imported.pieces, Role::goal, &Piece::role);
  if (!imported.goal_is_a_guess || goal == imported.pieces.end()) {
    return std::nullopt;
  }
  return title_of(*goal, imported.map);
}

std::string unmodelled_text(const ImportedMap& imported) {
  const std::span<const std::string> all = imported.unmodelled;
  if (all.size() < 2) {
    return all.empty() ? "" : all.front();
  }
  return fmt::format("{} and {}", fmt::join(all.first(all.size() - 1), ", "), all.back());
}

}  // namespace hangtime
