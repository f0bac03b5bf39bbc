// Hill climbing on one flight, until each of its presses has a wanted window. Unlike easing.hpp, it
// works a trial at a time, so it can go on for long, and it may add a pause or other steering.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "analysis/route/flight.hpp"
#include "analysis/route/variation.hpp"

namespace hangtime::routing {

class Widener {
 public:
  // The flight has to land where `end` is, though it may miss at first. `wanted` is in frames.
  Widener(Problem& problem, Flight flight, const World& end, int wanted, std::uint32_t seed);

  // Tries one variation. Returns false once the flight is wide enough, or has stopped widening.
  bool widen();

  [[nodiscard]] bool has_succeeded() const { return tightness_ == 0; }
  // The best flight so far.
  [[nodiscard]] const Flight& flight() const { return best_; }

 private:
  [[nodiscard]] ButtonSequence after_context() const;
  void consider(ButtonSequence trial);
  bool cut_at_landing(ButtonSequence& presses);
  [[nodiscard]] bool is_at_the_end(const World& world) const;

  Problem& problem_;
  int wanted_;
  Flight best_;
  int tightness_ = std::numeric_limits<int>::max();  // until a trial lands
  PlayerState run_up_;                               // where the context ends
  Body end_;
  Footing footing_;
  std::size_t most_changes_;
  Variation variation_;
  int fruitless_ = 0;
};

// Whether such a footing is one place. All ladders share a footing, as do all walls.
constexpr bool is_one_place(Footing footing) {
  return footing >= 0 || footing <= kArrived;
}

}  // namespace hangtime::routing
