#include "sim/world.hpp"

#include <algorithm>
#include <cmath>

#include "sim/collision.hpp"
#include "sim/creatures.hpp"
#include "sim/free_place.hpp"
#include "sim/nearby.hpp"
#include "sim/probes.hpp"
#include "sim/riding.hpp"
#include "sim/sweeps.hpp"
#include "sim/triggers.hpp"

namespace hangtime {
namespace {

Vec2 body_size(const Physics& physics) {
  return {physics.body_width, physics.body_height};
}

// Whether a move needs to know more of a wall than its side.
bool inspects_walls(const Physics& physics) {
  return physics.ledge_grab || physics.wall_climb_speed != 0 || physics.wall_stick_frames != 0 ||
         physics.wall_slide_auto || physics.steady_wall_slide || physics.wall_refills_air_jumps ||
         physics.wall_refills_dash;
}

bool uses_walls(const Physics& physics) {
  return physics.wall_jump_speed != 0 || physics.wall_slide_speed != 0 || inspects_walls(physics);
}

// Whether a press now should wait for the floor: it is near, the buffer would last until then, and
// there is no hazard to jump clear of.
template <class Around>
bool is_about_to_land(const World& world, const Around& surfaces, const Physics& physics) {
  const double reach =
      std::min(physics.floor_jump_reach, world.motor.velocity.y * physics.buffer_frames);
  if (reach <= 0 || (physics.air_jumps == 0 && physics.wall_jump_speed == 0)) {
    return false;
  }
  Body landed = world.body;
  Contacts contacts;
  sweep_down(landed, surfaces, reach, false, contacts);
  return contacts.grounded() &&
         !has_hazard(surfaces.room,
                     hull(world.body.box(), moved(landed.box(), {world.motor.velocity.x, 0})));
}

// Finds the contacts that a sweep does not report.
template <class Around>
void look_around(World& world, const Around& surfaces, const Physics& physics) {
  Contacts& contacts = world.contacts;
  if (!Around::kPlain && Gait{false, physics.max_slope}.is_too_steep(contacts.slope)) {
    lose_footing(world.body, {surfaces.room, world.clock}, physics, contacts);
  }
  // On a floor, only a climber has a use for a wall.
  if (contacts.grounded() ? physics.wall_climb_speed != 0 : uses_walls(physics)) {
    contacts.wall_side =
        wall_within(world.body, surfaces, physics.wall_jump_reach, world.motor.facing);
    if (contacts.wall_side != 0 && inspects_walls(physics)) {
      inspect_wall(world.body, {surfaces.room, world.clock}, physics, world.motor.velocity.y,
                   contacts);
    }
  }
  if (physics.floor_jump_reach != 0 && !contacts.grounded() && !contacts.steep) {
    contacts.floor_near = is_about_to_land(world, surfaces, physics);
  }
  if (surfaces.may_have(bit_of(ShapeKind::ladder), world.body.box()) && physics.climb_speed != 0) {
    find_ladder(world.body, surfaces.room, world.motor.facing, contacts);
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
    find_ladder(body, surfaces.room, world.motor.facing, contacts);
    world.body = body;
    world.contacts = contacts;
  }
}

// How far the body moves by itself. On the step of a jump off a mover, the mover has already
// carried it by its share of the velocity.
Vec2 own_distance(const World& world, const Physics& physics) {
  const Vec2 velocity = world.motor.velocity;
  if (world.contacts.mover == kNoId || !world.events.has(Event::jump)) {
    return velocity;
  }
  const Vec2 carried = world.contacts.floor_velocity * std::min(physics.platform_momentum, 1.0);
  return {velocity.x - carried.x,
          carried.y < 0 ? std::min(velocity.y - carried.y, 0.0) : velocity.y};
}

// A platform moves before the body does, so one that rises gets ahead of a climb onto it.
double step_up_of(const Motor& motor, const Physics& physics) {
  if (!motor.clinging()) {
    return physics.step_up;
  }
  return motor.cling == Cling::step_on ? 2 * std::max(-motor.floor_velocity.y, 0.0) : 0;
}

double side_nudge_of(const Motor& motor, const Physics& physics) {
  return motor.dash_aim.x != 0 && motor.dash_aim.y == 0 ? physics.dash_nudge : 0;
}

template <class Around>
void move(World& world, const Around& surfaces, const Physics& physics, Path& path) {
  const Motor& motor = world.motor;
  const int platform = std::max(world.contacts.mover, world.contacts.hopped);
  const Move move{
      .distance = own_distance(world, physics),
      .on_floor = world.contacts.grounded(),
      .dropping = world.events.has(Event::drop) || (motor.climbing && motor.velocity.y > 0),
      .step_up = step_up_of(motor, physics),
      .nudge = motor.clinging() ? 0 : physics.corner_correction,
      .side_nudge = side_nudge_of(motor, physics),
      .max_slope = physics.max_slope,
      .facing = motor.facing,
      .lands_on_slopes = physics.land_on_slopes};
  move_body(world.body, surfaces, move, world.contacts, path, world.events);
  look_around(world, surfaces, physics);
  if (motor.carry != 0 && platform != kNoId && !world.contacts.grounded() && !world.contacts.wall) {
    find_platform_below(world.body, {surfaces.room, world.clock}, platform, world.contacts);
  }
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

void leave_floor(Contacts& contacts) {
  contacts.floor = Floor::none;
  contacts.ice = contacts.steep = contacts.floor_near = false;
  contacts.mover = contacts.hopped = kNoId;
  contacts.slope = 0;
}

// Applies a spring or bumper that the body touched. Returns whether the body was thrown.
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

// Bounces the body off a creature that it came down on. Returns whether one hurt it instead.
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
  const bool bitten = may_meet(bit_of(ShapeKind::patrol)) &&
                      meet_or_stomp(world, surfaces.room, physics, input, path);
  const Touches touches =
      may_meet(kTriggers) ? touches_along(path, world.body.size, world.motor.facing, surfaces.room,
                                          may_meet(bit_of(ShapeKind::hazard)), world.berries)
                          : Touches{};
  record_progress(world, touches, input);
  if (crushed || bitten || touches.hazard || world.body.box().top > surfaces.room.bounds.bottom) {
    world.events.add(Event::die);
    respawn(world, surfaces.room, physics);
  } else if (!throw_body(world, physics, touches) && world.contacts.grounded() && !began_grounded) {
    world.events.add(Event::land);
  }
}

// Lets the movers carry and push the body. Returns false if they crush it.
bool ride(World& world, const Room& room, const Physics& physics, Path& path) {
  const Surfaces surfaces{room, world.clock - 1};
  Body before = world.body;
  if (ride_movers(world.body, surfaces, world.contacts.mover, path)) {
    return true;
  }
  if (physics.crush_nudge == 0 || !escape_crush(before, surfaces, world.contacts.mover,
                                                physics.crush_nudge, world.motor.facing, path)) {
    return false;
  }
  world.body = before;
  world.events.add(Event::corner);
  return true;
}

// The slow path, for a step near a ramp, a mover or more surfaces than Nearby can hold.
[[gnu::noinline, gnu::flatten]] void ride_move_and_touch(World& world, const Room& room,
                                                         const Physics& physics,
                                                         const Input& input) {
  const Box box = world.body.box();
  Surfaces surfaces{room, world.clock};
  surfaces.focus_on(grown(hull(box, moved(box, world.motor.velocity)), physics.wall_jump_reach));
  Path path(world.body.feet);
  if (surfaces.may_have(bit_of(ShapeKind::track), box) && !ride(world, room, physics, path)) {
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
  const double above =
      world.body.size.y + kSlack + step_up_of(world.motor, physics) + 2 * physics.dash_nudge;
  const double below = kSlack + physics.dash_nudge + physics.floor_jump_reach;
  return {std::min(from.x, to.x) - beside, std::min(from.y, to.y) - above,
          std::max(from.x, to.x) + beside, std::max(from.y, to.y) + below};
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
[[gnu::flatten]] void step_in_place(World& world, const Room& room, const Physics& physics,
                                    const Input& input) {
  if (input.pressed.has(Button::respawn)) {
    world = respawn_on_request(world, room, physics);
    return;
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
}

}  // namespace hangtime
