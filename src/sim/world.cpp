#include "sim/world.hpp"

#include <algorithm>
#include <cmath>

#include "sim/collision.hpp"
#include "sim/free_place.hpp"
#include "sim/nearby.hpp"
#include "sim/riding.hpp"
#include "sim/sweeps.hpp"
#include "sim/triggers.hpp"

namespace hangtime {
namespace {

Vec2 body_size(const Physics& physics) {
  return {physics.body_width, physics.body_height};
}

bool uses_walls(const Physics& physics) {
  return physics.wall_jump_speed != 0 || physics.wall_slide_speed != 0;
}

// Finds the contacts that a sweep does not report: a wall within reach, and ladders.
template <class Around>
void look_around(World& world, const Around& surfaces, const Physics& physics) {
  if (!world.contacts.grounded() && uses_walls(physics)) {
    world.contacts.wall_side = wall_within(world.body, surfaces, physics.wall_jump_reach);
  }
  if (surfaces.may_have(bit_of(ShapeKind::ladder), world.body.box()) && physics.climb_speed != 0) {
    find_ladder(world.body, surfaces.room, world.contacts);
  }
}

[[gnu::noinline]] void fit_body(World& world, const Room& room, const Physics& physics) {
  const Surfaces surfaces{room, world.clock};
  world.body.size = body_size(physics);
  world.body.feet = nearest_free_place(world.body, surfaces);
  world.contacts = {};
  if (world.motor.velocity.y >= 0) {
    sweep_down(world.body, surfaces, 0, false, world.contacts);
  }
  look_around(world, surfaces, physics);
}

void respawn(World& world, const Room& room, const Physics& physics) {
  world.motor = {};
  world.body.feet = world.respawn_point;
  fit_body(world, room, physics);
}

// Returns the body to its checkpoint or, once the goal has been reached, starts a new run.
[[gnu::noinline]] World respawn_on_request(const World& before, const Room& room,
                                           const Physics& physics) {
  World world = before.finished ? start_world(room, physics) : before;
  respawn(world, room, physics);
  world.events = {};
  world.events.add(Event::respawn);
  return world;
}

// A climb that has passed the top of its ladder ends standing there, with no hop.
[[gnu::noinline]] void settle_on_ladder_top(World& world, const Surfaces& surfaces) {
  Body body = world.body;
  Contacts contacts;
  sweep_down(body, surfaces, -world.motor.velocity.y, false, contacts);
  if (contacts.grounded()) {
    find_ladder(body, surfaces.room, contacts);
    world.body = body;
    world.contacts = contacts;
  }
}

template <class Around>
void move(World& world, const Around& surfaces, const Physics& physics, Path& path) {
  const Motor& motor = world.motor;
  const Move move{motor.velocity, world.contacts.grounded(),
                  world.events.has(Event::drop) || (motor.climbing && motor.velocity.y > 0),
                  physics.step_up, physics.corner_correction};
  move_body(world.body, surfaces, move, world.contacts, path, world.events);
  look_around(world, surfaces, physics);
  if (motor.climbing && motor.velocity.y < 0 && !world.contacts.ladder) {
    // This sweep may look below the area from reach_of(), so it needs the full Surfaces.
    settle_on_ladder_top(world, {surfaces.room, world.clock});
  }
  stop_at(world.motor, physics, world.contacts);
}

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

// Applies a spring or bumper that the body touched. Returns whether the body was thrown.
bool throw_body(World& world, const Physics& physics, const Touches& touches) {
  if (touches.spring && spring_fires(world.motor, physics)) {
    world.events.add(Event::spring);
    launch(world.motor, physics, {world.motor.velocity.x, -physics.spring_speed}, 0);
  } else if (!touches.knock || !knock_back(world, physics, *touches.knock)) {
    return false;
  }
  world.contacts.floor = Floor::none;
  world.contacts.ice = false;
  world.contacts.mover = kNoId;
  return true;
}

void record_progress(World& world, const Touches& touches, const Input& input) {
  if (touches.checkpoint && *touches.checkpoint != world.respawn_point) {
    world.respawn_point = *touches.checkpoint;
    world.events.add(Event::checkpoint);
  }
  if (touches.berry) {
    world.events.add(Event::berry);
  }
  if (!world.finished) {
    world.run_steps += world.run_steps > 0 || input != Input{} ? 1 : 0;
    if (touches.goal) {
      world.finished = true;
      world.events.add(Event::goal);
    }
  }
}

// The rest of a step, once the motor and the movers have had their turn.
template <class Around>
void move_and_touch(World& world, const Around& surfaces, const Physics& physics,
                    const Input& input, Path& path) {
  const bool began_grounded = world.contacts.grounded();
  const bool crushed = !Around::kPlain && world.events.has(Event::crush);
  if (!crushed) {
    move(world, surfaces, physics, path);
  }
  const auto may_meet = [&](ShapeKinds kinds) {
    return surfaces.may_have(kinds, path.area_swept(world.body.size));
  };
  const Touches touches = may_meet(kTriggers)
                              ? touches_along(path, world.body.size, surfaces.room,
                                              may_meet(bit_of(ShapeKind::hazard)), world.berries)
                              : Touches{};
  record_progress(world, touches, input);
  if (crushed || touches.hazard || world.body.box().top > surfaces.room.bounds.bottom) {
    world.events.add(Event::die);
    respawn(world, surfaces.room, physics);
  } else if (!throw_body(world, physics, touches) && world.contacts.grounded() && !began_grounded) {
    world.events.add(Event::land);
  }
}

// The slow path, for a step near a ramp, a mover or more surfaces than Nearby can hold.
[[gnu::noinline, gnu::flatten]] void ride_move_and_touch(World& world, const Room& room,
                                                         const Physics& physics,
                                                         const Input& input) {
  const Box box = world.body.box();
  Surfaces surfaces{room, world.clock};
  surfaces.focus_on(grown(hull(box, moved(box, world.motor.velocity)), physics.wall_jump_reach));
  Path path(world.body.feet);
  if (surfaces.may_have(bit_of(ShapeKind::track), box) &&
      !ride_movers(world.body, {room, world.clock - 1}, world.contacts.mover, path)) {
    world.events = {};
    world.events.add(Event::crush);
  }
  move_and_touch(world, surfaces, physics, input, path);
}

// The area in which `move` may look for surfaces, provided no ramp or mover displaces the body.
Box reach_of(const World& world, const Physics& physics) {
  constexpr double kSlack = 0.01;  // px, far more than rounding and tolerances add up to
  const Vec2 from = world.body.feet;
  const Vec2 to = from + world.motor.velocity;
  const double beside = world.body.size.x / 2 + kSlack + physics.corner_correction +
                        (uses_walls(physics) ? physics.wall_jump_reach : 0);
  const double above = world.body.size.y + kSlack + physics.step_up;
  return {std::min(from.x, to.x) - beside, std::min(from.y, to.y) - above,
          std::max(from.x, to.x) + beside, std::max(from.y, to.y) + kSlack};
}

}  // namespace

World start_world(const Room& room, const Physics& physics) {
  World world;
  world.respawn_point = room.spawn;
  respawn(world, room, physics);
  return world;
}

// The step is flattened, so that its parts share one body box and one list of surfaces. Parts that
// rarely run are marked noinline.
[[gnu::flatten]] World step(const World& before, const Room& room, const Physics& physics,
                            const Input& input) {
  World world = before;  // every path returns this variable, so it is built in place
  if (input.pressed.has(Button::respawn)) {
    world = respawn_on_request(before, room, physics);
    return world;
  }
  if (world.body.size != body_size(physics)) {
    fit_body(world, room, physics);
  }
  world.events = drive(world.motor, physics, input, world.contacts);
  ++world.clock;

  const Box reach = reach_of(world, physics);
  const Nearby nearby(room, reach);
  if (nearby.is_complete()) {
    Path path(world.body.feet, nearby.may_have(kTriggers, reach));
    move_and_touch(world, nearby, physics, input, path);
  } else {
    ride_move_and_touch(world, room, physics, input);
  }
  return world;
}

}  // namespace hangtime
