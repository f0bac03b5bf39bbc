#include "sim/world.hpp"

#include <algorithm>
#include <cmath>

#include "sim/collision.hpp"
#include "sim/free_move.hpp"
#include "sim/free_place.hpp"
#include "sim/nearby.hpp"
#include "sim/probes.hpp"
#include "sim/riding.hpp"
#include "sim/sweeps.hpp"
#include "sim/throws.hpp"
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

template <class Around>
void look_for_wall(World& world, const Around& surfaces, const Physics& physics) {
  Contacts& contacts = world.contacts;
  // On a floor, only a climber has a use for a wall.
  if (contacts.grounded() ? physics.wall_climb_speed != 0 : uses_walls(physics)) {
    contacts.wall_side =
        wall_within(world.body, surfaces, physics.wall_jump_reach, world.motor.facing);
    if (contacts.wall_side != 0 && inspects_walls(physics)) {
      const Body flush = inspect_wall(world.body, surfaces, physics, contacts);
      if (physics.ledge_grab && !contacts.grounded()) {
        // This looks above the area from reach_of(), so it needs the full Surfaces.
        find_ledge(flush, {surfaces.room, world.clock}, physics, world.motor.velocity.y, contacts);
      }
    }
  }
}

// Finds the contacts that a sweep does not report.
template <class Around>
void look_around(World& world, const Around& surfaces, const Physics& physics) {
  Contacts& contacts = world.contacts;
  if (!Around::kPlain && Gait{false, physics.max_slope}.is_too_steep(contacts.slope)) {
    lose_footing(world.body, {surfaces.room, world.clock}, physics, contacts);
  }
  look_for_wall(world, surfaces, physics);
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

// Applies what the body touched on its way, and ends the step.
void end_step(World& world, const Room& room, const Physics& physics, const Input& input,
              const Touches& touches, bool began_grounded) {
  record_progress(world, touches, input);
  if (touches.hazard || world.body.box().top > room.bounds.bottom) {
    world.events.add(Event::die);
    respawn(world, room, physics);
  } else if (!throw_body(world, physics, touches) && world.contacts.grounded() && !began_grounded) {
    world.events.add(Event::land);
  }
}

// Meets the creatures and triggers along the path. A bite or a crush counts as a hazard.
template <class Around>
Touches touch_things(World& world, const Around& surfaces, const Physics& physics,
                     const Input& input, Path& path) {
  const auto may_meet = [&](ShapeKinds kinds) {
    return surfaces.may_have(kinds, path.area_swept(world.body.size));
  };
  const bool bitten = may_meet(bit_of(ShapeKind::patrol)) &&
                      meet_or_stomp(world, surfaces.room, physics, input, path);
  Touches touches = may_meet(kTriggers)
                        ? touches_along(path, world.body.size, world.motor.facing, surfaces.room,
                                        may_meet(bit_of(ShapeKind::hazard)), world.berries)
                        : Touches{};
  touches.hazard = touches.hazard || bitten || world.events.has(Event::crush);
  return touches;
}

// The rest of a step, once the motor and the movers have had their turn.
template <class Around>
void move_and_touch(World& world, const Around& surfaces, const Physics& physics,
                    const Input& input, Path& path) {
  const bool began_grounded = world.contacts.grounded();
  if (!world.events.has(Event::crush)) {
    move(world, surfaces, physics, path);
  }
  end_step(world, surfaces.room, physics, input,
           touch_things(world, surfaces, physics, input, path), began_grounded);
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

// The slow path, for a step near a ramp, a mover or a crowd of surfaces.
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

// Whether the step has to reckon with a moving platform. Most of a track is empty at any moment. A
// stomp can lift the body out of `reach`, so near a creature every track counts.
bool meets_mover(const World& world, const Nearby& nearby, const Box& reach) {
  return nearby.may_have(bit_of(ShapeKind::track), reach) &&
         (world.contacts.mover != kNoId || nearby.may_have(bit_of(ShapeKind::patrol), reach) ||
          has_mover(nearby.room, reach, world.clock - 1));
}

// The rest of a step in which something may be in the way.
[[gnu::noinline, gnu::flatten]] void collide_and_touch(World& world, const Room& room,
                                                       const Physics& physics, const Input& input) {
  const Box reach = reach_of(world, physics);
  const Nearby nearby(room, reach);
  if (nearby.is_complete() && !meets_mover(world, nearby, reach)) {
    Path path(world.body.feet, nearby.may_have(kTriggers, reach));
    move_and_touch(world, nearby, physics, input, path);
  } else {
    ride_move_and_touch(world, room, physics, input);
  }
}

// The rest of a step that may well have nothing in its way.
[[gnu::noinline, gnu::flatten]] void try_free_move(World& world, const Room& room,
                                                   const Physics& physics, const Input& input) {
  const bool began_grounded = world.contacts.grounded();
  if (move_freely(world, room, physics)) {
    stop_at(world.motor, physics, world.contacts);
    end_step(world, room, physics, input, {}, began_grounded);
  } else {
    collide_and_touch(world, room, physics, input);
  }
}

// False if `move` has more to do than move_freely() knows of. Beside a wall it is not worth trying.
bool may_move_freely(const World& world, const Physics& physics) {
  const Contacts& contacts = world.contacts;
  return contacts.wall_side == 0 && contacts.mover == kNoId && !contacts.over_platform() &&
         !world.motor.climbing && !world.events.has(Event::drop) &&
         side_nudge_of(world.motor, physics) == 0;
}

void drive_and_move(World& world, const Room& room, const Physics& physics, const Input& input) {
  world.events = drive(world.motor, physics, input, world.contacts);
  ++world.clock;
  if (may_move_freely(world, physics)) {
    try_free_move(world, room, physics, input);
  } else {
    collide_and_touch(world, room, physics, input);
  }
}

// Whether the motor has nothing to do but steer and fall. Such a step needs no respawn and no
// new fit. The other tests only make it quicker, so a new move need not be listed here.
bool is_ordinary(const World& world, const Physics& physics, const Input& input) {
  const Motor& motor = world.motor;
  const Contacts& contacts = world.contacts;
  return input.pressed == Buttons{} && motor.buffer_left == 0 && motor.lock_left == 0 &&
         contacts.wall_side == 0 && !motor.dashing() && !motor.clinging() && !motor.slipping &&
         !contacts.steep && !contacts.ladder && !contacts.ladder_below && contacts.mover == kNoId &&
         !contacts.over_platform() && world.body.size == body_size(physics);
}

[[gnu::noinline, gnu::flatten]] void take_any_step(World& world, const Room& room,
                                                   const Physics& physics, const Input& input) {
  if (input.pressed.has(Button::respawn)) {
    world = respawn_on_request(world, room, physics);
    return;
  }
  if (world.body.size != body_size(physics)) {
    fit_body(world, room, physics);
  }
  drive_and_move(world, room, physics, input);
}

}  // namespace

World start_world(const Room& room, const Physics& physics) {
  World world;
  world.respawn_point = room.spawn;
  respawn(world, room, physics);
  return world;
}

// Both branches run the same rules. They are flattened into each, so that for an ordinary step the
// compiler can leave out those that is_ordinary() has ruled out. Rare parts are marked noinline.
[[gnu::flatten]] void step_in_place(World& world, const Room& room, const Physics& physics,
                                    const Input& input) {
  if (is_ordinary(world, physics, input)) [[likely]] {
    drive_and_move(world, room, physics, input);
  } else {
    take_any_step(world, room, physics, input);
  }
}

}  // namespace hangtime
