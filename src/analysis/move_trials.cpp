#include "analysis/move_trials.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "analysis/trials.hpp"

namespace hangtime {
namespace {

constexpr Box kTrialBounds{-kFar, -kFar, kFar, kFar};

// The body starts on a floor at y = 0, touching a wall to its right.
Room room_with_wall(const Physics& physics, double height) {
  const std::array shapes{Shape{ShapeKind::one_way, {-kFar, 0, 0, 1}},
                          Shape{ShapeKind::solid, {0, -height, kFar, 1}}};
  return make_room(kTrialBounds, kFar, {-physics.body_width / 2, 0}, shapes);
}

bool catches_ledge(const Physics& physics, double speed, double height) {
  const Room room = room_with_wall(physics, height);
  World world = start_world(room, physics);
  world.motor.velocity.x = speed;
  for (int frame = 1; frame <= kMostTrialSteps; ++frame) {
    step_in_place(world, room, physics, jump_input(1, frame, kMostTrialSteps));
    if (world.events.has(Event::ledge_grab)) {
      return true;
    }
    if (world.contacts.grounded()) {
      return past(0, world.body.feet.y);
    }
    if (world.motor.velocity.y > 0 && past(world.body.box().top, physics.ledge_reach - height)) {
      break;
    }
  }
  return false;
}

// Holds `input` until the rise ends, and returns the height of the feet above y = 0.
std::optional<double> top_of_rise(World world, const Room& room, const Physics& physics,
                                  const Input& input) {
  for (int frame = 1; frame <= kMostTrialSteps; ++frame) {
    const World next = step(world, room, physics, input);
    if (next.motor.velocity.y > -kTouch) {
      return -world.body.feet.y;
    }
    if (is_steady(world, next)) {
      break;
    }
    world = next;
  }
  return std::nullopt;
}

}  // namespace

double highest_grab(const Physics& physics, double speed, double cleared) {
  constexpr double kPerPixel = 1000;
  double caught = std::floor(cleared * kPerPixel);
  double missed = std::ceil((cleared + physics.body_height + physics.ledge_reach) * kPerPixel) + 1;
  while (missed - caught > 1) {
    const double tried = std::floor((caught + missed) / 2);
    (catches_ledge(physics, speed, tried / kPerPixel) ? caught : missed) = tried;
  }
  return std::max(caught / kPerPixel, cleared);
}

std::optional<double> climb_height(const Physics& physics) {
  const Room room = room_with_wall(physics, kFar);
  const World at_wall = step(start_world(room, physics), room, physics, {.dir = 1});
  return top_of_rise(at_wall, room, physics, {.dir = 1, .held = {Button::up, Button::grab}});
}

std::optional<double> slope_speed(const Physics& physics, bool uphill) {
  constexpr double kHalf = 1 << 17;  // px; a power of two, so that the ramp's slope is exact
  const double slope = physics.max_slope == 0 ? 1 : std::min(physics.max_slope, 1.0);
  const double rise = kHalf * slope;
  const std::array ramp{
      Shape{ShapeKind::solid, {-kHalf, -rise, kHalf, rise + 1}, uphill ? -2 * rise : 2 * rise}};
  const Room room = make_room(kTrialBounds, kFar, {0, -slope * physics.body_width / 2}, ramp);
  World world = start_world(room, physics);
  world.motor.velocity.x = physics.max_speed;
  for (int frame = 1; frame <= kMostTrialSteps; ++frame) {
    const double from = world.body.feet.x;
    step_in_place(world, room, physics, {.dir = 1});
    if (world.body.feet.x <= from) {
      return 0;
    }
    if (world.body.feet.x >= kSlopeTrialTiles * physics.tile_size) {
      return world.motor.velocity.x;
    }
  }
  return std::nullopt;
}

std::optional<double> stomp_height(const Physics& physics, bool holds_jump) {
  Mover creature;  // the feet start just inside its back, so the slowest fall is a stomp
  creature.shape = {ShapeKind::hazard, {-1, 0, 1, kFar / 2}};
  const Room room = make_room(kTrialBounds, kFar, {0, 1}, {}, {}, {creature});
  const Input input{.held = Buttons{}.with(Button::jump, holds_jump)};
  World world = start_world(room, physics);
  world.motor.velocity.y = 1;
  step_in_place(world, room, physics, input);
  return world.events.has(Event::stomp) ? top_of_rise(world, room, physics, input) : std::nullopt;
}

}  // namespace hangtime
