#include "analysis/proof/flight_limits.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime::proving {
namespace {

constexpr int kLongestPhase = 4'000;  // frames; one that still gains by then counts as endless
constexpr int kRunShares = 16;        // ranges of run-up speed that are bounded one by one

double when(bool condition, double value) {
  return condition ? value : 0;
}

bool clings(const Physics& physics) {
  return physics.ledge_grab || physics.wall_climb_speed != 0;
}

bool has_wall_grace(const Physics& physics) {
  return physics.wall_jump_speed != 0 && physics.wall_grace_frames != 0;
}

// With any of these moves, every wall is taken to be climbable to its top.
bool may_climb_walls(const Physics& physics) {
  return physics.wall_jump_speed != 0 || clings(physics) ||
         (physics.wall_refills_air_jumps && physics.air_jumps != 0) ||
         (physics.wall_refills_dash && physics.dash_speed != 0);
}

// The fastest sideways speed that anything sets, as opposed to adds.
double fastest_push(const Physics& physics, const Encounters& met) {
  const bool ramps = met.has(Feature::ramp);
  const bool walls = met.has(Feature::wall);
  const bool hugs = (walls && clings(physics)) || physics.wall_stick_frames != 0 ||
                    (physics.steady_wall_slide && physics.wall_slide_speed != 0);
  const bool slips = ramps && physics.max_slope != 0 && met.steepest >= physics.max_slope;
  const double scale =
      std::max({1.0, physics.air_speed_scale, when(ramps, physics.uphill_speed_scale),
                when(ramps, physics.downhill_speed_scale)});
  return std::max(
      {kDoubt, fastest_run(physics) * scale,
       when(physics.dash_speed != 0, std::max(physics.dash_speed, physics.dash_end_speed)),
       when(walls, physics.wall_jump_push),
       when(hugs, physics.wall_jump_reach + kDoubt + met.mover_speed.x),
       when(walls && clings(physics), physics.ledge_climb_speed + met.mover_speed.x),
       when(met.has(Feature::ladder), physics.climb_speed),
       when(met.has(Feature::side_spring), physics.spring_speed),
       when(met.has(Feature::bumper), physics.bumper_speed),
       slips ? std::max(physics.max_fall, physics.fast_fall_speed) / physics.max_slope : 0});
}

// px that movers can shift the body sideways in one step, on top of its own speed.
double sideways_shove(const Physics& physics, const Encounters& met) {
  return when(met.has(Feature::mover), 2 * met.mover_speed.x + physics.crush_nudge);
}

// Friction is no help here, as a stick that leans back a little keeps any speed. What limits the
// speed that is added hop by hop is the length of the run-up: v² = u² + 2as.
double fastest_sideways(const Physics& physics, const Encounters& met) {
  const double push = fastest_push(physics, met);
  const double added = physics.jump_boost + when(met.has(Feature::ramp), physics.slope_pull / 2) +
                       3 * met.mover_speed.x * physics.platform_momentum;
  if (added == 0) {
    return push;
  }
  return std::sqrt((push + added) * (push + added) + 2 * added * met.run_up) + 3 * added +
         sideways_shove(physics, met);
}

// A stretch of flight under gravity.
struct Phase {
  double rise = 0;  // px/frame at its start
  int hold = 0;     // frames without gravity
  double gravity_scale = 1;
  int most_frames = kLongestPhase + 1;
  // A body that is lifted onto a ledge flies on from there. That is a flight from a floor, unless
  // it has more in hand than a jump. Above this rise it has, so each frame is credited with a lift.
  double lifted_above = kEndless;
};

class Flights {
 public:
  Flights(const Physics& physics, const Encounters& met)
      : physics_(physics),
        met_(met),
        speed_(fastest_sideways(physics, met)),
        lift_(std::max(physics.step_up, when(physics.dash_speed != 0, physics.dash_nudge)) +
              when(clings(physics), 2 * met.mover_speed.y)) {
    // A wall that only slows the fall is taken to be at hand everywhere, like a glide.
    for (const double cap :
         {physics.glide_fall_speed, when(!may_climb_walls(physics), physics.wall_slide_speed)}) {
      slowest_fall_ = cap != 0 ? std::min(slowest_fall_, cap) : slowest_fall_;
    }
    const double top = std::min(slowest_fall_, 2 * std::max(physics.jump_speed, 1.0));
    for (std::size_t index = 0; index < kRateCount; ++index) {
      rates_[index] = top * (static_cast<double>(index) / (kRateCount - 1));
    }
  }

  [[nodiscard]] FlightLimits limits() const {
    FlightLimits limits{.rates = rates_,
                        .speed = speed_,
                        .stride = stride(),
                        .lift = lift_,
                        .wall_reach = when(may_climb_walls(physics_), physics_.wall_jump_reach),
                        .climbs_walls = may_climb_walls(physics_),
                        .slopes = met_.has(Feature::ramp) || met_.has(Feature::overhang),
                        .movers = met_.has(Feature::mover),
                        .creatures = met_.has(Feature::creature)};
    // A step moves sideways before it moves down, which is worth one more frame.
    const ByRate in_the_air = air_moves() + steady(kDoubt, 1);
    ByRate best = best_of(from(Feature::snug_floor), from_crest_or_mover());
    for (std::size_t index = 0; index < kTakeOffCount; ++index) {
      const auto feature = static_cast<Feature>(index);
      const ByRate gain = from(feature);
      limits.gains[index] = gain + in_the_air;
      best = met_.has(feature) ? best_of(best, gain) : best;
    }
    // Ramps and movers raise a body that keeps its speed, so any flight may go on from them.
    const ByRate rest_of_step = steady(0, physics_.corner_correction / speed_) + lifts(2);
    for (const Feature feature : {Feature::ramp, Feature::mover}) {
      limits.gains[static_cast<std::size_t>(feature)] = best + rest_of_step + in_the_air;
    }
    return limits;
  }

 private:
  // --- Speeds, in px/frame

  [[nodiscard]] double platform_rise() const {
    return met_.mover_speed.y * physics_.platform_momentum;
  }

  [[nodiscard]] double crest_rise() const {
    return when(met_.has(Feature::ramp) && physics_.crest_launch_speed != 0,
                speed_ * met_.steepest);
  }

  [[nodiscard]] double fastest_fall() const {
    return std::max({physics_.max_fall, physics_.fast_fall_speed, physics_.dash_speed,
                     physics_.climb_speed, physics_.wall_climb_speed, physics_.ledge_climb_speed,
                     physics_.ledge_reach}) +
           2 * met_.mover_speed.y + when(physics_.max_slope != 0, speed_ * met_.steepest);
  }

  // A ledge pulls the body back up by as far as it fell past it, and letting go keeps that speed.
  [[nodiscard]] double cling_rise() const {
    const double own = std::max({physics_.wall_climb_speed, physics_.ledge_climb_speed,
                                 when(physics_.ledge_grab, fastest_fall())});
    return when(clings(physics_), own + 2 * met_.mover_speed.y);
  }

  [[nodiscard]] double throw_rise(Feature feature) const {
    switch (feature) {
      case Feature::spring:
        return physics_.spring_speed;
      case Feature::side_spring:
        return physics_.knock_lift;
      case Feature::bumper:
        return std::max(physics_.bumper_speed, physics_.knock_lift);
      default:
        return std::max(physics_.stomp_speed, physics_.stomp_held_speed);
    }
  }

  [[nodiscard]] double fastest_throw() const {
    double rise = 0;
    for (const Feature feature :
         {Feature::spring, Feature::side_spring, Feature::bumper, Feature::creature}) {
      rise = std::max(rise, when(met_.has(feature), throw_rise(feature)));
    }
    return rise;
  }

  // Dashes aside.
  [[nodiscard]] double fastest_rise() const {
    return std::max(
        {physics_.jump_speed + physics_.run_jump_speed + platform_rise(), crest_rise(),
         when(physics_.air_jumps != 0, physics_.jump_speed * physics_.air_jump_scale),
         when(met_.has(Feature::wall), std::max(physics_.wall_jump_speed, cling_rise())),
         when(met_.has(Feature::ladder), physics_.climb_speed), fastest_throw()});
  }

  [[nodiscard]] double highest_step() const {
    const bool dashes_up = physics_.dash_speed != 0 && physics_.dash_eight_way;
    return 2 * lift_ + std::max({fastest_rise(), when(dashes_up, physics_.dash_speed),
                                 when(dashes_up, physics_.dash_end_speed)});
  }

  [[nodiscard]] Vec2 stride() const {
    const double across = speed_ + physics_.corner_correction + sideways_shove(physics_, met_);
    return {across, std::max(highest_step(), fastest_fall() + 2 * lift_) + met_.steepest * across +
                        when(met_.has(Feature::mover), met_.mover_speed.y + physics_.crush_nudge)};
  }

  // --- Gravity

  [[nodiscard]] double least_pull(double rise) const {
    double scale = rise > 0 ? std::min(1.0, physics_.release_grav_scale) : physics_.fall_grav_scale;
    if (std::abs(rise) < physics_.apex_speed) {
      scale = std::min(scale, physics_.apex_grav_scale);
    }
    return physics_.grav * scale * (rise > 0 ? 1 : std::min(1.0, physics_.fast_fall_grav_scale));
  }

  [[nodiscard]] double capped(double rise) const {
    return std::max(physics_.max_rise != 0 ? std::min(rise, physics_.max_rise) : rise,
                    -slowest_fall_);
  }

  // The fastest rise one frame after any rise of at most `rise`. A slower body may come out ahead,
  // if it is just inside a range of weaker gravity.
  [[nodiscard]] double after_gravity(double rise, double scale) const {
    double next = rise - scale * least_pull(rise);
    for (const double edge : {physics_.apex_speed, 0.0, -physics_.apex_speed}) {
      if (edge <= rise) {
        next = std::max(next, edge - scale * least_pull(std::nextafter(edge, -kEndless)));
      }
    }
    return capped(next);
  }

  // --- Gains of phases

  [[nodiscard]] ByRate steady(double rise, double frames) const {
    ByRate gain = rates_;
    std::ranges::transform(gain, gain.begin(), [&](double rate) { return (rise + rate) * frames; });
    return gain;
  }

  [[nodiscard]] ByRate lifts(double count) const {
    ByRate gain{};
    gain.fill(lift_ * count);
    return gain;
  }

  [[nodiscard]] ByRate gain_of(const Phase& phase) const {
    const auto credit = [&](double rise) { return rise + when(rise > phase.lifted_above, lift_); };
    const int hold = std::min(phase.hold, phase.most_frames);
    ByRate gain = steady(credit(capped(phase.rise)), hold);
    double rise = phase.rise;
    for (int frame = hold; frame < phase.most_frames; ++frame) {
      rise = after_gravity(rise, phase.gravity_scale);
      const double step = credit(rise);
      if (step + rates_.back() <= 0) {
        break;
      }
      for (std::size_t index = 0; index < kRateCount; ++index) {
        gain[index] += std::max(step + rates_[index], 0.0);
      }
      if (frame - hold == kLongestPhase) {
        return gain + best_of(steady(step, kEndless), {});
      }
    }
    return gain;
  }

  [[nodiscard]] ByRate flight(double rise, int hold, double scale = 1) const {
    return gain_of({rise, hold, scale, hold + kLongestPhase + 1, physics_.jump_speed});
  }

  // For a speed that may be set in the middle of a jump, whose hold time and gravity then go on.
  [[nodiscard]] ByRate flight_within_jump(double rise) const {
    return flight(rise, physics_.jump_hold_frames, std::min(1.0, physics_.run_jump_grav_scale));
  }

  // The frames between leaving a floor or wall and the last jump that it still allows.
  [[nodiscard]] ByRate grace(double rise, int hold, int frames) const {
    return gain_of({rise, hold, std::min(1.0, physics_.run_jump_grav_scale), frames, -kEndless});
  }

  // The best jump off a floor, after any run-up. A faster run may add both speed and gravity.
  [[nodiscard]] ByRate jump(double added_rise, double lifted_above) const {
    const int shares = physics_.run_jump_speed != 0 ? kRunShares : 1;
    const auto scale = [&](int share) {
      return 1 + (physics_.run_jump_grav_scale - 1) * share / shares;
    };
    const int hold = physics_.jump_hold_frames;
    ByRate best{};
    for (int share = 1; share <= shares; ++share) {
      const double rise = physics_.jump_speed + physics_.run_jump_speed * share / shares;
      best =
          best_of(best, gain_of({rise + added_rise, hold, std::min(scale(share - 1), scale(share)),
                                 hold + kLongestPhase + 1, lifted_above}));
    }
    return best;
  }

  [[nodiscard]] ByRate any_jump() const { return jump(platform_rise(), physics_.jump_speed); }

  [[nodiscard]] ByRate dash(bool aimed, bool lifted = false) const {
    if (physics_.dash_speed == 0) {
      return {};
    }
    const bool up = aimed && physics_.dash_eight_way;
    const ByRate one =
        steady(when(up, physics_.dash_speed + when(lifted, lift_)), physics_.dash_frames) +
        gain_of({.rise = when(up, physics_.dash_end_speed), .lifted_above = lifted ? 0 : kEndless});
    return physics_.dash_refill_on_landing ? one : one * kEndless;
  }

  // --- Gains of flights

  [[nodiscard]] ByRate air_moves() const {
    const int hold = physics_.jump_hold_frames;
    const ByRate air_jump =
        gain_of({physics_.jump_speed * physics_.air_jump_scale, hold, 1, hold + kLongestPhase + 1});
    return air_jump * physics_.air_jumps + dash(true);
  }

  // A dash that began on the floor may have been refilled there, so it comes on top of the air's.
  [[nodiscard]] ByRate from_floor(bool snug) const {
    return dash(snug, snug) + gain_of({.most_frames = physics_.coyote_frames}) + jump(0, kEndless);
  }

  [[nodiscard]] ByRate from_crest_or_mover() const {
    const bool launches = crest_rise() != 0;
    return dash(true, true) + steady(highest_step(), when(launches, 1)) +
           grace(crest_rise(), 0, physics_.coyote_frames + 1) +
           best_of(any_jump(), launches ? flight_within_jump(crest_rise()) : flight(0, 0));
  }

  [[nodiscard]] ByRate from_wall() const {
    const int hold = physics_.jump_hold_frames;
    const double rise =
        physics_.wall_jump_speed != 0 ? physics_.wall_jump_speed : physics_.jump_speed;
    // The wall may refill a dash, and one that a floor refilled may go on into the grace time.
    const double dashes = when(physics_.wall_refills_dash, 1) + when(has_wall_grace(physics_), 1);
    // A slide slows the fall, which then begins anew for the rest of coyote time.
    const ByRate coyote = gain_of({.most_frames = physics_.coyote_frames});
    const ByRate off_wall = coyote + grace(fastest_rise(), hold, physics_.wall_grace_frames) +
                            dash(true, true) * dashes +
                            best_of(flight(rise, hold), flight_within_jump(fastest_rise()));
    if (!clings(physics_)) {
      return off_wall;
    }
    const double frames_over_top = std::ceil(physics_.body_width / physics_.ledge_climb_speed) + 1;
    return steady(cling_rise(), 1) + steady(when(met_.mover_speed.y != 0, lift_), frames_over_top) +
           best_of(off_wall, grace(cling_rise(), 0, physics_.coyote_frames + 1) +
                                 best_of(any_jump(), flight(cling_rise(), 0)));
  }

  // A wall's grace time runs on during a climb, so a wall jump may follow it.
  [[nodiscard]] ByRate from_ladder() const {
    const bool wall_jumps = met_.has(Feature::wall) && has_wall_grace(physics_);
    return steady(physics_.climb_speed + lift_, 1) +
           best_of(best_of(jump(0, kEndless), flight(physics_.climb_speed, 0)),
                   wall_jumps ? from_wall() : ByRate{});
  }

  // Without the air moves, which every flight has.
  [[nodiscard]] ByRate from(Feature feature) const {
    switch (feature) {
      case Feature::respawn:
        return gain_of({});
      case Feature::floor:
      case Feature::snug_floor:
        return from_floor(feature == Feature::snug_floor);
      case Feature::ladder:
        return from_ladder();
      case Feature::wall:
        return may_climb_walls(physics_) ? from_wall() : ByRate{};
      case Feature::creature:  // a trigger in the same step throws the body from its back
        return flight(std::max(throw_rise(feature), fastest_throw()), 0);
      case Feature::spring:
      case Feature::side_spring:
      case Feature::bumper:  // these throw the body from where the step ends
        return steady(highest_step(), 1) + flight(throw_rise(feature), 0);
      default:
        return {};
    }
  }

  const Physics& physics_;
  const Encounters& met_;
  double speed_;
  double lift_;
  double slowest_fall_ = physics_.max_fall;
  ByRate rates_{};
};

}  // namespace

FlightLimits flight_limits(const Physics& physics, const Encounters& met) {
  Encounters all = met;
  if (may_climb_walls(physics) && (met.has(Feature::ramp) || met.has(Feature::mover))) {
    all.add(Feature::wall);  // they stand in for the walls on and beside them
  }
  return Flights(physics, all).limits();
}

}  // namespace hangtime::proving
