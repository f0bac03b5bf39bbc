#include "analysis/jump_search.hpp"

#include <algorithm>

#include "analysis/fitting.hpp"

namespace hangtime {
namespace {

// For each gravity, one jump speed gives the target height. Time is counted in whole frames, so a
// whole band of gravities puts the apex on the target frame.
class JumpSearch {
 public:
  JumpSearch(const Trials& trials, const Tuning& tuning, double height, int frames)
      : trials_(trials),
        tuning_(tuning),
        at_rest_(trials.at_rest(tuning)),
        height_(height),
        frames_(frames) {}

  // Starts from the middle of the band, where rounding is least likely to change the frame. The
  // apex zone and the rise cap can break the band up, so the search then spreads outward.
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
    if (!grav) {
      // At a parameter's limit the band shrinks to one value, which `low` only comes near.
      grav = shortest(low, most, works);
    }
    return grav ? with_gravity(*grav) : at_rise_cap(low);
  }

 private:
  // When take-off is limited by `max_rise`, only gravity affects the height, so just a few exact
  // values work. This scans the gravities around `near` for those where the height crosses the
  // target.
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
    return found.ended && found.frames == frames_ && is_close(found.height, height_);
  }

  // The tuning with this gravity and the lowest jump speed that reaches the height in time, or the
  // highest speed allowed if none does.
  [[nodiscard]] Tuning reaching(double grav) const {
    Tuning tried = tuning_;
    tried.grav = grav;
    tried.jump_speed = threshold(kSmallest, most_of("jump_speed"), 1e-10, [&](double speed) {
      tried.jump_speed = speed;
      return rise(tried).height >= height_ - kMostShort;
    });
    return tried;
  }

  // Returns above 0 if the apex comes too late under this gravity, and below 0 if it comes too soon
  // or is too low.
  [[nodiscard]] int lateness(double grav) const {
    const Rise found = rise(reaching(grav));
    if (!found.ended) {
      return 1;
    }
    return found.height < height_ - kMostShort ? -1 : found.frames - frames_;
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

}  // namespace

std::optional<Tuning> with_jump(const Trials& trials, const Tuning& tuning, double height,
                                int frames) {
  return JumpSearch(trials, tuning, height, frames).run();
}

}  // namespace hangtime
