// One drag on the sketch pad, and the edit that it amounts to.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "levels/sketch/edits.hpp"

namespace hangtime {

struct SketchDrag {
  enum class Kind : std::uint8_t { stroke, rectangle, select, move, copy, path, measure, pan };

  Kind kind = Kind::pan;
  int button = 0;               // of the mouse, as ImGui numbers them
  std::vector<GridCell> cells;  // that the pointer has been in; never empty
  Brush brush = Brush::solid;
  CellBox area{};           // of the selection or the platform that is dragged
  PlatformMotion motion{};  // of that platform

  [[nodiscard]] CellBox box() const { return cells_between(cells.front(), cells.back()); }
  [[nodiscard]] GridCell offset() const { return cells.back() - cells.front(); }

  // Returns nothing for a drag that changes no tile.
  [[nodiscard]] std::optional<SketchEdit> edit() const;
  // Says how far it has gone, in tiles. It may be empty.
  [[nodiscard]] std::string extent() const;

 private:
  [[nodiscard]] Vec2 travel() const;
};

}  // namespace hangtime
