#include "analysis/arcs.hpp"

#include "analysis/trials.hpp"

namespace hangtime {
namespace {

Track::End end_in(const World& world) {
  if (world.events.has(Event::die)) {
    return Track::End::died;
  }
  if (world.events.has(Event::spring) || world.events.has(Event::bumper)) {
    return Track::End::thrown;
  }
  return world.contacts.grounded() ? Track::End::landed : Track::End::open;
}

}  // namespace

Arc arc_from(const World& footing, const Room& room, const Physics& physics, ArcKind kind) {
  const int facing = footing.motor.facing;
  World world = footing;
  world.motor = {};
  world.motor.facing = facing;
  world.motor.climbing = footing.motor.climbing;
  world.motor.velocity.x = kind.running ? facing * physics.max_speed : 0;
  Arc arc{{{world.body.feet}}};
  for (int frame = 1; frame <= kMostArcSteps && arc.end == Track::End::open; ++frame) {
    world = step(world, room, physics, jump_input(facing, frame, kind.held ? kMostArcSteps : 1));
    arc.end = end_in(world);
    if (arc.end != Track::End::died) {
      arc.apex = past(arc.points[arc.apex].y, world.body.feet.y) ? arc.points.size() : arc.apex;
      arc.points.push_back(world.body.feet);
    }
  }
  return arc;
}

}  // namespace hangtime
