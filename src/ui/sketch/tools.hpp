// The sketch pad's tools, the order of its palette, and their keys.
#pragma once

#include <SDL.h>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "levels/sketch/brushes.hpp"
#include "levels/sketch/cells.hpp"

namespace hangtime {

// Pasting has no button of its own: it lasts from Paste until the clip is put down.
enum class Tool : std::uint8_t { paint, select, measure, pan, paste };

// What the pointer does on the sketch pad.
struct ToolChoice {
  Tool tool = Tool::paint;
  Brush brush = Brush::solid;
  bool fills = false;               // a drag paints a rectangle, and not a stroke
  std::optional<GridCell> piece{};  // a cell of the platform or sign whose options are shown

  [[nodiscard]] bool paints_with(Brush with) const { return tool == Tool::paint && brush == with; }
};

// One button of the palette. Its brushes are one thing turned different ways, and are neighbours in
// the enum. Pressing a key again goes on to the next brush that has that key.
struct PaletteSlot {
  Brush first;
  Brush last;
  SDL_Scancode key;

  [[nodiscard]] constexpr bool has(Brush brush) const { return brush >= first && brush <= last; }
};

constexpr auto kPalette = std::to_array<PaletteSlot>({
    {Brush::solid, Brush::solid, SDL_SCANCODE_1},
    {Brush::ice, Brush::ice, SDL_SCANCODE_1},
    {Brush::plank, Brush::plank, SDL_SCANCODE_2},
    {Brush::ladder, Brush::ladder, SDL_SCANCODE_2},
    {Brush::ramp, Brush::ramp, SDL_SCANCODE_3},
    {Brush::spikes, Brush::spikes_right, SDL_SCANCODE_4},
    {Brush::spring, Brush::spring_right, SDL_SCANCODE_5},
    {Brush::bumper, Brush::bumper, SDL_SCANCODE_5},
    {Brush::platform, Brush::platform, SDL_SCANCODE_6},
    {Brush::berry, Brush::berry, SDL_SCANCODE_7},
    {Brush::creature, Brush::creature, SDL_SCANCODE_7},
    {Brush::spawn, Brush::spawn, SDL_SCANCODE_8},
    {Brush::checkpoint, Brush::checkpoint, SDL_SCANCODE_9},
    {Brush::goal, Brush::goal, SDL_SCANCODE_0},
    {Brush::sign, Brush::sign, SDL_SCANCODE_N},
    {Brush::ruler_across, Brush::ruler_down, SDL_SCANCODE_N},
});

constexpr SDL_Scancode kEraseKey = SDL_SCANCODE_X;
constexpr SDL_Scancode kRectangleKey = SDL_SCANCODE_R;

struct ToolInfo {
  Tool tool;
  std::string_view name;
  SDL_Scancode key;
  std::string_view hint;
};

constexpr auto kTools = std::to_array<ToolInfo>({
    {Tool::select, "Select", SDL_SCANCODE_Z, "Drag a box, and then move or copy what is in it"},
    {Tool::measure, "Measure", SDL_SCANCODE_L, "Drag to count tiles. Click to pin the jump there"},
    {Tool::pan, "Pan", SDL_SCANCODE_H, "Drag to look around"},
});

// Returns the choice after this key, or nothing if the key is no tool's.
std::optional<ToolChoice> after_key(ToolChoice choice, SDL_Scancode key);

}  // namespace hangtime
