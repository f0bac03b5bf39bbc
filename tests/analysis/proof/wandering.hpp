// Seeded rooms, tunings and play, to hold the route check's bound against the real step.
#pragma once

#include <array>
#include <cmath>
#include <optional>
#include <random>
#include <set>
#include <utility>
#include <vector>

#include "analysis/proof/prover.hpp"
#include "sim/parameters.hpp"
#include "sim/world.hpp"

namespace hangtime {

inline void finish(proving::Prover& prover) {
  while (prover.run_slice()) {
  }
}

inline std::optional<proving::Proof> proof_for(const Room& room, const Movement& movement,
                                               const std::optional<Box>& target = {}) {
  proving::Prover prover(room, Physics{movement}, target, 50'000'000);
  finish(prover);
  return prover.proof();
}

// What one seed showed.
struct Wandered {
  std::optional<Vec2> outside;  // feet that left the bound
  bool refuted = false;         // play touched the goal, which was proven out of reach
  bool touched_goal = false;
  bool proven = false;
};

class Wandering {
 public:
  explicit Wandering(unsigned seed) : random_(seed), physics_(any_physics()) { lay_out(); }

  [[nodiscard]] const Physics& physics() const { return physics_; }

  // Plays on again and again from places that play has found, and mostly from the latest.
  Wandered play(int bursts) {
    const Room bare = room();
    proving::Prover bound(bare, physics_, std::nullopt, 50'000'000);
    finish(bound);
    shapes_.emplace_back(ShapeKind::goal, any_box());
    const Room with_goal = room();
    Wandered result;
    std::vector<World> found{start_world(with_goal, physics_)};
    std::set<std::array<long, 3>> cells;
    for (int burst = 0; burst < bursts; ++burst) {
      World world = found[found.size() - 1 - pick(one_in(2) ? found.size() : found.size() / 8 + 1)];
      Input input = any_input();
      const std::size_t steadiness = one_in(2) ? 6 : 30;
      for (std::size_t steps = 1 + pick(40); steps > 0; --steps) {
        step_in_place(world, with_goal, physics_, input);
        input = one_in(steadiness) ? any_input() : make_input(input.dir, input.held, {});
        const Vec2 feet = world.body.feet;
        result.touched_goal = result.touched_goal || world.events.has(Event::goal);
        result.outside = result.outside || bound.may_reach(feet) ? result.outside : feet;
        if (cells
                .insert({std::lround(feet.x / 8), std::lround(feet.y / 4),
                         std::lround(world.motor.velocity.x / 2) +
                             99 * std::lround(world.motor.velocity.y / 3)})
                .second) {
          found.push_back(world);
        }
      }
    }
    result.proven = proof_for(with_goal, physics_).has_value();
    result.refuted = result.proven && result.touched_goal;
    return result;
  }

 private:
  static constexpr Box kBounds{0, 0, 640, 320};

  std::size_t pick(std::size_t count) { return random_() % count; }
  bool one_in(std::size_t count) { return pick(count) == 0; }
  double between(double from, double to) {
    return from + (to - from) * static_cast<double>(pick(1'000'001)) / 1e6;
  }

  // Some tunings change nearly everything. Others change little, which keeps the bound tight.
  Physics any_physics() {
    Tuning tuning;
    const std::size_t rarity = std::array<std::size_t, 4>{2, 3, 6, 12}[pick(4)];
    const bool extreme = one_in(8);
    for (const Parameter& parameter : parameters()) {
      if (extreme && one_in(30)) {
        set_value(tuning, parameter, one_in(2) ? parameter.limits.min : parameter.limits.max);
      } else if (one_in(rarity)) {
        set_value(tuning, parameter, between(parameter.slider.min, parameter.slider.max));
      }
    }
    if (one_in(2)) {  // with these, walls and air moves would hide a fault in anything else
      tuning.wall_jump_speed = tuning.wall_climb_speed = tuning.glide_fall_speed = 0;
      tuning.air_jumps = 0;
      tuning.ledge_grab = false;
      tuning.dash_speed = one_in(3) ? tuning.dash_speed : 0;
    }
    tuning.tile_size = 16;
    return physics_for(tuning, 16);
  }

  Box any_box() {
    const auto length = [&](double most) { return std::ceil(between(0.01, most) / grid_) * grid_; };
    const Vec2 at = is_sparse_ ? Vec2{256 + length(128), 128 + length(128)}
                               : Vec2{length(620) - grid_, length(300)};
    const std::size_t form = pick(6);
    return {at.x, at.y, at.x + length(form == 0 ? 200 : 48), at.y + length(form == 1 ? 200 : 32)};
  }

  Mover any_mover(const Shape& shape) {
    const auto way = [&] {
      return Vec2{one_in(2) ? 0 : between(-99, 99), one_in(3) ? 0 : between(-99, 99)};
    };
    Mover mover{shape, way(), static_cast<int>(4 + pick(90)), static_cast<int>(pick(100)),
                one_in(2)};
    if (one_in(3)) {
      mover.loops = one_in(2);
      mover.follow(std::array{mover.travel, way()});
    }
    return mover;
  }

  void add_surface(Shape shape, bool slopes, bool moves) {
    shape.icy = one_in(4);
    if (moves && one_in(4)) {
      movers_.push_back(any_mover(shape));
      return;
    }
    const double height = size_of(shape.box).y;
    if (slopes && one_in(3)) {
      shape.tilt = height * (one_in(2) ? std::copysign(1.0, between(-1, 1)) : between(-1, 1));
    }
    if (slopes && shape.kind == ShapeKind::solid && one_in(5)) {
      shape.under_tilt = (height - std::abs(shape.tilt)) * between(-1, 1);
    }
    shapes_.push_back(shape);
    if (one_in(8)) {  // a roof at just the body's height
      shapes_.emplace_back(ShapeKind::solid, moved(shape.box, {0, -height - physics_.body_height}));
    }
  }

  void lay_out() {
    constexpr std::array kOthers{ShapeKind::spring, ShapeKind::spring_left, ShapeKind::spring_right,
                                 ShapeKind::bumper, ShapeKind::ladder,      ShapeKind::hazard,
                                 ShapeKind::hazard, ShapeKind::checkpoint};
    is_sparse_ = !one_in(3);
    grid_ = one_in(2) ? 16 : 0.37;
    const bool slopes = one_in(3);
    const bool moves = one_in(3);
    const Box first = any_box();
    shapes_.emplace_back(ShapeKind::solid, first);
    spawn_ = one_in(4) ? centre_of(any_box()) : Vec2{centre_of(first).x, first.top};
    for (std::size_t count = pick(is_sparse_ ? 5 : 50); count > 0; --count) {
      const Box box = any_box();
      const ShapeKind other = kOthers[pick(kOthers.size())];
      if (!one_in(is_sparse_ ? 2 : 4)) {
        add_surface({one_in(4) ? ShapeKind::one_way : ShapeKind::solid, box}, slopes, moves);
      } else if (other == ShapeKind::hazard && one_in(2)) {
        creatures_.push_back(any_mover({other, box}));
      } else {
        shapes_.emplace_back(other, box);
      }
    }
  }

  [[nodiscard]] Room room() const {
    return make_room(kBounds, 16, spawn_, shapes_, movers_, creatures_);
  }

  Input any_input() {
    Buttons held;
    Buttons pressed;
    held.set(Button::jump, !one_in(4));
    held.set(Button::sprint, !one_in(3));
    held.set(Button::grab, one_in(2));
    held.set(Button::up, one_in(2));
    held.set(Button::down, !held.has(Button::up) && one_in(5));
    pressed.set(Button::jump, one_in(2));
    pressed.set(Button::up, held.has(Button::up) && one_in(4));
    pressed.set(Button::dash, one_in(4));
    pressed.set(Button::respawn, one_in(100));
    const double lean = one_in(6) ? between(0, 1) * between(0, 1) : 1;  // as with a stick
    return make_input(one_in(10) ? 0 : std::copysign(lean, between(-1, 1)), held, pressed);
  }

  std::mt19937 random_;
  Physics physics_;
  double grid_ = 16;        // px, that shapes snap to
  bool is_sparse_ = false;  // has a few shapes close together, where play comes near the bound
  Vec2 spawn_;
  std::vector<Shape> shapes_;
  std::vector<Mover> movers_;
  std::vector<Mover> creatures_;
};

}  // namespace hangtime
