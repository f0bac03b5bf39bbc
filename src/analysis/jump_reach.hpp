// Finds the tiles that a jump from one place gets to, by flying jumps in the real room.
#pragma once

#include <map>
#include <optional>

#include "analysis/arcs.hpp"

namespace hangtime {

struct ReachedTile {
  int row = 0;
  int column = 0;

  bool operator<(const ReachedTile& other) const {
    return row != other.row ? row < other.row : column < other.column;
  }
};

struct TileReach {
  bool needs_moves = false;       // no plain jump got there
  std::optional<double> floor{};  // the height in px at which a flight landed in this tile
};

// The tiles that the feet pass through, down to kReachTilesBelow under the take-off. Every one was
// reached by a simulated flight, though a better player may reach more.
using JumpReach = std::map<ReachedTile, TileReach>;
constexpr int kReachTilesBelow = 6;

// The jumps are held, go both ways from top speed, and are tried again with each move that is on.
JumpReach jump_reach(const World& footing, const Room& room, const Physics& physics);

// A climb from wall to wall. Each wall jump is made at the top of the rise or on touching the wall,
// whichever is later, and the climb is given up when they stop gaining height.
struct Climb {
  Arc arc;
  int wall_jumps = 0;
};

// It begins with a running jump the way that `footing` faces. It is empty without a wall jump.
std::optional<Climb> climb_from(const World& footing, const Room& room, const Physics& physics);

}  // namespace hangtime
