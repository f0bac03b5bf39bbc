// Which states a search takes for the same. This merging is why a search ends, and why it can miss.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/route/problem.hpp"

namespace hangtime::routing {

// How finely states are told apart.
struct Resolution {
  double air_cells = 1;       // to a tile
  double ground_cells = 1;    // to a tile, for a body that can jump off a floor
  double run_speeds = 1;      // from rest to top speed
  double rise_speeds = 1;     // from rest to the speed of a jump
  int coyote_steps = 1;       // that count as one
  int air_phases = 1;         // of a platform's round trip, for a body in the air
  double platform_tiles = 1;  // from a platform's track, within which its phase counts
};

constexpr auto kResolutions = std::to_array<Resolution>({
    {1, 2, 1, 1.5, 3, 2, 7},
    {2, 6, 1.5, 3, 1, 4, 10},
    {4, 16, 3, 8, 1, 8, 30},
});

// A state that has all of another's cell, and no more moves left, adds nothing to it.
struct Cell {
  std::uint64_t hash = 0;
  std::uint8_t moves = 0;  // a bit for this count of dashes and air jumps, and for each lower one

  bool operator==(const Cell&) const = default;
};

class Cells {
 public:
  Cells(const Problem& problem, const Resolution& resolution);

  [[nodiscard]] Cell cell_of(const PlayerState& player) const;
  [[nodiscard]] bool is_near_platform(const World& world) const;
  [[nodiscard]] bool needs_long_run_up(const World& world) const { return run_up_of(world) > 1; }

  [[nodiscard]] bool is_claimed(Cell cell) const {
    return (slots_[place_of(cell.hash)] & cell.moves) == cell.moves;
  }

  // Says whether it was free.
  bool claim(Cell cell);

  // With the room that it needs to grow, once that is near.
  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] std::size_t place_of(std::uint64_t hash) const;
  [[nodiscard]] std::uint64_t phases_at(const World& world) const;
  [[nodiscard]] double run_up_of(const World& world) const {
    return world.contacts.ice ? run_ups_.back() : run_ups_.front();
  }

  const Problem& problem_;
  Resolution resolution_;
  double air_scale_;  // each of these is cells to a pixel, or to a pixel a frame
  double ground_scale_;
  double run_scale_;
  double rise_scale_;
  std::array<double, 2> run_ups_;  // times as many run speeds, on ground and on ice
  double ceiling_;                 // y above which all heights are one
  ShapeGrid tracks_;
  std::vector<std::uint64_t> slots_;  // a hash, with moves in its lowest byte; 0 is free
  std::size_t used_ = 0;
};

}  // namespace hangtime::routing
