#include "io/text_room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "io/limits.hpp"
#include "io/text.hpp"
#include "io/tile_shapes.hpp"

namespace hangtime {
namespace {

constexpr double kTileSize = 16;

struct Row {
  std::string_view text;
  LineReader line;  // for messages
};

// A room's lines, sorted into tiles and the texts of signs.
struct Drawing {
  std::vector<Row> rows;
  std::map<char, std::string_view> sign_texts;
};

bool is_sign(char letter) {
  return letter >= '1' && letter <= '9';
}

std::optional<Tile> tile_for(char letter) {
  switch (letter) {
    case '.':
    case ' ':
      return Tile::empty;
    case '#':
      return Tile::solid;
    case '=':
      return Tile::one_way;
    case '^':
      return Tile::spikes;
    case 'S':
    case 's':
      return Tile::spring;
    case 'C':
    case 'c':
      return Tile::checkpoint;
    case 'G':
    case 'g':
      return Tile::goal;
    default:
      return std::nullopt;
  }
}

void read_sign_text(Drawing& drawing, std::string_view text, const LineReader& line) {
  const std::string directive = folded(take_word(text, " \t"));
  const std::string_view digit = take_word(text, " \t");
  if (directive != "@sign" || digit.size() != 1 || !is_sign(digit[0]) || trim(text).empty()) {
    throw line.error("expected @sign, a digit from 1 to 9, and the sign's text");
  }
  if (!drawing.sign_texts.emplace(digit[0], trim(text)).second) {
    throw line.error(fmt::format("sign {} is given twice; keep one", digit));
  }
}

// Spaces are tiles in a room drawn with spaces. In one drawn with dots, trailing ones are strays.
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
      read_sign_text(drawing, *line, lines);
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

UserError unknown_tile(const Row& row, std::size_t column) {
  const char letter = row.text[column];
  if (letter == '/' || letter == '\\') {
    return row.line.error(
        fmt::format("column {}: this version has no ramps; use # steps", column + 1));
  }
  std::size_t length = 1;
  while (column + length < row.text.size() && continues_a_character(row.text[column + length])) {
    ++length;
  }
  return row.line.error(
      fmt::format("column {}: expected one of # = ^ S C G P . a space or a sign's digit, found {}",
                  column + 1, excerpt(row.text.substr(column, length))));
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
    const Box bounds{0, 0, tiles_.columns() * kTileSize, tiles_.rows() * kTileSize};
    Room room = make_room(bounds, kTileSize, *spawn_, shapes_of(tiles_, kTileSize));
    return {std::move(room), std::move(tiles_), std::move(signs_)};
  }

 private:
  Tile place(std::size_t column, std::size_t row_index) {
    const Row& row = drawing_.rows[row_index];
    const char letter = row.text[column];
    if (const auto tile = tile_for(letter)) {
      return *tile;
    }
    const Vec2 feet{(static_cast<double>(column) + 0.5) * kTileSize,
                    static_cast<double>(row_index + 1) * kTileSize};
    if (is_sign(letter)) {
      place_sign(letter, feet, row);
      return Tile::sign;
    }
    if (letter != 'P' && letter != 'p') {
      throw unknown_tile(row, column);
    }
    if (std::exchange(spawn_, feet)) {
      throw row.line.error(fmt::format("column {}: a second P; expected one spawn", column + 1));
    }
    return Tile::empty;
  }

  void place_sign(char digit, Vec2 feet, const Row& row) {
    const auto text = drawing_.sign_texts.find(digit);
    if (text == drawing_.sign_texts.end()) {
      throw row.line.error(
          fmt::format("sign {0} has no text; expected a line @sign {0} TEXT", digit));
    }
    if (placed_signs_.find(digit) != std::string::npos) {
      throw row.line.error(fmt::format("a second sign {}; expected each digit once", digit));
    }
    placed_signs_ += digit;
    signs_.push_back({feet, std::string(text->second)});
  }

  const Drawing& drawing_;
  std::string_view source_;
  TileMap tiles_;
  std::optional<Vec2> spawn_;
  std::vector<Sign> signs_;
  std::string placed_signs_;
};

}  // namespace

Level parse_text_room(std::string_view text, std::string_view source) {
  const Drawing drawing = read_drawing(text, source);
  return LevelBuilder(drawing, source).build();
}

Level read_text_room(const fs::path& path) {
  return parse_text_room(read_text(path, kMostRoomBytes), path.string());
}

}  // namespace hangtime
