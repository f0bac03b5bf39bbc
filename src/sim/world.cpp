#include "sim/world.hpp"

#include <algorithm>
#include <cmath>

#include "sim/collision.hpp"
#include "sim/free_place.hpp"
#include "sim/riding.hpp"
#include "sim/sweeps.hpp"
#include "sim/triggers.hpp"

namespace hangtime {
namespace {

Vec2 body_size(const Tuning& tuning) {
  return {tuning.body_width, tuning.body_height};
}

// The contacts that no move reports.
void look_around(World& world, const Surfaces& surfaces, const Tuning& tuning) {
  if (!world.contacts.grounded() && (tuning.wall_jump_speed != 0 || tuning.wall_slide_speed != 0)) {
    world.contacts.wall_side = wall_within(world.body, surfaces, tuning.wall_jump_reach);
  }
  if (surfaces.may_have(bit_of(ShapeKind::ladder), world.body.box()) && tuning.climb_speed != 0) {
    find_ladder(world.body, surfaces.room, world.contacts);
  }
}

void fit_body(World& world, const Room& room, const Tuning& tuning) {
  const Surfaces surfaces{room, world.clock};
  world.body.size = body_size(tuning);
  world.body.feet = nearest_free_place(world.body, surfaces);
  world.contacts = {};
  if (world.motor.velocity.y >= 0) {
    sweep_down(world.body, surfaces, 0, false, world.contacts);
  }
  look_around(world, surfaces, tuning);
}

void respawn(World& world, const Room& room, const Tuning& tuning) {
  world.motor = {};
  world.body.feet = world.respawn_point;
  fit_body(world, room, tuning);
}

// Back to the checkpoint or, once the goal is reached, to a new run.
World respawn_on_request(const World& before, const Room& room, const Tuning& tuning) {
  World world = before.finished ? start_world(room, tuning) : before;
  respawn(world, room, tuning);
  world.events = {};
  world.events.add(Event::respawn);
  return world;
}

// A climb that has passed the top of its ladder ends standing there, with no hop.
void settle_on_ladder_top(World& world, const Surfaces& surfaces) {
  Body body = world.body;
  Contacts contacts;
  sweep_down(body, surfaces, -world.motor.velocity.y, false, contacts);
  if (contacts.grounded()) {
    find_ladder(body, surfaces.room, contacts);
    world.body = body;
    world.contacts = contacts;
  }
}

void move(World& world, const Surfaces& surfaces, const Tuning& tuning, Path& path) {
  const Motor& motor = world.motor;
  const Move move{motor.velocity, world.contacts.grounded(),
                  world.events.has(Event::drop) || (motor.climbing && motor.velocity.y > 0),
                  tuning.step_up, tuning.corner_correction};
  move_body(world.body, surfaces, move, world.contacts, path, world.events);
  look_around(world, surfaces, tuning);
  if (motor.climbing && motor.velocity.y < 0 && !world.contacts.ladder) {
    settle_on_ladder_top(world, surfaces);
  }
  stop_at(world.motor, tuning, world.contacts);
}

// A spring never slows a rise, and doesn't fire again at a body that it has just thrown.
bool spring_fires(const Motor& motor, const Tuning& tuning) {
  const double vy = motor.velocity.y;
  return vy > -tuning.spring_speed && (vy >= 0 || motor.jump != Jump::none);
}

// Says whether it did. A body that is already leaving is left alone.
bool knock_back(World& world, const Tuning& tuning, const Knock& knock) {
  const bool bumper = knock.kind == ShapeKind::bumper;
  const Vec2 before = world.motor.velocity;
  Vec2 velocity = knock.away * (bumper ? tuning.bumper_speed : tuning.spring_speed);
  if (velocity == Vec2{} || before.x * velocity.x > 0 ||
      (std::abs(velocity.y) > std::abs(velocity.x) && before.y * velocity.y > 0)) {
    return false;
  }
  if (std::abs(velocity.x) > std::abs(velocity.y)) {
    velocity.y = std::min(velocity.y, -tuning.knock_lift);
  }
  world.events.add(bumper ? Event::bumper : Event::spring);
  launch(world.motor, tuning, velocity, tuning.knock_lock_frames);
  return true;
}

// Says whether anything threw the body.
bool throw_body(World& world, const Tuning& tuning, const Touches& touches) {
  if (touches.spring && spring_fires(world.motor, tuning)) {
    world.events.add(Event::spring);
    launch(world.motor, tuning, {world.motor.velocity.x, -tuning.spring_speed}, 0);
  } else if (!touches.knock || !knock_back(world, tuning, *touches.knock)) {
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

}  // namespace

World start_world(const Room& room, const Tuning& tuning) {
  World world;
  world.respawn_point = room.spawn;
  respawn(world, room, tuning);
  return world;
}

World step(const World& before, const Room& room, const Tuning& tuning, const Input& input) {
  World world = before;  // the one value returned, so that it is built in place
  if (input.respawn) {
    world = respawn_on_request(before, room, tuning);
    return world;
  }
  if (world.body.size != body_size(tuning)) {
    fit_body(world, room, tuning);
  }
  const bool began_grounded = world.contacts.grounded();
  world.events = drive(world.motor, tuning, input, world.contacts);

  const Box box = world.body.box();
  Surfaces surfaces{room, ++world.clock};
  surfaces.focus_on(grown(hull(box, moved(box, world.motor.velocity)), tuning.wall_jump_reach));
  Path path(world.body.feet);
  const bool crushed = surfaces.may_have(bit_of(ShapeKind::track), box) &&
                       !ride_movers(world.body, {room, before.clock}, world.contacts.mover, path);
  if (crushed) {
    world.events = {};
    world.events.add(Event::crush);
  } else {
    move(world, surfaces, tuning, path);
  }

  const Touches touches = surfaces.may_have(kTriggers, path.area_swept(world.body.size))
                              ? touches_along(path, world.body.size, room, world.berries)
                              : Touches{};
  record_progress(world, touches, input);
  if (crushed || touches.hazard || world.body.box().top > room.bounds.bottom) {
    world.events.add(Event::die);
    respawn(world, room, tuning);
  } else if (!throw_body(world, tuning, touches) && world.contacts.grounded() && !began_grounded) {
    world.events.add(Event::land);
  }
  return world;
}

}  // namespace hangtime
