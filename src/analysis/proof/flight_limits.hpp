// The most that a flight can achieve with a tuning, whatever the input, sticks included. Every
// figure is an upper bound on what src/sim does, so a new move there needs a term here.
//
// A flight is a chain of phases, each of which starts by setting the vertical speed: a jump, an air
// jump, a dash. A phase trades height against time in the air. If a frame is valued at `rate` px,
// the phase has a best total, its *gain*, and the gains of a chain simply add up. So `frames` after
// take-off the body has risen by at most `gain - rate * frames`. That holds at every rate, and a
// few rates together outline the arc.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "analysis/proof/by_rate.hpp"
#include "sim/geometry.hpp"
#include "sim/tuning.hpp"

namespace hangtime::proving {

// Stands for "no limit". It is finite, so that a product with 0 is still a number.
constexpr double kEndless = 1e18;
// px by which doubtful comparisons favour the body. It is far more than the step's tolerances.
constexpr double kDoubt = 1e-3;

// What a body can come upon.
enum class Feature : std::uint8_t {
  respawn,
  floor,
  snug_floor,  // with a ceiling at the head, where an upward dash is refilled while it lasts
  ladder,
  wall,
  spring,
  side_spring,
  bumper,
  creature,
  ramp,
  mover,
  // No flight starts from these.
  overhang,  // a sloping ceiling
  checkpoint,
  goal,
};

constexpr std::size_t kTakeOffCount = static_cast<std::size_t>(Feature::overhang);

// What lies within the bound. Only these things can add to the body's speed.
struct Encounters {
  unsigned features = 0;  // a bit for each
  double steepest = 0;    // rise over run
  Vec2 mover_speed;       // px/frame along each axis
  double run_up = 0;      // px between the leftmost and the rightmost take-off

  void add(Feature feature) { features |= 1U << static_cast<unsigned>(feature); }
  [[nodiscard]] bool has(Feature feature) const {
    return (features >> static_cast<unsigned>(feature) & 1U) != 0;
  }
};

struct FlightLimits {
  ByRate rates{};                             // px/frame, rising from 0
  std::array<ByRate, kTakeOffCount> gains{};  // px, for a flight from each Feature
  double speed = 0;                           // px/frame, sideways
  Vec2 stride;                                // px that one step can span, pushes included
  double lift = 0;        // px by which a body may miss a floor and still be put onto it
  double wall_reach = 0;  // px
  bool climbs_walls = false;
  // Which of these the body can meet.
  bool slopes = false;
  bool movers = false;
  bool creatures = false;

  bool operator==(const FlightLimits&) const = default;
};

FlightLimits flight_limits(const Physics& physics, const Encounters& met);

}  // namespace hangtime::proving
