#include "levels/sketch/sketch.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/text/room_directives.hpp"

namespace hangtime {
namespace {

constexpr double kFurthestCell = 100'000;  // well past any room, and far from overflowing an int

// Splits the text after each LF, CRLF or CR.
std::vector<std::string_view> lines_with_breaks(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
    auto length = static_cast<std::size_t>(end - text.begin());
    length = std::min(length + (text.substr(length).starts_with("\r\n") ? 2 : 1), text.size());
    lines.push_back(text.substr(0, length));
    text.remove_prefix(length);
  }
  return lines;
}

std::string_view without_trailing(std::string_view line, std::string_view characters) {
  return line.substr(0, line.find_last_not_of(characters) + 1);
}

std::string_view break_of(std::string_view line) {
  return line.substr(without_trailing(line, "\r\n").size());
}

bool is_a_note(std::string_view line) {
  return trim(line).starts_with('@') || trim(line).starts_with(';');
}

// Returns what follows `words` on the line, if it starts with them.
std::optional<std::string_view> after_words(std::string_view line, std::string_view words) {
  const std::string_view separators = words.starts_with("@platform") ? " \t," : " \t";
  for (auto word = take_word(words, " "); !word.empty(); word = take_word(words, " ")) {
    if (folded(take_word(line, separators)) != folded(word)) {
      return std::nullopt;
    }
  }
  return trim(line);
}

// Returns the line, with its break, as a part of `notes`. It is empty if there is none.
std::string_view line_starting(std::string_view notes, std::string_view words) {
  for (const std::string_view line : lines_with_breaks(notes)) {
    if (after_words(line, words)) {
      return line;
    }
  }
  return {};
}

std::string with_blank_lines_emptied(std::string_view notes) {
  std::string kept;
  for (const std::string_view line : lines_with_breaks(notes)) {
    kept += is_a_note(line) ? line : break_of(line);
  }
  return kept;
}

void require_sketch_size(const CellBox& bounds) {
  const auto columns = static_cast<std::size_t>(bounds.columns());
  const auto rows = static_cast<std::size_t>(bounds.rows());
  if (columns > kMostRoomSide || rows > kMostRoomSide || columns * rows > kMostRoomTiles) {
    throw UserError(fmt::format(
        "That would make the room {} by {} tiles. The limit is {} a side, and {} in all.", columns,
        rows, kMostRoomSide, kMostRoomTiles));
  }
}

}  // namespace

// Which blanks are tiles follows drop_stray_blanks in text_room.cpp.
Sketch::Sketch(std::string_view text, GridCell origin)
    : byte_order_mark_(text.substr(0, text.size() - without_byte_order_mark(text).size())) {
  const std::vector<std::string_view> lines = lines_with_breaks(without_byte_order_mark(text));
  const auto is_drawn_with = [&](char letter) {
    return std::ranges::any_of(lines, [&](std::string_view line) {
      return !is_a_note(line) && line.find(letter) != std::string_view::npos;
    });
  };
  const bool is_dotted = is_drawn_with('.');
  blank_ = !is_dotted && is_drawn_with(' ') ? ' ' : '.';
  const auto letters_of = [&](std::string_view line) {
    return is_a_note(line) ? "" : without_trailing(line, is_dotted ? " \t\r\n" : "\t\r\n");
  };
  const auto is_drawn = [&](std::string_view line) { return !letters_of(line).empty(); };
  const auto first = std::ranges::find_if(lines, is_drawn);
  const auto end = std::find_if(lines.rbegin(), lines.rend(), is_drawn).base();
  std::size_t columns = 0;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line < first || line >= end || is_a_note(*line)) {
      (line < first ? head_ : foot_) += *line;
      continue;
    }
    const std::string_view letters = letters_of(*line);
    rows_.push_back({std::exchange(foot_, {}), std::string(letters),
                     std::string(line->substr(letters.size()))});
    columns = std::max(columns, letters.size());
  }
  bounds_ = {origin, origin + GridCell{static_cast<int>(columns), static_cast<int>(rows_.size())} -
                         GridCell{1, 1}};
  if (!lines.empty() && !break_of(lines.front()).empty()) {
    line_break_ = break_of(lines.front());
  }
  has_trailing_blanks_ = is_dotted;
}

std::string Sketch::text() const {
  std::string text = byte_order_mark_ + head_;
  for (const Row& row : rows_) {
    text.append(row.notes).append(row.letters).append(row.ending);
  }
  text += foot_;
  return text;
}

char Sketch::at(GridCell cell) const {
  if (!bounds_.contains(cell)) {
    return '.';
  }
  const std::string& letters = rows_[static_cast<std::size_t>(cell.y - bounds_.first.y)].letters;
  const auto column = static_cast<std::size_t>(cell.x - bounds_.first.x);
  return column >= letters.size() || letters[column] == ' ' ? '.' : capital(letters[column]);
}

std::vector<GridCell> Sketch::cells_with(std::string_view letters) const {
  std::vector<GridCell> cells;
  for (int y = 0; y < bounds_.rows(); ++y) {
    const std::string& row = rows_[static_cast<std::size_t>(y)].letters;
    for (const char letter : letters) {
      for (auto x = row.find(letter); x != std::string::npos; x = row.find(letter, x + 1)) {
        cells.push_back(bounds_.first + GridCell{static_cast<int>(x), y});
      }
    }
  }
  return cells;
}

void Sketch::set(GridCell cell, char letter) {
  if (at(cell) == capital(letter)) {
    return;
  }
  resize(cells_around(bounds_, {cell, cell}));
  drop_trailing_blanks();
  std::string& letters = rows_[static_cast<std::size_t>(cell.y - bounds_.first.y)].letters;
  const auto column = static_cast<std::size_t>(cell.x - bounds_.first.x);
  letters.resize(std::max(letters.size(), column + 1), blank_);
  letters[column] = letter == '.' ? blank_ : letter;
}

// If the room's last dot were painted over, the spaces at the ends of its lines would become tiles.
void Sketch::drop_trailing_blanks() {
  if (!std::exchange(has_trailing_blanks_, false)) {
    return;
  }
  head_ = with_blank_lines_emptied(head_);
  foot_ = with_blank_lines_emptied(foot_);
  for (Row& row : rows_) {
    row.ending = std::string(break_of(row.ending));
  }
}

void Sketch::resize(const CellBox& bounds) {
  if (bounds == bounds_) {
    return;
  }
  require_sketch_size(bounds);
  drop_trailing_blanks();
  resize_rows(bounds.first.y, bounds.last.y);
  const int added = bounds_.first.x - bounds.first.x;
  for (Row& row : rows_) {
    row.letters.insert(0, static_cast<std::size_t>(std::max(added, 0)), blank_);
    row.letters.erase(0, static_cast<std::size_t>(std::max(-added, 0)));
    row.letters.resize(static_cast<std::size_t>(bounds.columns()), blank_);
    std::ranges::replace(row.letters, ' ', blank_);
  }
  bounds_ = bounds;
}

// The notes of a row that goes are kept, above or below the room.
void Sketch::resize_rows(int first, int last) {
  if (break_of(rows_.back().ending).empty()) {
    rows_.back().ending += line_break_;
  }
  std::vector<Row> rows(static_cast<std::size_t>(last - first + 1), Row{"", "", line_break_});
  std::string below;
  int y = bounds_.first.y;
  for (Row& row : rows_) {
    if (y >= first && y <= last) {
      rows[static_cast<std::size_t>(y - first)] = std::move(row);
    } else {
      (y < first ? head_ : below) += row.notes;
    }
    ++y;
  }
  foot_.insert(0, below);
  rows_ = std::move(rows);
}

std::string Sketch::directive(std::string_view words) const {
  std::string_view line = line_starting(head_, words);
  for (auto row = rows_.begin(); line.empty() && row != rows_.end(); ++row) {
    line = line_starting(row->notes, words);
  }
  line = line.empty() ? line_starting(foot_, words) : line;
  return std::string(after_words(line, words).value_or(""));
}

void Sketch::set_directive(std::string_view words, std::string_view text) {
  std::string plain(text);
  std::ranges::replace_if(
      plain, [](char byte) { return static_cast<unsigned char>(byte) < ' '; }, ' ');
  if (trim(plain) == directive(words)) {
    return;
  }
  const std::string written = trim(plain).empty() ? "" : fmt::format("{} {}", words, trim(plain));
  const auto rewrite_in = [&](std::string& notes) {
    const std::string_view line = line_starting(notes, words);
    if (!line.empty()) {
      notes.replace(static_cast<std::size_t>(line.data() - notes.data()),
                    line.size() - (written.empty() ? 0 : break_of(line).size()), written);
    }
    return !line.empty();
  };
  if (!rewrite_in(head_) && !rewrite_in(foot_) &&
      std::ranges::none_of(rows_, rewrite_in, &Row::notes)) {
    head_ += written + line_break_;
  }
}

GridCell Sketch::cell_at(Vec2 position) const {
  const auto tiles = [](double pixels) {
    return static_cast<int>(
        std::clamp(std::floor(pixels / kTextTileSize), -kFurthestCell, kFurthestCell));
  };
  return bounds_.first + GridCell{tiles(position.x), tiles(position.y)};
}

Box Sketch::box_of(const CellBox& cells) const {
  const GridCell corner = cells.first - bounds_.first;
  return {corner.x * kTextTileSize, corner.y * kTextTileSize,
          (corner.x + cells.columns()) * kTextTileSize, (corner.y + cells.rows()) * kTextTileSize};
}

std::string new_room_text() {
  constexpr int kRowsOfSky = 14;
  std::string text;
  for (int row = 0; row < kRowsOfSky; ++row) {
    text += "................................\n";
  }
  return text +
         ".............................G..\n"
         "...P.........................G..\n"
         "################################\n"
         "################################\n";
}

}  // namespace hangtime
