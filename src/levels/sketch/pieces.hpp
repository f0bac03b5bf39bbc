// The things in a sketch that are more than one letter: ramps, platforms and signs.
#pragma once

#include <optional>
#include <string>

#include "levels/sketch/sketch.hpp"

namespace hangtime {

struct SketchRamp {
  CellBox area;
  bool rises = true;  // to the right

  bool operator==(const SketchRamp&) const = default;
};

// What a @platform line says.
struct PlatformMotion {
  Vec2 travel{3, 0};  // tiles to the far end
  int frames = 120;   // steps that one way takes
  int phase = 0;
  bool plank = false;
  bool steady = false;

  bool operator==(const PlatformMotion&) const = default;
};

struct SketchPlatform {
  CellBox area;
  PlatformMotion motion;

  bool operator==(const SketchPlatform&) const = default;
};

struct SketchSign {
  CellBox area;  // two tiles wide if its number has two digits
  std::string text;

  bool operator==(const SketchSign&) const = default;
};

// Each finds the piece that has a letter on this cell. A ramp's letters are on its bottom row and
// its left column.
std::optional<SketchRamp> ramp_at(const Sketch& sketch, GridCell cell);
std::optional<SketchPlatform> platform_at(const Sketch& sketch, GridCell cell);
std::optional<SketchSign> sign_at(const Sketch& sketch, GridCell cell);

// Clears a cell. A ramp or a sign goes as a whole, and a platform loses that column.
void clear_cell(Sketch& sketch, GridCell cell);
void clear_cells(Sketch& sketch, const CellBox& area);
// Clears the cell for a letter that is no part of a piece.
void put_letter(Sketch& sketch, GridCell cell, char letter);

// Each replaces what was there, and writes the @ line that it needs. Throws UserError if the room
// has no letter or number left for it.
void put_ramp(Sketch& sketch, const SketchRamp& ramp);
void put_platform(Sketch& sketch, const SketchPlatform& platform);
void put_sign(Sketch& sketch, GridCell cell, const std::string& text);

// Each changes the piece on this cell, if there is one.
void set_platform_motion(Sketch& sketch, GridCell cell, const PlatformMotion& motion);
void set_sign_text(Sketch& sketch, GridCell cell, const std::string& text);

}  // namespace hangtime
