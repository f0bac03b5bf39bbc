// The search's closed set. States are quantised into cells, and only the first state to reach a
// cell is kept. This merging is what lets a search end, and is also why it can miss a route.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// How finely states are told apart.
struct Resolution {
  double air_cells = 1;       // cells per tile
  double ground_cells = 1;    // cells per tile, for a body that can jump off a floor
  double run_speeds = 1;      // speed classes from rest to top speed
  double rise_speeds = 1;     // speed classes from rest to the jump speed
  int coyote_steps = 1;       // steps of coyote time per class
  int air_phases = 1;         // classes per round trip of a platform, for a body in the air
  double platform_tiles = 1;  // distance from a track within which its phase counts
  int staminas = 1;           // classes from full stamina to none
  bool counts_laps = false;   // tells apart the round trips of a platform that others drift against
};

constexpr auto kResolutions = std::to_array<Resolution>({
    {1, 2, 1, 1.5, 3, 2, 7, 4},
    {2, 6, 1.5, 3, 1, 4, 10, 8},
    {4, 16, 3, 8, 1, 8, 30, 16},
    {1, 2, 1, 1.5, 3, 2, 7, 4, true},
});
constexpr std::size_t kFinest = 2;
constexpr std::size_t kPatient = 3;  // coarse again, but it counts laps

// How much of the finer detail a resolution has, from 0 to kFinest.
constexpr std::size_t detail_of(std::size_t resolution) {
  return resolution == kPatient ? 0 : resolution;
}

// The resolution whose cells this one divides. It must not be the coarsest.
constexpr std::size_t coarser_than(std::size_t resolution) {
  return resolution == kPatient ? 0 : resolution - 1;
}

// The speed, in px/frame, that running speeds are measured against. It is the walk, unless a sprint
// is so much faster that its speeds would share one class.
inline double typical_run_of(const Physics& physics) {
  return std::max(physics.max_speed, physics.sprint_speed / 2);
}

// A quantised state. A state is dominated by an earlier one that has the same hash and at least as
// many dashes and air jumps, and as much stamina, left.
struct Cell {
  std::uint64_t hash = 0;
  std::uint8_t moves = 0;      // a bit for this count of dashes and air jumps, and each lower count
  std::uint8_t tiredness = 0;  // the class of the stamina used

  // Growing tired is no progress, so it does not take a state to another cell.
  bool operator==(const Cell& other) const { return hash == other.hash && moves == other.moves; }
};

// The cells that have been claimed at one resolution, in an open-addressing hash table.
class Cells {
 public:
  Cells(const Problem& problem, const Resolution& resolution);

  [[nodiscard]] Cell cell_of(const PlayerState& player) const;
  // A far larger cell, which leaves out the buttons and most of the speed. The first state in one
  // scouts.
  [[nodiscard]] Cell region_of(const World& world) const;
  // Whether the nearest platform or creature is very slow, or drifts against one near it.
  [[nodiscard]] bool may_need_long_wait(const World& world) const;
  // Whether a platform or a creature is near enough for the clock to matter.
  [[nodiscard]] bool is_near_mover(const World& world) const;
  // Whether the body is in a flight that could end on a creature's back.
  [[nodiscard]] bool may_stomp(const World& world) const;
  [[nodiscard]] bool needs_long_run_up(const World& world) const { return run_up_of(world) > 1; }

  [[nodiscard]] bool is_claimed(Cell cell) const;

  // Records the cell as visited. Returns false if it was claimed already.
  bool claim(Cell cell);

  // The table's size. When the table is about to double, this includes the new table too.
  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] std::vector<int> partners_of(const Shape& track) const;
  [[nodiscard]] std::size_t place_of(std::uint64_t hash) const;
  [[nodiscard]] const Mover& mover_of(int track) const;
  [[nodiscard]] std::pair<int, int> nearest_tracks(const World& world) const;
  [[nodiscard]] std::uint64_t lap_of(int track, std::int64_t clock) const;
  [[nodiscard]] std::uint64_t phases_at(const World& world) const;
  [[nodiscard]] double run_up_of(const World& world) const {
    return world.contacts.ice ? run_ups_.back() : run_ups_.front();
  }

  const Problem& problem_;
  Resolution resolution_;
  // The four scales are in cells per px, or in speed classes per px/frame.
  double air_scale_;
  double ground_scale_;
  double run_scale_;
  double rise_scale_;
  // The factor by which a long run-up multiplies the speed classes, on ground and on ice.
  std::array<double, 2> run_ups_;
  double ceiling_;    // all heights above this y share a cell
  ShapeGrid tracks_;  // numbered through the platforms, and then on through the creatures
  // By track, the nearest tracks with another round trip. It is empty unless laps are counted.
  std::vector<std::vector<int>> partners_;
  // Each slot holds a hash with Cell::moves in its lowest byte, or 0 if the slot is free.
  std::vector<std::uint64_t> slots_;
  std::size_t used_ = 0;
};

}  // namespace hangtime::routing
