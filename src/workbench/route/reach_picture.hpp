// Paints the route check's minimap: which surfaces and berries can be reached, and which were
// gained or lost compared with the other A/B tuning.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/route/search.hpp"
#include "base/pixels.hpp"

namespace hangtime {

// Where two tints overlap on the minimap, the later one in this list is drawn on top.
enum class Tint : std::uint8_t { reached, missed, gained, lost };

Colour colour_of(Tint tint);

// The search results for one room with the active tuning and with the other A/B tuning.
struct ReachPair {
  std::shared_ptr<const routing::Answer> live;
  std::shared_ptr<const routing::Answer> pinned;  // may be null

  // `shape` is a patch, a berry, or a mover's track.
  [[nodiscard]] Tint tint_of(const Shape& shape) const;

  bool operator==(const ReachPair&) const = default;
};

// Totals for the whole level. Each array is indexed by Tint.
struct ReachTally {
  std::array<double, 4> tiles{};  // width of standing surface, in tiles
  std::array<std::size_t, 4> berries{};
};

struct ReachPicture {
  ReachPair reach;
  ReachTally tally;
  Vec2i size{};
  Vec2 origin;      // the room position at the picture's top-left
  double zoom = 1;  // picture pixels per room pixel
  std::vector<Colour> pixels;
};

// Paints the largest picture that fits in `most` pixels.
ReachPicture paint_reach(const Room& room, const ReachPair& reach, Vec2i most);

}  // namespace hangtime
