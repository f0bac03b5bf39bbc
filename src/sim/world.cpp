#include "sim/world.hpp"

#include "sim/collision.hpp"
#include "sim/free_place.hpp"
#include "sim/triggers.hpp"

namespace hangtime {
namespace {

Vec2 body_size(const Tuning& tuning) {
  return {tuning.body_width, tuning.body_height};
}

void fit_body(World& world, const Room& room, const Tuning& tuning) {
  world.body.size = body_size(tuning);
  world.body.feet = nearest_free_place(world.body, room);
  const bool rising = world.motor.velocity.y < 0;
  world.contacts = rising ? Contacts{} : move_body(world.body, room, {});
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

// A spring never slows a rise, and doesn't fire again at a body that it has just thrown.
bool spring_fires(const Motor& motor, const Tuning& tuning) {
  const double vy = motor.velocity.y;
  return vy > -tuning.spring_speed && (vy >= 0 || motor.jump != Jump::none);
}

void record_progress(World& world, const Touches& touches) {
  if (touches.checkpoint && *touches.checkpoint != world.respawn_point) {
    world.respawn_point = *touches.checkpoint;
    world.events.add(Event::checkpoint);
  }
  if (!world.finished) {
    ++world.run_steps;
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
  if (input.respawn) {
    return respawn_on_request(before, room, tuning);
  }
  World world = before;
  if (world.body.size != body_size(tuning)) {
    fit_body(world, room, tuning);
  }
  const Body start = world.body;
  const bool began_grounded = world.contacts.grounded();

  world.events = drive(world.motor, tuning, input, world.contacts);
  world.contacts = move_body(world.body, room, world.motor.velocity, world.events.has(Event::drop));
  stop_at(world.motor, world.contacts);

  const Touches touches = touches_along(start, world.body.feet, room);
  record_progress(world, touches);
  if (touches.hazard || world.body.box().top > room.bounds.bottom) {
    world.events.add(Event::die);
    respawn(world, room, tuning);
  } else if (touches.spring && spring_fires(world.motor, tuning)) {
    world.events.add(Event::spring);
    launch(world.motor, tuning.spring_speed);
    world.contacts.floor = Floor::none;
  } else if (world.contacts.grounded() && !began_grounded) {
    world.events.add(Event::land);
  }
  return world;
}

}  // namespace hangtime
