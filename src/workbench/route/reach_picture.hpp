// A whole level in small, with what was reached, and what that gained or lost against other
// numbers.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/route/search.hpp"
#include "base/pixels.hpp"

namespace hangtime {

// Where two meet in a picture, the later shows.
enum class Tint : std::uint8_t { reached, missed, gained, lost };

Colour colour_of(Tint tint);

// Two answers for one room.
struct ReachPair {
  std::shared_ptr<const routing::Answer> live;
  std::shared_ptr<const routing::Answer> pinned;  // may be null

  // `shape` is a patch, a berry, or a mover's track.
  [[nodiscard]] Tint tint_of(const Shape& shape) const;

  bool operator==(const ReachPair&) const = default;
};

// Each is by Tint.
struct ReachTally {
  std::array<double, 4> tiles{};  // of standing surface, across
  std::array<std::size_t, 4> berries{};
};

struct ReachPicture {
  ReachPair reach;
  ReachTally tally;
  Vec2i size{};
  Vec2 origin;      // the room position at its top-left
  double zoom = 1;  // its pixels to a room pixel
  std::vector<Colour> pixels;
};

// As large as fits in `most` pixels.
ReachPicture paint_reach(const Room& room, const ReachPair& reach, Vec2i most);

}  // namespace hangtime
