// What holds for any room, any tuning within the hard limits, and any input.
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <sstream>

#include "io/tuning_file.hpp"
#include "sim/free_place.hpp"
#include "sim/parameters.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"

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

// Shapes on the grid and off it, touching and overlapping.
Room any_room() {
  constexpr std::array kKinds{ShapeKind::solid,  ShapeKind::solid,     ShapeKind::solid,
                              ShapeKind::solid,  ShapeKind::one_way,   ShapeKind::spring,
                              ShapeKind::hazard, ShapeKind::checkpoint};
  std::vector<Shape> shapes{{ShapeKind::solid, {0, 224, 256, 240}}};
  for (int count = below(30); count > 0; --count) {
    const double grid = below(2) == 0 ? 16 : 0.37;
    const auto length = [&](double most) { return std::ceil(between(0.01, most) / grid) * grid; };
    const Vec2 at{length(300), length(224)};
    shapes.push_back(
        {*rc::gen::elementOf(kKinds), {at.x, at.y, at.x + length(48), at.y + length(48)}});
  }
  return make_room({0, 0, 320, 240}, 16, {between(0, 320), between(0, 224)}, shapes);
}

// Looks at every shape, with a tolerance of its own, so that it shares no fault with the grid.
bool is_in_a_solid(const Body& body, const Room& room) {
  const Box box = grown(body.box(), -1e-6);
  return std::ranges::any_of(room.surfaces.shapes(), [&](const Shape& shape) {
    return shape.kind == ShapeKind::solid && box.left < shape.box.right &&
           box.right > shape.box.left && box.top < shape.box.bottom && box.bottom > shape.box.top;
  });
}

bool is_on_a_floor(const Body& body, const Room& room) {
  return std::ranges::any_of(room.surfaces.shapes(), [&](const Shape& shape) {
    return std::abs(shape.box.top - body.feet.y) < 1e-6 && body.box().left < shape.box.right &&
           body.box().right > shape.box.left;
  });
}

void check_sound(const World& world, const Room& room) {
  const Box box = world.body.box();
  RC_ASSERT(std::isfinite(box.left + box.top + world.motor.velocity.x + world.motor.velocity.y));
  RC_ASSERT(!is_in_a_solid(world.body, room));
  RC_ASSERT(!world.contacts.grounded() || is_on_a_floor(world.body, room));
  RC_ASSERT(world.body.size.x > 320 || (box.left > -1e-6 && box.right < 320 + 1e-6));
}

TEST(Always, TheBodyIsFiniteInBoundsAndOutOfSolids) {
  expect_always(300, [] {
    const Room room = any_room();
    Tuning tuning = scaled_to_tile(any_tuning(), 16);
    World world = start_world(room, tuning);
    check_sound(world, room);
    for (int stretch = 0; stretch < 24; ++stretch) {
      if (below(8) == 0) {
        tuning = scaled_to_tile(any_tuning(), 16);  // as when sliders move during play
      }
      const bool jump = below(2) == 0;
      Input input{below(3) == 0 ? between(-1, 1) : below(3) - 1, below(4) == 0, jump, jump,
                  below(30) == 0};
      for (int steps = 1 + below(16); steps > 0; --steps) {
        world = step(world, room, tuning, input);
        input.jump_pressed = input.respawn = false;
        check_sound(world, room);
      }
    }
  });
}

TEST(Always, NoFreePlaceIsNearerThanTheOneFound) {
  expect_always(100, [] {
    const Room room = any_room();
    const Body body{{between(30, 290), between(0, 240)}, {between(4, 60), between(4, 60)}};
    const auto distance = [&](Vec2 to) {
      return std::hypot(to.x - body.feet.x, to.y - body.feet.y);
    };
    const double found = distance(nearest_free_place(body, room));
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
