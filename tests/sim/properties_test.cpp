// What holds for any room, any tuning within the hard limits, and any input.
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "formats/tuning_file.hpp"
#include "sim/free_place.hpp"
#include "sim/parameters.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {
namespace {

template <class Property>
void expect_always(int cases, Property property) {
  rc::detail::TestParams params;
  params.seed = 60;
  params.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(property, rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << report.str();
}

int below(int count) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, count));
}

double between(double from, double to) {
  return from + (to - from) * below(1'000'004) / 1'000'003;
}

// Mostly values that people use, with the limits and anything between mixed in.
double any_value(const Parameter& parameter) {
  const int kind = below(24);
  if (kind < 8) {
    return value_of(Tuning{}, parameter);
  }
  if (kind < 21) {
    return between(parameter.slider.min, parameter.slider.max);
  }
  if (kind == 21) {
    return between(parameter.limits.min, parameter.limits.max);
  }
  return kind == 22 ? parameter.limits.min : parameter.limits.max;
}

Tuning any_tuning() {
  Tuning tuning;
  for (const Parameter& parameter : parameters()) {
    set_value(tuning, parameter, any_value(parameter));
  }
  return tuning;
}

Box any_box() {
  const double grid = below(2) == 0 ? 16 : 0.37;
  const auto length = [&](double most) { return std::ceil(between(0.01, most) / grid) * grid; };
  const Vec2 at{length(300), length(224)};
  return {at.x, at.y, at.x + length(48), at.y + length(48)};
}

struct Layout {
  Vec2 spawn;
  std::vector<Shape> shapes;
  std::vector<Mover> movers;
  std::vector<Mover> creatures;
};

Mover any_mover(const Shape& shape) {
  const auto reach = [] { return below(3) == 0 ? 0 : between(-150, 150); };
  Mover mover{shape, {reach(), reach()}, 1 + below(90), below(100), below(2) == 0};
  if (below(3) == 0) {
    mover.loops = below(2) == 0;
    mover.follow(std::array{mover.travel, Vec2{reach(), reach()}});
  }
  return mover;
}

// Shapes on the grid and off it, touching and overlapping. Only `plain` rooms lack slopes, movers
// and creatures.
Layout any_layout(bool plain = false) {
  constexpr std::array kKinds{
      ShapeKind::solid,  ShapeKind::solid,       ShapeKind::solid,        ShapeKind::solid,
      ShapeKind::solid,  ShapeKind::solid,       ShapeKind::one_way,      ShapeKind::one_way,
      ShapeKind::spring, ShapeKind::spring_left, ShapeKind::spring_right, ShapeKind::bumper,
      ShapeKind::ladder, ShapeKind::berry,       ShapeKind::hazard,       ShapeKind::checkpoint};
  std::vector<Shape> shapes{{ShapeKind::solid, {0, 224, 256, 240}}};
  std::vector<Mover> movers;
  std::vector<Mover> creatures;
  for (int count = below(40); count > 0; --count) {
    Shape shape{*rc::gen::elementOf(kKinds), any_box()};
    shape.icy = below(4) == 0;
    const bool is_creature = !plain && shape.kind == ShapeKind::hazard && below(2) == 0;
    const int form = plain || shape.kind > ShapeKind::one_way ? 0 : below(5);
    if (form == 4 || is_creature) {
      (is_creature ? creatures : movers).push_back(any_mover(shape));
      continue;
    }
    const double height = shape.box.bottom - shape.box.top;
    shape.tilt = form < 2 ? 0 : height * (form == 2 ? 2 * below(2) - 1 : between(-1, 1));
    if (!plain && shape.kind == ShapeKind::solid && below(4) == 0) {
      shape.under_tilt = (height - std::abs(shape.tilt)) * between(-1, 1);
    }
    shapes.push_back(shape);
  }
  return {{between(0, 320), between(0, 224)}, shapes, movers, creatures};
}

Room room_from(const Layout& layout, const Box& bounds = {0, 0, 320, 240}) {
  return make_room(bounds, 16, layout.spawn, layout.shapes, layout.movers, layout.creatures);
}

Room any_room(bool plain = false) {
  return room_from(any_layout(plain));
}

// The mirror is the line x = 0, so that mirroring rounds nothing.
Shape mirrored(Shape shape) {
  shape.box = {-shape.box.right, shape.box.top, -shape.box.left, shape.box.bottom};
  shape.tilt = -shape.tilt;
  shape.under_tilt = -shape.under_tilt;
  if (shape.kind == ShapeKind::spring_left || shape.kind == ShapeKind::spring_right) {
    shape.kind =
        shape.kind == ShapeKind::spring_left ? ShapeKind::spring_right : ShapeKind::spring_left;
  }
  return shape;
}

Layout mirrored(Layout layout) {
  layout.spawn.x = -layout.spawn.x;
  for (Shape& shape : layout.shapes) {
    shape = mirrored(shape);
  }
  for (std::vector<Mover>* movers : {&layout.movers, &layout.creatures}) {
    for (Mover& mover : *movers) {
      mover.shape = mirrored(mover.shape);
      mover.travel.x = -mover.travel.x;
      for (Waypoint& waypoint : mover.waypoints) {
        waypoint.offset.x = -waypoint.offset.x;
      }
    }
  }
  return layout;
}

// These look at every shape, by arithmetic of their own, so that they share no fault with the sim.
std::vector<Shape> surfaces_at(const Room& room, std::int64_t clock) {
  std::vector<Shape> shapes;
  std::ranges::copy_if(room.grid.shapes(), std::back_inserter(shapes), &Shape::is_surface);
  for (const Mover& mover : room.movers) {
    shapes.push_back(mover.at(clock));
  }
  return shapes;
}

double ground_under(const Box& box, const Shape& shape) {
  const auto top_at = [&](double x) {
    const double share =
        std::clamp((x - shape.box.left) / (shape.box.right - shape.box.left), 0., 1.);
    return shape.box.top - std::min(shape.tilt, 0.0) + shape.tilt * share;
  };
  return std::min(top_at(box.left), top_at(box.right));
}

double ceiling_over(const Box& box, const Shape& shape) {
  const auto bottom_at = [&](double x) {
    const double share =
        std::clamp((x - shape.box.left) / (shape.box.right - shape.box.left), 0., 1.);
    return shape.box.bottom - std::max(shape.under_tilt, 0.0) + shape.under_tilt * share;
  };
  return std::max(bottom_at(box.left), bottom_at(box.right)) - (shape.under_tilt != 0 ? 1e-5 : 0);
}

bool is_in_a_solid(const Body& body, const Room& room, std::int64_t clock = 0) {
  const Box box = grown(body.box(), -1e-6);
  return std::ranges::any_of(surfaces_at(room, clock), [&](const Shape& shape) {
    return shape.kind == ShapeKind::solid && box.left < shape.box.right &&
           box.right > shape.box.left && box.top < ceiling_over(box, shape) &&
           box.bottom > ground_under(box, shape) + 1e-5;
  });
}

bool is_on_a_floor(const Body& body, const Room& room, std::int64_t clock) {
  const Box box = body.box();
  return std::ranges::any_of(surfaces_at(room, clock), [&](const Shape& shape) {
    return std::abs(ground_under(box, shape) - box.bottom) < 2e-5 && box.left < shape.box.right &&
           box.right > shape.box.left;
  });
}

Input any_input() {
  const bool jump = below(2) == 0;
  const bool up = below(4) == 0;
  Input input{below(3) == 0 ? between(-1, 1) : below(3) - 1};
  input.held = Buttons{}.with(Button::jump, jump).with(Button::up, up);
  input.pressed = input.held;
  input.held.set(Button::down, below(4) == 0);
  input.held.set(Button::sprint, below(3) == 0);
  input.held.set(Button::grab, below(3) == 0);
  input.pressed.set(Button::respawn, below(30) == 0);
  input.pressed.set(Button::dash, below(4) == 0);
  return input;
}

Input still_held(const Input& input) {
  return {input.dir, input.held};
}

void check_sound(const World& world, const Room& room) {
  const Box box = world.body.box();
  RC_ASSERT(std::isfinite(box.left + box.top + world.motor.velocity.x + world.motor.velocity.y));
  RC_ASSERT(!is_in_a_solid(world.body, room, world.clock));
  RC_ASSERT(!world.contacts.grounded() || is_on_a_floor(world.body, room, world.clock));
  RC_ASSERT(world.body.size.x > 320 || (box.left > -1e-6 && box.right < 320 + 1e-6));
}

TEST(Always, TheBodyIsFiniteInBoundsAndOutOfSolids) {
  expect_always(300, [] {
    const Room room = any_room();
    Tuning tuning = scaled_to_tile(any_tuning(), 16);
    World world = start_world(room, Physics{tuning});
    check_sound(world, room);
    for (int stretch = 0; stretch < 24; ++stretch) {
      if (below(8) == 0) {
        tuning = scaled_to_tile(any_tuning(), 16);  // as when sliders move during play
      }
      Input input = any_input();
      for (int steps = 1 + below(16); steps > 0; --steps) {
        world = step(world, room, Physics{tuning}, input);
        input = still_held(input);
        check_sound(world, room);
      }
    }
  });
}

// No move is free in front of a ladder, though one that can't be climbed does nothing else.
TEST(Always, AFreeMoveEndsAsTheSweepsAndProbesWould) {
  expect_always(100, [] {
    Layout layout = any_layout(true);
    const Room room = room_from(layout);
    layout.shapes.push_back({ShapeKind::ladder, {0, -1e6, 320, 240}});
    const Room swept_room = room_from(layout);
    Physics physics = physics_for(below(2) == 0 ? Tuning{} : any_tuning(), 16);
    physics.climb_speed = 0;
    World world = start_world(room, physics);
    for (int stretch = 0; stretch < 24; ++stretch) {
      Input input = any_input();
      for (int steps = 1 + below(16); steps > 0 && world.body.feet.y > -1e5; --steps) {
        const World swept = step(world, swept_room, physics, input);
        step_in_place(world, room, physics, input);
        RC_ASSERT((world == swept));
        input = still_held(input);
      }
    }
  });
}

void check_mirrored(const World& world, const World& twin) {
  constexpr double kSame = 1e-6;  // a walk over ramps visits shapes in another order, and so rounds
  RC_ASSERT(std::abs(world.body.feet.x + twin.body.feet.x) < kSame);
  RC_ASSERT(std::abs(world.body.feet.y - twin.body.feet.y) < kSame);
  RC_ASSERT(std::abs(world.motor.velocity.x + twin.motor.velocity.x) < kSame);
  RC_ASSERT(std::abs(world.motor.velocity.y - twin.motor.velocity.y) < kSame);
  RC_ASSERT((world.events == twin.events));
}

TEST(Always, AMirroredRoomWithMirroredInputGivesTheMirroredTrace) {
  expect_always(200, [] {
    const Layout layout = any_layout();
    const Room room = room_from(layout);
    const Room twin_room = room_from(mirrored(layout), {-320, 0, 0, 240});
    Tuning tuning = scaled_to_tile(any_tuning(), 16);
    // A body that fills a gap between tiles exactly meets the most ties.
    tuning.body_width = below(2) == 0 ? 16 : std::min(tuning.body_width, 64.0);
    const Physics physics{tuning};
    World world = start_world(room, physics);
    // Every body spawns facing right, so the twin is put in place by hand, and a respawn ends the
    // run.
    World twin = start_world(twin_room, physics);
    twin.body = {{-world.body.feet.x, world.body.feet.y}, {}};
    twin.motor.facing = -1;
    world.body.size = {};  // makes the next step find the contacts anew
    for (int stretch = 0; stretch < 24; ++stretch) {
      Input input = any_input();
      input.pressed.set(Button::respawn, false);
      for (int steps = 1 + below(16); steps > 0; --steps) {
        world = step(world, room, physics, input);
        twin = step(twin, twin_room, physics, {-input.dir, input.held, input.pressed});
        if (world.events.has(Event::die) && twin.events.has(Event::die)) {
          return;
        }
        check_mirrored(world, twin);
        input = still_held(input);
      }
    }
  });
}

TEST(Always, JuiceAndCameraLeaveThePhysicsAlone) {
  expect_always(40, [] {
    const Room room = any_room();
    const Tuning plain = any_tuning();
    Tuning dressed = plain;
    for (const Parameter& parameter : parameters()) {
      if (!is_physics(parameter)) {
        set_value(dressed, parameter, any_value(parameter));
      }
    }
    Play play({room, {0, 0}, {}}, dressed);
    World world = start_world(room, physics_for(plain, 16));
    for (int steps = 0; steps < 100; ++steps) {
      const Input input = any_input();
      play.step(dressed, input);
      world = step(world, room, physics_for(plain, 16), input);
      RC_ASSERT((play.world() == world));
    }
  });
}

TEST(Always, ARunOverRampsOfAnySlopeStaysOnTheGround) {
  expect_always(100, [] {
    std::vector<Shape> shapes{{ShapeKind::solid, {0, 0, 64, 900}}};
    Vec2 end{64, 0};
    while (end.x < 400) {
      const double run = between(0.5, 40);
      const double tilt = below(4) == 0 ? 0 : run * between(-2, 2);
      shapes.push_back(
          {ShapeKind::solid, {end.x, std::min(end.y, end.y + tilt), end.x + run, 900}, tilt});
      end = end + Vec2{run, tilt};
    }
    const Room room = make_room({0, 0, 400, 900}, 16, {32, 0}, shapes);
    const Movement tuning{
        .max_speed = between(0.5, 30), .instant_run = true, .body_width = between(1, 40)};
    for (const World& world :
         play_script(room, parse_script("200 right\n9\n200 left", ""), tuning)) {
      RC_ASSERT(world.contacts.grounded() && world.events == Events{});
      const Box box = world.body.box();
      RC_ASSERT(!world.contacts.wall || box.left < 1e-6 || box.right > 400 - 1e-6);
    }
  });
}

TEST(Always, NoFreePlaceIsNearerThanTheOneFound) {
  expect_always(100, [] {
    const Room room = any_room(true);
    const Body body{{between(30, 290), between(0, 240)}, {between(4, 60), between(4, 60)}};
    const auto distance = [&](Vec2 to) {
      return std::hypot(to.x - body.feet.x, to.y - body.feet.y);
    };
    const double found = distance(nearest_free_place(body, {room, 0}));
    for (int x = 30; x <= 290; x += 4) {
      for (int y = 0; y <= 240; y += 4) {
        const Body other{{1.0 * x, 1.0 * y}, body.size};
        RC_ASSERT(distance(other.feet) > found - 1e-5 || is_in_a_solid(other, room));
      }
    }
  });
}

TEST(Always, AnExportReadsBackBitForBit) {
  expect_always(200, [] {
    TuningFile file;
    file.values = any_tuning();
    Warnings warnings;
    RC_ASSERT((parse_tuning(tuning_json(file), "export", warnings) == file));
    RC_ASSERT(warnings.empty());
  });
}

}  // namespace
}  // namespace hangtime
