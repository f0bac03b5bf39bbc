// Colours and screen positions, for code that must not depend on SDL.
#pragma once

#include <cstdint>

namespace hangtime {

// A position or a size in whole pixels.
struct Vec2i {
  int x = 0;
  int y = 0;

  bool operator==(const Vec2i&) const = default;
};

// The channels are in the byte order that SDL calls RGBA32.
struct Colour {
  std::uint8_t r = 0xff;
  std::uint8_t g = 0xff;
  std::uint8_t b = 0xff;
  std::uint8_t a = 0xff;

  bool operator==(const Colour&) const = default;
};

// `alpha` is from 0 to 255.
constexpr Colour with_alpha(Colour colour, double alpha) {
  return {colour.r, colour.g, colour.b, static_cast<std::uint8_t>(alpha)};
}

}  // namespace hangtime
