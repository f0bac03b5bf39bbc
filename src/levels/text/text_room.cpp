#include "levels/text/text_room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/text/patrols.hpp"
#include "levels/text/room_directives.hpp"
#include "levels/text/tile_shapes.hpp"

namespace hangtime {
namespace {

// Letters may be of either case. P, the spawn, leaves its tile empty.
using TileLetter = std::pair<char, Tile>;
constexpr auto kTileLetters = std::to_array<TileLetter>({
    {'.', Tile::empty},        {' ', Tile::empty},        {'#', Tile::solid},
    {'I', Tile::ice},          {'=', Tile::one_way},      {'/', Tile::ramp_up},
    {'\\', Tile::ramp_down},   {'~', Tile::ramp_longer},  {'!', Tile::ramp_taller},
    {'^', Tile::spikes},       {'V', Tile::spikes_down},  {'{', Tile::spikes_left},
    {'}', Tile::spikes_right}, {'S', Tile::spring},       {'<', Tile::spring_left},
    {'>', Tile::spring_right}, {'O', Tile::bumper},       {'H', Tile::ladder},
    {'*', Tile::berry},        {'C', Tile::checkpoint},   {'G', Tile::goal},
    {'P', Tile::empty},        {'-', Tile::ruler_across}, {'|', Tile::ruler_down},
});
constexpr std::string_view kTakenLetters = "CGHIOPSV";
constexpr char kCreatureMark = '&';

struct Row {
  std::string_view text;
  LineReader line;  // for messages
};

// A room's text, split into rows of tiles and directives.
struct Drawing {
  std::vector<Row> rows;
  Directives directives;

  // Returns the character in upper case, or '.' for a position outside the drawing.
  [[nodiscard]] char at(std::size_t column, std::size_t row) const {
    const bool drawn = row < rows.size() && column < rows[row].text.size();
    return drawn ? capital(rows[row].text[column]) : '.';
  }
};

// Trims each row, and drops empty rows at the top and bottom. Trailing spaces count as empty tiles
// unless the room uses dots for those.
void drop_stray_blanks(std::vector<Row>& rows) {
  const bool dotted = std::ranges::any_of(
      rows, [](const Row& row) { return row.text.find('.') != std::string_view::npos; });
  for (Row& row : rows) {
    row.text = row.text.substr(0, row.text.find_last_not_of(dotted ? " \t" : "\t") + 1);
  }
  const auto is_drawn = [](const Row& row) { return !row.text.empty(); };
  rows.erase(std::find_if(rows.rbegin(), rows.rend(), is_drawn).base(), rows.end());
  rows.erase(rows.begin(), std::ranges::find_if(rows, is_drawn));
}

Drawing read_drawing(std::string_view text, std::string_view source) {
  Drawing drawing;
  LineReader lines(text, source);
  while (const auto line = lines.next()) {
    if (trim(*line).starts_with('@')) {
      read_directive(drawing.directives, *line, kTakenLetters, lines);
    } else if (trim(*line).starts_with(';')) {
      continue;
    } else if (drawing.rows.size() < kMostRoomSide) {
      drawing.rows.push_back({*line, lines});
    } else if (!trim(*line).empty()) {
      throw lines.error(fmt::format("too tall: the limit is {} rows", kMostRoomSide));
    }
  }
  drop_stray_blanks(drawing.rows);
  return drawing;
}

TileMap empty_map_for(const std::vector<Row>& rows, std::string_view source) {
  std::size_t columns = 0;
  for (const Row& row : rows) {
    if (row.text.size() > kMostRoomSide) {
      throw row.line.error(fmt::format("too wide: the limit is {} tiles", kMostRoomSide));
    }
    columns = std::max(columns, row.text.size());
  }
  if (columns * rows.size() > kMostRoomTiles) {
    throw UserError(fmt::format("{}: too large at {} by {} tiles: the limit is {} in all", source,
                                columns, rows.size(), kMostRoomTiles));
  }
  return {static_cast<int>(columns), static_cast<int>(rows.size())};
}

UserError fault_at(const Row& row, std::size_t column, std::string_view message) {
  return row.line.error(fmt::format("column {}: {}", column + 1, message));
}

UserError unknown_tile(const Row& row, std::size_t column) {
  std::size_t length = 1;
  while (column + length < row.text.size() && continues_a_character(row.text[column + length])) {
    ++length;
  }
  return fault_at(row, column,
                  R"(expected one of # I = / \ ~ ! ^ v { } S < > O H * C G P & - | . a space, a )"
                  "sign's digit or the letter of a @platform, found " +
                      excerpt(row.text.substr(column, length)));
}

UserError too_large(std::string_view piece, const Row& row, std::size_t column) {
  return fault_at(
      row, column,
      fmt::format("too large a {}: the limit is {} tiles a side", piece, kMostPieceSide));
}

Box tile_box(std::size_t column, std::size_t row) {
  const Vec2 corner = Vec2{static_cast<double>(column), static_cast<double>(row)} * kTextTileSize;
  return moved({0, 0, kTextTileSize, kTextTileSize}, corner);
}

class LevelBuilder {
 public:
  LevelBuilder(const Drawing& drawing, std::string_view source)
      : drawing_(drawing), source_(source), tiles_(empty_map_for(drawing.rows, source)) {}

  Level build() && {
    for (std::size_t row = 0; row < drawing_.rows.size(); ++row) {
      for (std::size_t column = 0; column < drawing_.rows[row].text.size(); ++column) {
        tiles_.set(static_cast<int>(column), static_cast<int>(row), place(column, row));
      }
    }
    if (!spawn_) {
      throw UserError(fmt::format("{}: expected a P to mark the spawn, found none", source_));
    }
    const Box bounds{0, 0, tiles_.columns() * kTextTileSize, tiles_.rows() * kTextTileSize};
    Room room = make_room(bounds, kTextTileSize, *spawn_, shapes_of(tiles_, kTextTileSize, source_),
                          std::move(movers_), creatures());
    std::vector<Ruler> rulers = rulers_of(tiles_, kTextTileSize);
    return {std::move(room), std::move(tiles_), std::move(signs_), std::move(rulers),
            drawing_.directives.info};
  }

 private:
  Tile place(std::size_t column, std::size_t row) {
    const Row& line = drawing_.rows[row];
    const char letter = drawing_.at(column, row);
    if (letter == 'P' && std::exchange(spawn_, feet_of(tile_box(column, row)))) {
      throw fault_at(line, column, "a second P; expected one spawn");
    }
    if (const auto known = std::ranges::find(kTileLetters, letter, &TileLetter::first);
        known != kTileLetters.end()) {
      check_tile(known->second, column, row);
      return known->second;
    }
    if (letter == kCreatureMark || second_digit_ == std::pair{column, row}) {
      return Tile::empty;
    }
    if (is_sign(letter)) {
      return place_sign(column, row);
    }
    if (!drawing_.directives.platforms.contains(letter)) {
      throw unknown_tile(line, column);
    }
    place_platform(letter, column, row);
    return Tile::empty;
  }

  // A creature's walk depends on the tiles around it, so they must all be placed first.
  [[nodiscard]] std::vector<Mover> creatures() const {
    std::vector<Mover> found;
    for (std::size_t row = 0; row < drawing_.rows.size(); ++row) {
      const Row& line = drawing_.rows[row];
      for (std::size_t column = line.text.find(kCreatureMark); column != std::string_view::npos;
           column = line.text.find(kCreatureMark, column + 1)) {
        const auto creature = creature_at(tiles_, static_cast<int>(column), static_cast<int>(row));
        if (!creature) {
          throw fault_at(line, column, "a creature needs a floor; expected # I or = below it");
        }
        if (found.size() == kMostCreatures) {
          throw fault_at(line, column,
                         fmt::format("too many creatures: the limit is {}", kMostCreatures));
        }
        found.push_back(*creature);
      }
    }
    return found;
  }

  // Counts consecutive tiles with `letter`, from (column, row) in the direction (across, down).
  [[nodiscard]] std::size_t run_of(char letter, std::size_t column, std::size_t row, int across,
                                   int down) const {
    std::size_t count = 0;
    for (; drawing_.at(column, row) == letter; ++count) {
      column += static_cast<std::size_t>(across);
      row += static_cast<std::size_t>(down);
    }
    return count;
  }

  void check_tile(Tile tile, std::size_t column, std::size_t row) {
    const auto stretches = [&](char neighbour) {
      return neighbour == '/' || neighbour == '\\' || neighbour == drawing_.at(column, row);
    };
    const Row& line = drawing_.rows[row];
    if (tile == Tile::ramp_longer && !stretches(drawing_.at(column - 1, row))) {
      throw fault_at(line, column, R"(~ makes a ramp longer; expected / \ or ~ on its left)");
    }
    if (tile == Tile::ramp_taller && !stretches(drawing_.at(column, row + 1))) {
      throw fault_at(line, column, R"(! makes a ramp taller; expected / \ or ! below it)");
    }
    if ((tile == Tile::ramp_up || tile == Tile::ramp_down) &&
        std::max(run_of('~', column + 1, row, 1, 0), run_of('!', column, row - 1, 0, -1)) >=
            kMostPieceSide) {
      throw too_large("ramp", line, column);
    }
    if (tile == Tile::berry && ++berries_ > kMostBerries) {
      throw fault_at(line, column, fmt::format("too many berries: the limit is {}", kMostBerries));
    }
  }

  // Two digits side by side are one sign, on the first tile, if a @sign line has that number.
  Tile place_sign(std::size_t column, std::size_t row) {
    const Row& line = drawing_.rows[row];
    const auto& texts = drawing_.directives.sign_texts;
    std::string_view number = line.text.substr(column, 2);
    if (number.size() == 2 && texts.contains(number)) {
      second_digit_ = {column + 1, row};
    } else {
      number = number.substr(0, 1);
    }
    if (!texts.contains(number)) {
      throw line.line.error(
          fmt::format("sign {0} has no text; expected a line @sign {0} TEXT", number));
    }
    if (!placed_signs_.insert(number).second) {
      throw line.line.error(fmt::format("a second sign {}; expected each number once", number));
    }
    signs_.push_back({feet_of(tile_box(column, row)), std::string(texts.at(number))});
    return Tile::sign;
  }

  // Each rectangle of the letter is one platform, which is created at its top-left tile.
  void place_platform(char letter, std::size_t column, std::size_t row) {
    const auto is_part = [&](std::size_t x, std::size_t y) { return drawing_.at(x, y) == letter; };
    for (const std::size_t x : {column - 1, column + 1}) {
      for (const std::size_t y : {row - 1, row + 1}) {
        if (is_part(x, row) && is_part(column, y) && !is_part(x, y)) {
          throw fault_at(drawing_.rows[row], column,
                         fmt::format("expected platform {} to be a rectangle", letter));
        }
      }
    }
    if (is_part(column - 1, row) || is_part(column, row - 1)) {
      return;
    }
    if (movers_.size() == kMostPlatforms) {
      throw fault_at(drawing_.rows[row], column,
                     fmt::format("too many platforms: the limit is {}", kMostPlatforms));
    }
    const std::size_t width = run_of(letter, column, row, 1, 0);
    const std::size_t height = run_of(letter, column, row, 0, 1);
    if (std::max(width, height) > kMostPieceSide) {
      throw too_large("platform", drawing_.rows[row], column);
    }
    movers_.push_back(drawing_.directives.platforms.at(letter));
    movers_.back().shape.box =
        hull(tile_box(column, row), tile_box(column + width - 1, row + height - 1));
  }

  const Drawing& drawing_;
  std::string_view source_;
  TileMap tiles_;
  std::optional<Vec2> spawn_;
  std::vector<Sign> signs_;
  std::set<std::string_view> placed_signs_;
  std::optional<std::pair<std::size_t, std::size_t>> second_digit_;  // its column and row
  std::vector<Mover> movers_;
  std::size_t berries_ = 0;
};

Level with_text(Level level, std::string_view text, std::string_view title) {
  level.info.text = text;
  if (level.info.title.empty()) {
    level.info.title = title;
  }
  return level;
}

}  // namespace

Level parse_text_room(std::string_view text, std::string_view source) {
  const Drawing drawing = read_drawing(text, source);
  return LevelBuilder(drawing, source).build();
}

Level text_room_from(const fs::path& path, std::string_view text) {
  Level level = with_text(parse_text_room(text, path.string()), text, path.filename().string());
  level.info.path = full_path(path);
  return level;
}

Level text_room_without_file(std::string_view text, std::string_view title) {
  return with_text(parse_text_room(text, title), text, title);
}

Tile tile_of_letter(char letter) {
  const auto found = std::ranges::find(kTileLetters, letter, &TileLetter::first);
  return found == kTileLetters.end() ? Tile::empty : found->second;
}

char letter_of(Tile tile) {
  const auto found = std::ranges::find(kTileLetters, tile, &TileLetter::second);
  return found == kTileLetters.end() ? '.' : found->first;
}

}  // namespace hangtime
