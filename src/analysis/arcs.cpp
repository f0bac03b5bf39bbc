#include "analysis/arcs.hpp"

#include <algorithm>

#include "analysis/trials.hpp"

namespace hangtime {
namespace {

World ready_to_jump(const World& footing, const Physics& physics, bool running) {
  World world = footing;
  world.motor = {};
  world.motor.facing = footing.motor.facing;
  world.motor.climbing = footing.motor.climbing;
  world.motor.cling = has_footing(footing) ? footing.motor.cling : Cling::none;
  world.motor.step_on_left = footing.motor.step_on_left;
  world.motor.velocity.x = running ? footing.motor.facing * physics.max_speed : 0;
  return world;
}

// `input_for` takes the world and the step's number, counted from 1.
template <class InputFor>
Arc follow_arc(World world, const Room& room, const Physics& physics, InputFor input_for,
               Style style = {}) {
  Arc arc{{{world.body.feet}}};
  for (int frame = 1; frame <= kMostArcSteps && arc.end == Track::End::open; ++frame) {
    world = step_in_style(world, room, physics, input_for(world, frame), style);
    arc.extend(world.body.feet, end_of(world));
  }
  return arc;
}

bool is_switched_on(AirMove move, const Physics& physics) {
  if (move == AirMove::air_jump) {
    return physics.air_jumps > 0;
  }
  return (move == AirMove::dash ? physics.dash_speed : physics.wall_jump_speed) != 0;
}

// Beside a wall, a press of jump gives a wall jump and not an air jump.
bool is_time_for(AirMove move, const World& world, const Physics& physics) {
  const bool is_at_wall = wall_jump_side(world.motor, physics, world.contacts) != 0;
  return world.motor.velocity.y >= 0 &&
         (move == AirMove::dash || is_at_wall == (move == AirMove::wall_jump));
}

Arc arc_after(AirMove move, const World& start, const Room& room, const Physics& physics) {
  const int dir = move == AirMove::wall_jump ? -wall_jump_side(start.motor, physics, start.contacts)
                                             : start.motor.facing;
  return follow_arc(start, room, physics, [&](const World& world, int frame) {
    const bool jumps_again = move == AirMove::air_jump && is_time_for(move, world, physics) &&
                             air_jumps_left(world.motor, physics) > 0;
    const Button button = move == AirMove::dash ? Button::dash : Button::jump;
    return Input{1.0 * dir, {Button::jump}, Buttons{}.with(button, frame == 1 || jumps_again)};
  });
}

Arc held_arc(const World& start, const Room& room, const Physics& physics, Style style) {
  const auto input_for = [&](const World& /*world*/, int frame) {
    return jump_input(start.motor.facing, frame, kMostArcSteps);
  };
  return follow_arc(start, room, physics, input_for, style);
}

std::optional<Arc> sprint_arc(World start, const Room& room, const Physics& physics) {
  if (physics.sprint_speed == 0) {
    return std::nullopt;
  }
  start.motor.velocity.x = start.motor.facing * physics.sprint_speed;
  return held_arc(start, room, physics, {.sprints = true});
}

std::optional<Arc> glide_arc(const World& start, const Room& room, const Physics& physics) {
  if (physics.glide_fall_speed == 0) {
    return std::nullopt;
  }
  Arc arc = held_arc(start, room, physics, {.glides = true});
  const Arc plain = held_arc(start, room, physics, {});
  const auto parting = std::ranges::mismatch(arc.points, plain.points).in1;
  if (parting == arc.points.end()) {
    return std::nullopt;
  }
  arc.points.erase(arc.points.begin(), parting - 1);
  arc.apex = 0;
  return arc;
}

}  // namespace

Track::End end_of(const World& world) {
  if (world.events.has(Event::die)) {
    return Track::End::died;
  }
  if (world.events.has(Event::spring) || world.events.has(Event::bumper) ||
      world.events.has(Event::stomp)) {
    return Track::End::thrown;
  }
  return world.contacts.grounded() || world.events.has(Event::ledge_grab) ? Track::End::landed
                                                                          : Track::End::open;
}

void Arc::extend(Vec2 feet, End ending) {
  end = ending;
  if (end != End::died) {
    apex = past(points[apex].y, feet.y) ? points.size() : apex;
    points.push_back(feet);
  }
}

Arc arc_from(const World& footing, const Room& room, const Physics& physics, ArcKind kind) {
  return follow_arc(ready_to_jump(footing, physics, kind.running), room, physics,
                    [&](const World& /*world*/, int frame) {
                      return jump_input(footing.motor.facing, frame, kind.held ? kMostArcSteps : 1);
                    });
}

std::optional<Arc> arc_of_move(const World& footing, const Room& room, const Physics& physics,
                               AirMove move) {
  World world = ready_to_jump(footing, physics, true);
  if (move == AirMove::glide || move == AirMove::sprint) {
    return move == AirMove::glide ? glide_arc(world, room, physics)
                                  : sprint_arc(world, room, physics);
  }
  for (int frame = 1; frame <= kMostArcSteps && is_switched_on(move, physics); ++frame) {
    world = step_in_style(world, room, physics,
                          jump_input(footing.motor.facing, frame, kMostArcSteps), {});
    if (end_of(world) != Track::End::open) {
      break;
    }
    if (is_time_for(move, world, physics)) {
      return arc_after(move, world, room, physics);
    }
  }
  return std::nullopt;
}

}  // namespace hangtime
