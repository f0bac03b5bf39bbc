#include "sim/throws.hpp"

#include <algorithm>
#include <cmath>

#include "sim/creatures.hpp"
#include "sim/sweeps.hpp"

namespace hangtime {
namespace {

// A spring never slows a rise, and doesn't fire again at a body that it has just thrown.
bool spring_fires(const Motor& motor, const Physics& physics) {
  const double vy = motor.velocity.y;
  return vy > -physics.spring_speed && (vy >= 0 || motor.jump != Jump::none);
}

// Throws the body away from a bumper or a side spring, and returns whether it did. A body that is
// already moving away is left alone.
bool knock_back(World& world, const Physics& physics, const Knock& knock) {
  const bool bumper = knock.kind == ShapeKind::bumper;
  const Vec2 before = world.motor.velocity;
  Vec2 velocity = knock.away * (bumper ? physics.bumper_speed : physics.spring_speed);
  if (velocity == Vec2{} || before.x * velocity.x > 0 ||
      (std::abs(velocity.y) > std::abs(velocity.x) && before.y * velocity.y > 0)) {
    return false;
  }
  if (std::abs(velocity.x) > std::abs(velocity.y)) {
    velocity.y = std::min(velocity.y, -physics.knock_lift);
  }
  world.events.add(bumper ? Event::bumper : Event::spring);
  launch(world.motor, physics, velocity, physics.knock_lock_frames);
  return true;
}

void leave_floor(Contacts& contacts) {
  contacts.floor = Floor::none;
  contacts.ice = contacts.steep = contacts.floor_near = false;
  contacts.mover = contacts.hopped = kNoId;
  contacts.slope = 0;
}

}  // namespace

bool throw_body(World& world, const Physics& physics, const Touches& touches) {
  if (touches.spring && spring_fires(world.motor, physics)) {
    world.events.add(Event::spring);
    launch(world.motor, physics, {world.motor.velocity.x, -physics.spring_speed}, 0);
  } else if (!touches.knock || !knock_back(world, physics, *touches.knock)) {
    return false;
  }
  leave_floor(world.contacts);
  return true;
}

[[gnu::noinline]] bool meet_or_stomp(World& world, const Room& room, const Physics& physics,
                                     const Input& input, Path& path) {
  const Body start{path.at(0), world.body.size};
  const Encounter met = meet_creatures(start.box(), world.body.box(), room, world.clock);
  if (met.stomped_top) {
    // The step ends on the creature's back, short of anything below it.
    if (past(world.body.feet.y, *met.stomped_top)) {
      sweep_up(world.body, Surfaces{room, world.clock}, *met.stomped_top - world.body.feet.y);
    }
    path = Path(start.feet);
    path.add(world.body.feet);
    stomp(world.motor, physics, input);
    world.contacts = {};
    world.events.add(Event::stomp);
  }
  return met.hurt;
}

}  // namespace hangtime
