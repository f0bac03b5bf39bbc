#include "analysis/jump_reach.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "analysis/trials.hpp"

namespace hangtime {
namespace {

constexpr int kMostClimbSteps = 20 * kStepsPerSecond;
constexpr int kMostClimbEndings = 24;
constexpr int kMostBrakingSteps = 12'000;  // for one reach, so that it fits in a frame

enum class ExtraMoves : std::uint8_t { none, in_the_air, wall_jumps };

// A simulated player, who makes one held jump and then uses each allowed move at the top of a rise.
class Jumper {
 public:
  Jumper(const World& footing, const Room& room, const Physics& physics, int dir, ExtraMoves moves)
      : room_(room),
        physics_(physics),
        moves_(moves),
        style_(moves == ExtraMoves::in_the_air ? furthest_style(physics) : Style{}),
        world_(footing),
        dir_(dir) {
    world_.motor = {};
    world_.motor.facing = dir;
    world_.motor.velocity.x = dir * (style_.sprints ? physics.sprint_speed : physics.max_speed);
  }

  [[nodiscard]] Vec2 feet() const { return world_.body.feet; }
  [[nodiscard]] Track::End end() const { return steps_ == 0 ? Track::End::open : end_of(world_); }
  [[nodiscard]] int wall_jumps() const { return wall_jumps_; }

  // From now on the player steers against the body's speed, and so drops nearly straight down.
  void brake() { is_braking_ = true; }

  void step() {
    const Buttons pressed = steps_++ == 0 ? Buttons{Button::jump} : next_move();
    const bool has_stopped = world_.motor.velocity.x * dir_ <= 0;
    const int steer = !is_braking_ ? dir_ : has_stopped ? 0 : -dir_;
    world_ = step_in_style(world_, room_, physics_, {1.0 * steer, {Button::jump}, pressed}, style_);
  }

 private:
  Buttons next_move() {
    const Motor& motor = world_.motor;
    if (motor.velocity.y < 0 || motor.dashing()) {
      return {};
    }
    const int side = wall_jump_side(motor, physics_, world_.contacts);
    if (moves_ == ExtraMoves::wall_jumps && side != 0 && !is_braking_) {
      return jump_off_wall(side);
    }
    if (moves_ != ExtraMoves::in_the_air) {
      return {};
    }
    if (side == 0 && air_jumps_left(motor, physics_) > 0) {
      return {Button::jump};
    }
    const bool dashes = !is_braking_ && !has_dashed_ && can_dash(motor, physics_, world_.contacts);
    has_dashed_ = has_dashed_ || dashes;
    return Buttons{}.with(Button::dash, dashes);
  }

  Buttons jump_off_wall(int side) {
    std::optional<double>& last = last_wall_jump_[side > 0 ? 1 : 0];
    if (last && !past(*last, feet().y)) {
      return {};
    }
    last = feet().y;
    dir_ = -side;
    ++wall_jumps_;
    return {Button::jump};
  }

  const Room& room_;
  const Physics& physics_;
  ExtraMoves moves_;
  Style style_;
  World world_;
  int dir_;
  int steps_ = 0;
  int wall_jumps_ = 0;
  std::array<std::optional<double>, 2> last_wall_jump_;  // its height, on the left and the right
  bool has_dashed_ = false;
  bool is_braking_ = false;
};

class ReachFinder {
 public:
  ReachFinder(double tile_size, double take_off_y)
      : tile_size_(tile_size), lowest_(take_off_y + kReachTilesBelow * tile_size) {}

  // Follows the jump, and drops out of it twice in each tile to fill in what lies under it.
  void explore(Jumper jumper, bool needs_moves) {
    double dropped_at = kFar;
    for (int steps = 0; steps < kMostClimbSteps && advance(jumper, needs_moves); ++steps) {
      if (std::abs(jumper.feet().x - dropped_at) < tile_size_ / 2) {
        continue;
      }
      dropped_at = jumper.feet().x;
      Jumper dropping = jumper;
      dropping.brake();
      while (braking_steps_left_ > 0 && advance(dropping, needs_moves)) {
        --braking_steps_left_;
      }
    }
  }

  JumpReach take() { return std::move(reach_); }

 private:
  // Takes a step and records it. Returns false once the flight is over.
  bool advance(Jumper& jumper, bool needs_moves) {
    jumper.step();
    const Vec2 feet = jumper.feet();
    if (jumper.end() == Track::End::died || past(feet.y, lowest_)) {
      return false;
    }
    // Feet that are exactly on a grid line belong to the tile above it.
    const ReachedTile tile{tile_at(feet.y - kRampTouch), tile_at(feet.x)};
    TileReach& reach = reach_.try_emplace(tile, TileReach{needs_moves}).first->second;
    if (jumper.end() == Track::End::landed && !reach.floor) {
      reach.floor = feet.y;
    }
    return jumper.end() == Track::End::open;
  }

  [[nodiscard]] int tile_at(double position) const {
    return static_cast<int>(std::floor(std::clamp(position / tile_size_, -kFar, kFar)));
  }

  double tile_size_;
  double lowest_;
  int braking_steps_left_ = kMostBrakingSteps;
  JumpReach reach_;
};

Climb flown_to_its_end(Jumper jumper, Climb climb) {
  for (int steps = 0; steps < kMostClimbSteps && climb.arc.end == Track::End::open; ++steps) {
    jumper.step();
    climb.arc.extend(jumper.feet(), jumper.end());
  }
  climb.wall_jumps = jumper.wall_jumps();
  return climb;
}

}  // namespace

JumpReach jump_reach(const World& footing, const Room& room, const Physics& physics) {
  ReachFinder finder(room.tile_size, footing.body.feet.y);
  const auto explore = [&](ExtraMoves moves) {
    for (const int dir : {-1, 1}) {
      finder.explore(Jumper(footing, room, physics, dir, moves), moves != ExtraMoves::none);
    }
  };
  explore(ExtraMoves::none);
  finder.explore(Jumper(footing, room, physics, 0, ExtraMoves::none), false);
  if (physics.air_jumps > 0 || physics.dash_speed != 0 || furthest_style(physics) != Style{}) {
    explore(ExtraMoves::in_the_air);
  }
  if (physics.wall_jump_speed != 0) {
    explore(ExtraMoves::wall_jumps);
  }
  return finder.take();
}

std::optional<Climb> climb_from(const World& footing, const Room& room, const Physics& physics) {
  Jumper jumper(footing, room, physics, footing.motor.facing, ExtraMoves::wall_jumps);
  const Climb start{{{{jumper.feet()}}}};
  Climb best = flown_to_its_end(jumper, start);
  if (best.wall_jumps == 0) {
    return std::nullopt;
  }
  // The last wall jump may fly right over a thin wall, on which a player would stop.
  const int wall_jumps = best.wall_jumps;
  Climb so_far = start;
  for (int steps = 0, tries = 0;
       steps < kMostClimbSteps && tries < kMostClimbEndings && so_far.arc.end == Track::End::open;
       ++steps) {
    if (jumper.wall_jumps() == wall_jumps && steps % 2 == 0) {
      ++tries;
      Jumper braking = jumper;
      braking.brake();
      Climb other = flown_to_its_end(braking, so_far);
      const double bar = std::min(best.arc.points.back().y, footing.body.feet.y) - room.tile_size;
      if (other.arc.end == Track::End::landed && other.arc.points.back().y < bar) {
        best = std::move(other);
      }
    }
    jumper.step();
    so_far.arc.extend(jumper.feet(), jumper.end());
  }
  return best;
}

}  // namespace hangtime
