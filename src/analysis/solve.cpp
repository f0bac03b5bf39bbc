#include "analysis/solve.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "analysis/fitting.hpp"
#include "analysis/jump_search.hpp"
#include "analysis/measure.hpp"

namespace hangtime {
namespace {

using Cause = Refusal::Cause;
using Verdict = std::optional<Refusal>;  // empty when the target was met

constexpr double kEndless = std::numeric_limits<double>::max();

// Sets one key so that `figure` comes to `target`, and returns whether that was possible.
// `figure_grows` tells whether the figure rises with the key's value.
template <class Figure>
bool fit(Tuning& tuning, std::string_view key, bool figure_grows, double target, Figure figure) {
  const Parameter& parameter = *find_parameter(key);
  const auto excess_with = [&](double value) {
    Tuning tried = tuning;
    set_value(tried, parameter, value);
    return figure(tried) - target;
  };
  const auto will_do = [&](double value) { return is_close(excess_with(value), 0); };
  if (will_do(value_of(tuning, parameter))) {
    return true;
  }
  const double edge = threshold(kSmallest, parameter.limits.max, 1e-12, [&](double value) {
    return figure_grows ? excess_with(value) >= -kMostShort : excess_with(value) <= kMostShort;
  });
  const auto value = shortest(edge, parameter.limits.max, will_do);
  if (value) {
    set_value(tuning, parameter, *value);
  }
  return value.has_value();
}

// Finds what prevents a jump, by switching options off one after another until the jump is
// possible.
Cause obstacle_to_jump(const Trials& trials, Tuning tuning, double height, int frames) {
  if (tuning.jump_hold_frames > frames) {
    return Cause::hold_time;
  }
  for (const auto& [option, cause] : {std::pair{&Tuning::max_rise, Cause::rise_cap},
                                      std::pair{&Tuning::apex_speed, Cause::apex_zone}}) {
    if (tuning.*option != 0) {
      tuning.*option = 0;
      if (with_jump(trials, tuning, height, frames)) {
        return cause;
      }
    }
  }
  return Cause::limits;
}

Verdict fit_jump(const Trials& trials, Tuning& tuning, const Targets& targets) {
  const Rise now = trials.rise(trials.at_rest(tuning), tuning, 0, kMostTrialSteps);
  // Rounded down, so that a height which is kept again and again doesn't creep up.
  const double kept = now.ended ? std::floor((now.height + kMostShort) / kNear) * kNear : 0;
  const double height = targets.jump_height.value_or(kept);
  const int frames = targets.frames_to_apex.value_or(now.ended ? now.frames : 0);
  if (height == 0 || frames == 0 || frames > kMostTargetFrames) {
    return Refusal{Cause::no_apex, "jump_height"};
  }
  if (const auto found = with_jump(trials, tuning, height, frames)) {
    tuning = *found;
    return std::nullopt;
  }
  return Refusal{obstacle_to_jump(trials, tuning, height, frames), "jump_height"};
}

// `jump_cut_speed` is changed only if the tuning already uses it, and `release_grav_scale` only as
// a last resort.
Verdict fit_hop(const Trials& trials, Tuning& tuning, double height) {
  constexpr std::string_view kKey = "short_hop_height";
  const auto rise = [&](const Tuning& tried, int held_frames) {
    const Rise found = trials.rise(trials.at_rest(tried), tried, 0, held_frames);
    return found.ended ? found.height : kEndless;
  };
  const auto hop = [&](const Tuning& tried) { return rise(tried, 1); };
  Tuning tried = tuning;
  tried.jump_cut = 0;
  if (const double lowest = hop(tried); height + kNear - kTouch <= lowest) {
    return Refusal{Cause::hop_below_step, kKey, lowest};
  }
  if (const double held = rise(tuning, kMostTrialSteps); past(height, held)) {
    return Refusal{Cause::hop_above_jump, kKey, held};
  }
  tried = tuning;
  const bool capped = tuning.jump_cut_speed != 0;
  bool found = (capped && fit(tried, "jump_cut_speed", true, height, hop)) ||
               fit(tried, "jump_cut", true, height, hop);
  if (!found) {
    tried.jump_cut = 1;
    found = (capped && fit(tried, "jump_cut_speed", true, height, hop)) ||
            fit(tried, "release_grav_scale", false, height, hop);
  }
  tuning = found ? tried : tuning;
  return found ? Verdict{} : Refusal{Cause::limits, kKey};
}

// Below sprint speed, the jump's run bonus grows with the top speed. The flight then gains whole
// steps, which skips some distances. A sprint that keeps its proportion leaves the bonus as it is.
template <class Figure>
bool fit_with_sprint(Tuning& tuning, double distance, Figure figure) {
  if (tuning.max_speed == 0 || tuning.sprint_speed <= tuning.max_speed) {
    return false;
  }
  const double ratio = tuning.sprint_speed / tuning.max_speed;
  const auto in_proportion = [&](Tuning tried) {
    tried.sprint_speed = std::min(ratio * tried.max_speed, most_of("sprint_speed"));
    return tried;
  };
  const bool found = fit(tuning, "max_speed", true, distance,
                         [&](const Tuning& tried) { return figure(in_proportion(tried)); });
  tuning = found ? in_proportion(tuning) : tuning;
  return found;
}

// The jump keeps its height and its time, and the top speed follows.
Verdict fit_distance(Tuning& tuning, Measurements::Figure Measurements::*figure, double distance) {
  const std::string_view key = outcome_of(figure).key;
  const auto measured = [&](const Movement& tried) {
    return (measure(tried).*figure).value_or(kEndless);
  };
  Tuning slowest = tuning;
  slowest.max_speed = kSmallest;
  const double least = measured(slowest);
  if (least == kEndless) {
    return Refusal{Cause::no_landing, key};
  }
  if (past(least, distance)) {
    return Refusal{Cause::too_short, key, least};
  }
  const bool found = fit(tuning, "max_speed", true, distance, measured) ||
                     fit_with_sprint(tuning, distance, measured);
  return found ? Verdict{} : Refusal{Cause::limits, key};
}

template <class Figure>
Verdict fit_run(Tuning& tuning, std::string_view key, std::string_view outcome, double target,
                Figure figure) {
  if (is_close(figure(tuning), target)) {
    return std::nullopt;
  }
  if (tuning.instant_run || tuning.max_speed == 0) {
    return Refusal{tuning.instant_run ? Cause::instant_run : Cause::no_top_speed, outcome};
  }
  return fit(tuning, key, false, target, figure) ? Verdict{} : Refusal{Cause::limits, outcome};
}

Verdict fit_start(const Trials& trials, Tuning& tuning, int frames) {
  return fit_run(tuning, "accel", "frames_to_top_speed", frames, [&](const Tuning& tried) {
    const auto run = trials.run_up(tried);
    return run ? run->frames : kEndless;
  });
}

Verdict fit_stop(const Trials& trials, Tuning& tuning, double distance) {
  const auto run = trials.run_up(tuning);
  if (!run) {
    return Refusal{Cause::no_top_speed, "stop_distance"};
  }
  return fit_run(tuning, "friction", "stop_distance", distance, [&](const Tuning& tried) {
    return trials.braking(run->world, tried, 0).value_or(kEndless);
  });
}

}  // namespace

std::variant<Tuning, Refusal> solve(Tuning tuning, const Targets& targets) {
  const Trials trials;
  Verdict refusal;
  if (targets.jump_height || targets.frames_to_apex) {
    refusal = fit_jump(trials, tuning, targets);
  }
  if (!refusal && targets.short_hop_height) {
    refusal = fit_hop(trials, tuning, *targets.short_hop_height);
  }
  if (!refusal && targets.jump_distance) {
    refusal = fit_distance(tuning, &Measurements::jump_distance, *targets.jump_distance);
  }
  if (!refusal && targets.widest_gap) {
    refusal = fit_distance(tuning, &Measurements::widest_gap, *targets.widest_gap);
  }
  if (!refusal && targets.frames_to_top_speed) {
    refusal = fit_start(trials, tuning, *targets.frames_to_top_speed);
  }
  if (!refusal && targets.stop_distance) {
    refusal = fit_stop(trials, tuning, *targets.stop_distance);
  }
  if (refusal) {
    return *refusal;
  }
  return tuning;
}

}  // namespace hangtime
