#include "analysis/solve.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "analysis/trials.hpp"
#include "sim/parameters.hpp"

namespace hangtime {
namespace {

using Cause = Refusal::Cause;
using Verdict = std::optional<Refusal>;  // empty when the tuning now has the outcome

constexpr double kNear = 0.001;     // px
constexpr double kSmallest = 1e-9;  // above 0 that a search tries
constexpr int kMostDecimals = 13;
constexpr double kEndless = std::numeric_limits<double>::max();

double most_of(std::string_view key) {
  return find_parameter(key)->limits.max;
}

// The lowest value for which `is_enough` holds, to within `share` of itself, or else `most`.
// It halves the ratio of the bounds, as values of any magnitude are wanted.
template <class Test>
double threshold(double least, double most, double share, Test is_enough) {
  while (most > least * (1 + share)) {
    const double middle = std::sqrt(least * most);
    (is_enough(middle) ? most : least) = middle;
  }
  return most;
}

// The number with the fewest decimals near `value` for which `will_do` holds.
template <class Test>
std::optional<double> shortest(double value, double most, Test will_do) {
  double scale = 1;
  for (int decimals = 0; decimals <= kMostDecimals; ++decimals) {
    const double nearest = std::round(value * scale);
    for (const double digits : {nearest, nearest + (nearest < value * scale ? 1 : -1)}) {
      if (digits >= 0 && digits / scale <= most && will_do(digits / scale)) {
        return digits / scale;
      }
    }
    scale *= 10;
  }
  return std::nullopt;
}

// Sets one key so that `figure` comes to `target`. Says whether it could.
template <class Figure>
bool fit(Tuning& tuning, std::string_view key, bool figure_grows, double target, Figure figure) {
  const Parameter& parameter = *find_parameter(key);
  const auto excess_with = [&](double value) {
    Tuning tried = tuning;
    set_value(tried, parameter, value);
    return figure(tried) - target;
  };
  const auto will_do = [&](double value) { return std::abs(excess_with(value)) <= kNear; };
  if (will_do(value_of(tuning, parameter))) {
    return true;
  }
  const double edge = threshold(kSmallest, parameter.limits.max, 1e-12, [&](double value) {
    return figure_grows ? excess_with(value) >= -kTouch : excess_with(value) <= kTouch;
  });
  const auto value = shortest(edge, parameter.limits.max, will_do);
  if (value) {
    set_value(tuning, parameter, *value);
  }
  return value.has_value();
}

// Each gravity has one jump speed that gives the height, and a band of gravities gives the frame.
class JumpSearch {
 public:
  JumpSearch(const Trials& trials, const Tuning& tuning, double height, int frames)
      : trials_(trials),
        tuning_(tuning),
        at_rest_(trials.at_rest(tuning)),
        height_(height),
        frames_(frames) {}

  // From the band's middle, where the frame is safest from rounding. The apex zone and the rise
  // cap can break the band up, so the search then spreads out.
  [[nodiscard]] std::optional<Tuning> run() const {
    if (is_met(tuning_)) {
      return tuning_;
    }
    const double most = most_of("grav");
    const double low = threshold(kSmallest, most, 1e-7, [&](double g) { return lateness(g) <= 0; });
    const double high =
        threshold(low, std::min(3 * low, most), 1e-7, [&](double g) { return lateness(g) < 0; });
    const double middle = (low + high) / 2;
    const auto works = [&](double g) { return g > 0 && g <= most && with_gravity(g).has_value(); };
    const auto is_central = [&](double g) { return std::abs(g - middle) <= 0.45 * (high - low); };
    auto grav = shortest(middle, most, [&](double g) { return is_central(g) && works(g); });
    constexpr int kSpread = 60;  // tries on each side, which reach about six frames
    for (int tries = 0; !grav && tries <= 2 * kSpread; ++tries) {
      const int offset = tries % 2 == 0 ? tries / 2 : -(tries + 1) / 2;
      const double tried = low * std::exp(0.1 * offset / frames_);
      grav = works(tried) ? shortest(tried, most, works) : std::nullopt;
    }
    return grav ? with_gravity(*grav) : at_rise_cap(low);
  }

 private:
  // A jump that takes off at the cap has only gravity left, so just a few exact values give the
  // height. They lie where the height crosses the wished one.
  [[nodiscard]] std::optional<Tuning> at_rise_cap(double near) const {
    constexpr int kSpread = 300;
    const double most = most_of("grav");
    Tuning tried = tuning_;
    const auto use = [&](double grav) -> const Tuning& {
      tried.grav = grav;
      tried.jump_speed = std::min(std::ceil(tuning_.max_rise + 2 * grav), most_of("jump_speed"));
      return tried;
    };
    const auto is_low = [&](double grav) { return rise(use(grav)).height <= height_; };
    const auto gravity = [&](int at) {
      return std::min(near * std::exp(0.02 * at / frames_), most);
    };
    for (int at = -kSpread; at < kSpread && tuning_.max_rise != 0; ++at) {
      if (!is_low(gravity(at)) && is_low(gravity(at + 1)) &&
          shortest(threshold(gravity(at), gravity(at + 1), 1e-12, is_low), most,
                   [&](double grav) { return is_met(use(grav)); })) {
        return tried;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] Rise rise(const Tuning& tuning) const {
    return trials_.rise(at_rest_, tuning, 0, kMostTrialSteps, frames_);
  }

  [[nodiscard]] bool is_met(const Tuning& tuning) const {
    const Rise found = rise(tuning);
    return found.ended && found.frames == frames_ && std::abs(found.height - height_) <= kNear;
  }

  // With the lowest jump speed that reaches the height within the frames, else the highest.
  [[nodiscard]] Tuning reaching(double grav) const {
    Tuning tried = tuning_;
    tried.grav = grav;
    tried.jump_speed = threshold(kSmallest, most_of("jump_speed"), 1e-10, [&](double speed) {
      tried.jump_speed = speed;
      return rise(tried).height >= height_ - kTouch;
    });
    return tried;
  }

  // Above 0 if the apex comes too late under this gravity. Below 0 if too soon or too low.
  [[nodiscard]] int lateness(double grav) const {
    const Rise found = rise(reaching(grav));
    if (!found.ended) {
      return 1;
    }
    return found.height < height_ - kNear ? -1 : found.frames - frames_;
  }

  [[nodiscard]] std::optional<Tuning> with_gravity(double grav) const {
    Tuning tried = reaching(grav);
    const auto will_do = [&](double speed) {
      tried.jump_speed = speed;
      return is_met(tried);
    };
    return shortest(tried.jump_speed, most_of("jump_speed"), will_do) ? std::optional(tried)
                                                                      : std::nullopt;
  }

  const Trials& trials_;
  Tuning tuning_;
  World at_rest_;
  double height_;
  int frames_;
};

// Switches options off, one more each time, until the jump can be had.
Cause obstacle_to_jump(const Trials& trials, Tuning tuning, double height, int frames) {
  if (tuning.jump_hold_frames > frames) {
    return Cause::hold_time;
  }
  for (const auto& [option, cause] : {std::pair{&Tuning::max_rise, Cause::rise_cap},
                                      std::pair{&Tuning::apex_speed, Cause::apex_zone}}) {
    if (tuning.*option != 0) {
      tuning.*option = 0;
      if (JumpSearch(trials, tuning, height, frames).run()) {
        return cause;
      }
    }
  }
  return Cause::limits;
}

Verdict fit_jump(const Trials& trials, Tuning& tuning, const Wish& wish) {
  const Rise now = trials.rise(trials.at_rest(tuning), tuning, 0, kMostTrialSteps);
  const double height = wish.jump_height.value_or(now.ended ? now.height : 0);
  const int frames = wish.frames_to_apex.value_or(now.ended ? now.frames : 0);
  if (height == 0 || frames == 0 || frames > kMostWishedFrames) {
    return Refusal{Cause::no_apex, "jump_height"};
  }
  if (const auto found = JumpSearch(trials, tuning, height, frames).run()) {
    tuning = *found;
    return std::nullopt;
  }
  return Refusal{obstacle_to_jump(trials, tuning, height, frames), "jump_height"};
}

// A cut speed is changed only where it is in use, and gravity after release as a last resort.
Verdict fit_hop(const Trials& trials, Tuning& tuning, double height) {
  constexpr std::string_view kKey = "short_hop_height";
  const auto rise = [&](const Tuning& tried, int held_frames) {
    const Rise found = trials.rise(trials.at_rest(tried), tried, 0, held_frames);
    return found.ended ? found.height : kEndless;
  };
  const auto hop = [&](const Tuning& tried) { return rise(tried, 1); };
  Tuning tried = tuning;
  tried.jump_cut = 0;
  if (const double lowest = hop(tried); height < lowest - kNear) {
    return Refusal{Cause::hop_below_step, kKey, lowest};
  }
  if (const double held = rise(tuning, kMostTrialSteps); height > held + kNear) {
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

template <class Figure>
Verdict fit_run(Tuning& tuning, std::string_view key, std::string_view outcome, double target,
                Figure figure) {
  if (std::abs(figure(tuning) - target) <= kNear) {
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

std::variant<Tuning, Refusal> solve(Tuning tuning, const Wish& wish) {
  const Trials trials;
  Verdict refusal;
  if (wish.jump_height || wish.frames_to_apex) {
    refusal = fit_jump(trials, tuning, wish);
  }
  if (!refusal && wish.short_hop_height) {
    refusal = fit_hop(trials, tuning, *wish.short_hop_height);
  }
  if (!refusal && wish.frames_to_top_speed) {
    refusal = fit_start(trials, tuning, *wish.frames_to_top_speed);
  }
  if (!refusal && wish.stop_distance) {
    refusal = fit_stop(trials, tuning, *wish.stop_distance);
  }
  if (refusal) {
    return *refusal;
  }
  return tuning;
}

}  // namespace hangtime
