// Draws the things that are not on the tile grid: slopes, moving platforms, creatures, berries.
#pragma once

#include <set>
#include <utility>

#include "levels/import/imported_map.hpp"
#include "render/canvas.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

// The ids of the berries, movers and creatures that a map shows with its own art.
using Pictured = std::set<std::pair<Actor::Kind, int>>;

// Draws the solids that are not whole tiles.
void draw_loose_ground(const Canvas& canvas, const Level& level);

// These leave out what is pictured.
void draw_tracks(const Canvas& canvas, const Room& room, const Pictured& pictured);
void draw_movers(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                 const Pictured& pictured);
void draw_creatures(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                    const Pictured& pictured);
void draw_berries(const Canvas& canvas, const Play& play, const Snapshot& snapshot,
                  const Pictured& pictured);

}  // namespace hangtime
