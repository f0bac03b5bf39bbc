#include "analysis/measure.hpp"

#include <algorithm>
#include <array>

#include "analysis/move_trials.hpp"
#include "analysis/reach.hpp"

namespace hangtime {
namespace {

using M = Measurements;

constexpr std::string_view kRisesOn = "never stops rising";
constexpr std::string_view kStaysUp = "never lands";
constexpr std::string_view kTooSlow = "never reaches top speed";
constexpr std::string_view kNoSprint = "never reaches sprint speed";
constexpr std::string_view kCrawls = "never gets there";

// clang-format off
constexpr auto kOutcomes = std::to_array<Outcome>({
  {"jump_height", "Jump height", "Jump", &M::jump_height, Dimension::length, false, kRisesOn,
   "The rise of a standing jump with the button held."},
  {"frames_to_apex", "Time to apex", "Jump", &M::frames_to_apex, Dimension::frames, false, kRisesOn,
   "The steps that this jump takes to reach its top, take-off counted."},
  {"short_hop_height", "Hop height", "Jump", &M::short_hop_height, Dimension::length, false,
   kRisesOn, "The rise of a standing jump with the button held for one step."},
  {"air_frames", "Air time", "Jump", &M::air_frames, Dimension::frames, false, kStaysUp,
   "The steps of a held jump on level ground, take-off and landing counted. It doesn't glide."},
  {"run_jump_height", "Height at a run", "Jump", &M::run_jump_height, Dimension::length, true,
   kRisesOn, "The rise of a held jump from top speed."},
  {"jump_distance", "Jump distance", "Jump", &M::jump_distance, Dimension::length, true, kStaysUp,
   "The length of a held jump from top speed, on level ground. It doesn't glide."},

  {"highest_ledge", "Highest ledge", "Reach", &M::highest_ledge, Dimension::length, false, kRisesOn,
   "The highest ledge that one jump gets onto, standing or at a run, step-up included."},
  {"highest_ledge_with_moves", "with extra moves", "Reach", &M::highest_ledge_with_moves,
   Dimension::length, false, kRisesOn,
   "The same with a sprint, every air jump and one upward dash. Walls and ledge grabs are left out."},
  {"widest_gap", "Widest gap", "Reach", &M::widest_gap, Dimension::length, true, kStaysUp,
   "The widest gap between level floors that a jump from the very edge clears at top speed. The "
   "body's width and step-up count."},
  {"widest_gap_with_coyote", "with coyote time", "Reach", &M::widest_gap_with_coyote,
   Dimension::length, true, kStaysUp,
   "The same with the jump made on the best step of coyote time."},
  {"widest_gap_with_moves", "with extra moves", "Reach", &M::widest_gap_with_moves,
   Dimension::length, true, kStaysUp,
   "The same with a sprint, every air jump, one dash in the air, a jump out of a dash and a glide. "
   "It is the best of the timings tried, so a perfect player may get a little further."},

  {"frames_to_top_speed", "Time to top speed", "Run", &M::frames_to_top_speed, Dimension::frames,
   true, kTooSlow, "The steps from rest to top speed."},
  {"stop_distance", "Stopping distance", "Run", &M::stop_distance, Dimension::length, true,
   "never stops", "The slide from top speed with nothing held."},
  {"turn_distance", "Turning distance", "Run", &M::turn_distance, Dimension::length, true,
   "never turns", "The skid from top speed with the other direction held."},

  {"sprint_top_speed", "Sprint speed", "Moves", &M::sprint_top_speed, Dimension::speed, false,
   kNoSprint, "The speed that a sprint gets to on level ground.", &M::has_sprint},
  {"frames_to_sprint_speed", "Time to sprint", "Moves", &M::frames_to_sprint_speed,
   Dimension::frames, false, kNoSprint, "The steps from rest to that speed.", &M::has_sprint},
  {"sprint_jump_distance", "Sprint jump", "Moves", &M::sprint_jump_distance, Dimension::length,
   false, kStaysUp, "The length of a held jump from that speed, on level ground.", &M::has_sprint},
  {"glide_distance", "Glide distance", "Moves", &M::glide_distance, Dimension::length, true,
   kStaysUp, "The length of a jump from top speed that glides all the way down to level ground.",
   &M::has_glide},
  {"highest_ledge_with_grab", "Highest grab", "Moves", &M::highest_ledge_with_grab,
   Dimension::length, false, kRisesOn,
   "The highest ledge that one jump catches, standing or at a run.", &M::has_ledge_grab},
  {"wall_climb_height", "Wall climb", "Moves", &M::wall_climb_height, Dimension::length, false,
   "never tires", "The rise of a climb from the foot of a wall, until the stamina runs out.",
   &M::has_wall_climb},
  {"uphill_speed", "Speed uphill", "Moves", &M::uphill_speed, Dimension::speed, true, kCrawls,
   "The horizontal speed after ten tiles up a slope, entered at top speed. The slope is of 45°, or "
   "the steepest that can be walked if that is less. 0 is a stall.", &M::has_slopes},
  {"downhill_speed", "Speed downhill", "Moves", &M::downhill_speed, Dimension::speed, true, kCrawls,
   "The same down that slope.", &M::has_slopes},
  {"stomp_height", "Stomp bounce", "Moves", &M::stomp_height, Dimension::length, false, kRisesOn,
   "The rise from the back of a creature.", &M::has_stomp},
  {"stomp_held_height", "with jump held", "Moves", &M::stomp_held_height, Dimension::length, false,
   kRisesOn, "The same with jump held.", &M::has_stomp},
});
// clang-format on

M::Figure height_of(const Rise& rise) {
  return rise.ended ? M::Figure(rise.height) : std::nullopt;
}

M::Figure distance_of(const std::optional<TrialEnd>& flight) {
  return flight ? M::Figure(flight->world.body.feet.x) : std::nullopt;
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
  result.jump_distance = distance_of(trials.flight(runner, movement, 1));
  result.stop_distance = trials.braking(runner, movement, 0);
  result.turn_distance = trials.braking(runner, movement, -1);
}

void measure_sprint(const Trials& trials, const Movement& movement, M& result) {
  constexpr Style kSprint{.sprints = true};
  if (const auto run_up = trials.run_up(movement, kSprint)) {
    result.sprint_top_speed = run_up->world.motor.velocity.x;
    result.frames_to_sprint_speed = run_up->frames;
    result.sprint_jump_distance = distance_of(trials.flight(run_up->world, movement, 1, kSprint));
  }
}

// The defaults may or may not have been rescaled with the rest of the tuning.
bool has_tuned_stomp(const Movement& movement) {
  const auto differs_from = [&](const Movement& usual) {
    return movement.stomp_speed != usual.stomp_speed ||
           movement.stomp_held_speed != usual.stomp_held_speed;
  };
  return differs_from({}) && differs_from(scaled_to_tile({}, movement.tile_size));
}

void note_moves(const Movement& movement, bool with_creatures, M& result) {
  result.has_sprint = movement.sprint_speed != 0;
  result.has_glide = movement.glide_fall_speed != 0;
  result.has_ledge_grab = movement.ledge_grab;
  result.has_wall_climb = movement.wall_climb_speed != 0;
  result.has_slopes = movement.max_slope != 0 || movement.uphill_speed_scale != 1 ||
                      movement.downhill_speed_scale != 1 || movement.slope_pull != 0;
  result.has_stomp = with_creatures || has_tuned_stomp(movement);
}

void measure_moves(const Trials& trials, const Physics& physics,
                   const std::optional<TrialEnd>& run_up, M& result) {
  if (result.has_sprint) {
    measure_sprint(trials, physics, result);
  }
  if (result.has_glide && run_up) {
    result.glide_distance = distance_of(trials.flight(run_up->world, physics, 1, {.glides = true}));
  }
  if (result.has_ledge_grab && result.highest_ledge) {
    const double speed = result.run_jump_height > result.jump_height ? physics.max_speed : 0;
    result.highest_ledge_with_grab = highest_grab(physics, speed, *result.highest_ledge);
  }
  if (result.has_wall_climb) {
    result.wall_climb_height = climb_height(physics);
  }
  if (result.has_slopes && run_up) {
    result.uphill_speed = slope_speed(physics, true);
    result.downhill_speed = slope_speed(physics, false);
  }
  if (result.has_stomp) {
    result.stomp_height = stomp_height(physics, false);
    result.stomp_held_height = stomp_height(physics, true);
  }
}

}  // namespace

Measurements measure(const Movement& movement, bool with_creatures) {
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
  note_moves(movement, with_creatures, result);
  measure_moves(trials, Physics{movement}, run_up, result);
  return result;
}

std::span<const Outcome> outcomes() {
  return kOutcomes;
}

const Outcome& outcome_of(Measurements::Figure Measurements::*figure) {
  return *std::ranges::find(kOutcomes, figure, &Outcome::figure);
}

std::string_view why_empty(const Outcome& outcome, const Measurements& measurements) {
  if (outcome.move == &M::has_sprint && !measurements.sprint_top_speed) {
    return kNoSprint;
  }
  return outcome.needs_top_speed && !measurements.frames_to_top_speed ? kTooSlow : outcome.never;
}

}  // namespace hangtime
