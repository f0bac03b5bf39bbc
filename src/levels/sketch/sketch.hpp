// A text room as a value that can be edited. It keeps every byte of the text that it was read from.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "levels/sketch/cells.hpp"
#include "sim/geometry.hpp"

namespace hangtime {

class Sketch {
 public:
  // `text` must be a room that parse_text_room accepts, with or without a byte-order mark. Its top
  // left tile gets the cell `origin`.
  explicit Sketch(std::string_view text, GridCell origin = {});

  [[nodiscard]] std::string text() const;
  [[nodiscard]] const CellBox& bounds() const { return bounds_; }

  // The tile's character in upper case. It is '.' for an empty tile, and outside the room.
  [[nodiscard]] char at(GridCell cell) const;
  // The cells that have any of these characters, in just that case, from the top row down.
  [[nodiscard]] std::vector<GridCell> cells_with(std::string_view letters) const;
  // Grows the room to hold the cell, unless `letter` is '.'. This keeps none of the format's rules:
  // `edited` in edits.hpp does.
  void set(GridCell cell, char letter);
  // Adds and removes rows and columns. Throws UserError past the limits on a room's size.
  void resize(const CellBox& bounds);

  // The rest of the @ line that starts with these words, such as "@sign 3". Empty if there is none.
  [[nodiscard]] std::string directive(std::string_view words) const;
  // Rewrites that line where it stands, or adds it above the room. Empty text removes it.
  void set_directive(std::string_view words, std::string_view text);

  // These convert to and from the pixels of the room that the text makes.
  [[nodiscard]] GridCell cell_at(Vec2 position) const;
  [[nodiscard]] Box box_of(const CellBox& cells) const;

 private:
  struct Row {
    std::string notes;  // the comments and @ lines between it and the row above
    std::string letters;
    std::string ending;  // blanks that are not tiles, and the line break
  };

  void drop_trailing_blanks();
  void resize_rows(int first, int last);

  std::string byte_order_mark_;
  std::string head_;  // the lines above the first row
  std::vector<Row> rows_;
  std::string foot_;  // the lines below the last row
  CellBox bounds_;
  std::string line_break_ = "\n";  // for new lines
  char blank_ = '.';               // how this room writes an empty tile
  bool has_trailing_blanks_ = false;
};

// The text of a small room with a floor, a spawn and a goal.
std::string new_room_text();

}  // namespace hangtime
