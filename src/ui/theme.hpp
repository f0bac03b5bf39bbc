// The look of the panel and overlays, in the game's palette.
#pragma once

#include <imgui.h>

#include "game/drawing/palette.hpp"
#include "io/files.hpp"
#include "ui/notices.hpp"

namespace hangtime {

constexpr SDL_Color kMuted{0xb3, 0xa6, 0xd0, 0xff};  // secondary text

constexpr ImU32 packed(SDL_Color colour, Uint8 alpha = 0xff) {
  return IM_COL32(colour.r, colour.g, colour.b, alpha);
}

SDL_Color colour_of(Tone tone);

struct Theme {
  float scale = 1;  // points to a unit of layout; 1 in a 720-point window
  ImFont* small = nullptr;
  ImFont* large = nullptr;
  ImFont* code = nullptr;  // of fixed width

  // Whole points, which keep edges sharp.
  [[nodiscard]] float units(float count) const;
};

// Replaces ImGui's style and fonts. Uses ImGui's own font when `font` is absent.
Theme apply_theme(const fs::path& font, float scale, float pixels_per_point);

}  // namespace hangtime
