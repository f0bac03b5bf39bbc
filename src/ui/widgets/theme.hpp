// The look of the panel and overlays, in the game's palette.
#pragma once

#include <imgui.h>

#include <cstdint>

#include "base/files.hpp"
#include "workbench/look/palette.hpp"
#include "workbench/notices.hpp"

namespace hangtime {

constexpr ImU32 packed(Colour colour, std::uint8_t alpha = 0xff) {
  return IM_COL32(colour.r, colour.g, colour.b, alpha);
}

Colour colour_of(Tone tone);

struct Theme {
  float scale = 1;  // points per layout unit; 1 in a 720-point window, more in a large one
  ImFont* small = nullptr;
  ImFont* large = nullptr;
  ImFont* code = nullptr;  // monospaced

  // Converts layout units to points, rounded to whole points so that edges stay sharp.
  [[nodiscard]] float units(float count) const;
};

// Replaces ImGui's style and fonts. Uses ImGui's own font when `font` is absent.
Theme apply_theme(const fs::path& font, float scale, float pixels_per_point);

}  // namespace hangtime
