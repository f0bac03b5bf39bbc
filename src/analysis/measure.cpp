#include "analysis/measure.hpp"

#include <algorithm>
#include <array>

#include "analysis/reach.hpp"

namespace hangtime {
namespace {

using M = Measurements;

constexpr std::string_view kRisesOn = "never stops rising";
constexpr std::string_view kStaysUp = "never lands";
constexpr std::string_view kTooSlow = "never reaches top speed";

// clang-format off
constexpr auto kOutcomes = std::to_array<Outcome>({
  {"jump_height", "Jump height", "Jump", &M::jump_height, Dimension::length, false, kRisesOn,
   "The rise of a standing jump with the button held."},
  {"frames_to_apex", "Time to apex", "Jump", &M::frames_to_apex, Dimension::frames, false, kRisesOn,
   "The steps that this jump takes to reach its top, take-off counted."},
  {"short_hop_height", "Hop height", "Jump", &M::short_hop_height, Dimension::length, false,
   kRisesOn, "The rise of a standing jump with the button held for one step."},
  {"air_frames", "Air time", "Jump", &M::air_frames, Dimension::frames, false, kStaysUp,
   "The steps of a held jump on level ground, take-off and landing counted."},
  {"run_jump_height", "Height at a run", "Jump", &M::run_jump_height, Dimension::length, true,
   kRisesOn, "The rise of a held jump from top speed."},
  {"jump_distance", "Jump distance", "Jump", &M::jump_distance, Dimension::length, true, kStaysUp,
   "The length of a held jump from top speed, on level ground."},

  {"highest_ledge", "Highest ledge", "Reach", &M::highest_ledge, Dimension::length, false, kRisesOn,
   "The highest ledge that one jump gets onto, standing or at a run, step-up included."},
  {"highest_ledge_with_moves", "with extra moves", "Reach", &M::highest_ledge_with_moves,
   Dimension::length, false, kRisesOn,
   "The same with every air jump and one upward dash. Wall jumps are left out."},
  {"widest_gap", "Widest gap", "Reach", &M::widest_gap, Dimension::length, true, kStaysUp,
   "The widest gap between level floors that a jump from the very edge clears at top speed. The "
   "body's width and step-up count."},
  {"widest_gap_with_coyote", "with coyote time", "Reach", &M::widest_gap_with_coyote,
   Dimension::length, true, kStaysUp,
   "The same with the jump made on the best step of coyote time."},
  {"widest_gap_with_moves", "with extra moves", "Reach", &M::widest_gap_with_moves,
   Dimension::length, true, kStaysUp,
   "The same with every air jump, one dash in the air and a jump out of a dash. It is the best of "
   "the timings tried, so a perfect player may get a little further."},

  {"frames_to_top_speed", "Time to top speed", "Run", &M::frames_to_top_speed, Dimension::frames,
   true, kTooSlow, "The steps from rest to top speed."},
  {"stop_distance", "Stopping distance", "Run", &M::stop_distance, Dimension::length, true,
   "never stops", "The slide from top speed with nothing held."},
  {"turn_distance", "Turning distance", "Run", &M::turn_distance, Dimension::length, true,
   "never turns", "The skid from top speed with the other direction held."},
});
// clang-format on

M::Figure height_of(const Rise& rise) {
  return rise.ended ? M::Figure(rise.height) : std::nullopt;
}

void measure_standing(const Trials& trials, const Movement& movement, const World& at_rest,
                      M& result) {
  const Rise held = trials.rise(at_rest, movement, 0, kMostTrialSteps);
  result.jump_height = height_of(held);
  result.frames_to_apex = held.ended ? M::Figure(held.frames) : std::nullopt;
  result.short_hop_height = height_of(trials.rise(at_rest, movement, 0, 1));
  if (const auto flight = trials.flight(at_rest, movement, 0)) {
    result.air_frames = flight->frames;
  }
}

void measure_running(const Trials& trials, const Movement& movement, const TrialEnd& run_up,
                     M& result) {
  const World& runner = run_up.world;
  result.frames_to_top_speed = run_up.frames;
  result.run_jump_height = height_of(trials.rise(runner, movement, 1, kMostTrialSteps));
  if (const auto flight = trials.flight(runner, movement, 1)) {
    result.jump_distance = flight->world.body.feet.x;
  }
  result.stop_distance = trials.braking(runner, movement, 0);
  result.turn_distance = trials.braking(runner, movement, -1);
}

}  // namespace

Measurements measure(const Movement& movement) {
  const Trials trials;
  const World at_rest = trials.at_rest(movement);
  const auto run_up = trials.run_up(movement);
  Measurements result;
  measure_standing(trials, movement, at_rest, result);
  if (run_up) {
    measure_running(trials, movement, *run_up, result);
  }
  const Reach reach =
      reach_of(Physics{movement}, at_rest, run_up ? std::optional(run_up->world) : std::nullopt);
  result.highest_ledge = reach.ledge;
  result.highest_ledge_with_moves = reach.ledge_with_moves;
  result.widest_gap = reach.gap;
  result.widest_gap_with_coyote = reach.gap_with_coyote;
  result.widest_gap_with_moves = reach.gap_with_moves;
  return result;
}

std::span<const Outcome> outcomes() {
  return kOutcomes;
}

const Outcome& outcome_of(Measurements::Figure Measurements::*figure) {
  return *std::ranges::find(kOutcomes, figure, &Outcome::figure);
}

std::string_view why_empty(const Outcome& outcome, const Measurements& measurements) {
  return outcome.needs_top_speed && !measurements.frames_to_top_speed ? kTooSlow : outcome.never;
}

}  // namespace hangtime
