#include "cli/level_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/json.hpp"
#include "base/text.hpp"
#include "cli/caveats.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/shape_tiles.hpp"
#include "levels/point_json.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {
namespace {

std::string picture_of(const Level& level) {
  const Room& room = level.room;
  const TileMap tiles = level.imported ? nearest_tiles_of(room) : level.tiles;
  const auto index = [&](double position, int count) {
    return static_cast<int>(std::clamp(std::floor(position / room.tile_size), 0.0, count - 1.0));
  };
  const int spawn_column = index(room.spawn.x, tiles.columns());
  const int spawn_row = index(room.spawn.y - room.tile_size / 2, tiles.rows());
  std::string picture;
  for (int row = 0; row < tiles.rows(); ++row) {
    for (int column = 0; column < tiles.columns(); ++column) {
      picture +=
          column == spawn_column && row == spawn_row ? 'P' : letter_of(tiles.at(column, row));
    }
    picture += '\n';
  }
  return picture;
}

std::string comments_on(const ImportedMap& imported) {
  std::string text;
  for (const Finding& finding : imported.understood) {
    text += fmt::format("; {}\n", text_of(finding));
  }
  for (const Finding& finding : imported.ignored) {
    text += fmt::format("; ignored: {}\n", text_of(finding));
  }
  if (imported.map.picks.size() > 1) {
    text += "; --pick takes:";
    for (const std::string& pick : imported.map.picks) {
      text += " " + printable(pick);
    }
    text += '\n';
  }
  return text;
}

std::string advice_on(const ImportedMap& imported, bool has_goal) {
  const Caveats caveats = caveats_of(imported);
  std::string text;
  if (caveats.guessed_goal) {
    text +=
        fmt::format("; the goal is a guess ({}). These flags settle it:\n", *caveats.guessed_goal);
  } else if (!has_goal) {
    text += fmt::format("; there is no goal. Place one with --goal X,Y{}\n",
                        caveats.offers.empty() ? "" : ", or choose one of these:");
  }
  for (const std::string& line : offer_lines(caveats)) {
    text += fmt::format(";   {}\n", line);
  }
  if (!caveats.unmodelled.empty()) {
    text += fmt::format("; play takes no account of {}\n", caveats.unmodelled_text);
  }
  if (const auto& size = imported.body_size) {
    text += fmt::format("; its own player is {:.6g} by {:.6g} px\n", size->x, size->y);
  }
  if (is_file(imported.project.path)) {
    text +=
        fmt::format("; the project's choices are in {}\n", printable_path(imported.project.path));
  }
  return text;
}

void add_choosable_things(const ImportedMap& imported, OrderedJson& object) {
  object["things"] = OrderedJson::array();
  for (const auto& [key, reach] : index_keys(imported.map, imported.pieces)) {
    if (!names_a_layer(key)) {
      object["things"].push_back(
          {{"name", key}, {"role", name_of(reach.role)}, {"holds", reach.text()}});
    }
  }
}

void add_details(const ImportedMap& imported, OrderedJson& object) {
  object["editor"] = imported.map.editor;
  object["origin"] = point_json(imported.origin);
  for (const auto& [key, findings] :
       {std::pair{"understood", &imported.understood}, {"ignored", &imported.ignored}}) {
    object[key] = OrderedJson::array();
    for (const Finding& finding : *findings) {
      object[key].push_back(
          {{"role", name_of(finding.role)}, {"what", finding.what}, {"why", finding.why}});
    }
  }
  object["layers"] = OrderedJson::array();
  for (const MapPart& part : imported.parts) {
    object["layers"].push_back(
        {{"name", part.key}, {"role", name_of(part.role)}, {"holds", part.holds}});
  }
  if (!imported.map.picks.empty()) {
    object["picked"] = imported.map.picked;
    object["picks"] = imported.map.picks;
  }
  object["notes"] = imported.notes;
  add_caveats(caveats_of(imported), object);
  if (const auto& size = imported.body_size) {
    object["body_size"] = {{"width", number_json(size->x)}, {"height", number_json(size->y)}};
  }
  if (is_file(imported.project.path)) {
    object["choices_file"] = imported.project.path.string();
  }
  add_choosable_things(imported, object);
}

}  // namespace

std::string level_text(const Level& level) {
  std::string head = fmt::format("; {}: {}\n", printable(level.info.title), size_text(level));
  if (const auto& imported = level.imported) {
    head += imported->map.about.empty() ? "" : fmt::format("; {}\n", imported->map.about);
    head += comments_on(*imported);
    head += advice_on(*imported, (level.room.kinds & bit_of(ShapeKind::goal)) != 0);
  }
  return head + picture_of(level);
}

std::string level_json(const Level& level) {
  const Room& room = level.room;
  OrderedJson object{{"title", level.info.title},
                     {"width", number_json(size_of(room.bounds).x)},
                     {"height", number_json(size_of(room.bounds).y)},
                     {"tile_size", number_json(room.tile_size)},
                     {"spawn", point_json(room.spawn)},
                     {"goals", OrderedJson::array()}};
  for (const Shape& shape : room.triggers.shapes()) {
    if (shape.kind == ShapeKind::goal) {
      object["goals"].push_back(point_json(feet_of(shape.box)));
    }
  }
  if (level.imported) {
    add_details(*level.imported, object);
  }
  return file_text(object);
}

}  // namespace hangtime
