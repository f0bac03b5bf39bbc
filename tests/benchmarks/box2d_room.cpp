#include "box2d_room.hpp"

#include <array>

namespace hangtime {
namespace {

constexpr double kPixelsPerMetre = 16;
constexpr float kStepSeconds = 1.0F / kStepsPerSecond;

// The counts that Box2D's manual suggests.
constexpr int kVelocityIterations = 8;
constexpr int kPositionIterations = 3;

b2Vec2 metres(double x, double y) {
  return {static_cast<float>(x / kPixelsPerMetre), static_cast<float>(y / kPixelsPerMetre)};
}

b2Vec2 middle_of(const Box& box) {
  const Vec2 centre = centre_of(box);
  return metres(centre.x, centre.y);
}

b2Vec2 offset_of(const Mover& mover, const World& world) {
  const Vec2 offset = mover.offset_at(world.clock);
  return metres(offset.x, offset.y);
}

void aim(b2Body& body, b2Vec2 place) {
  body.SetLinearVelocity((1 / kStepSeconds) * (place - body.GetPosition()));
}

void add_box(b2Body& body, const Box& box, b2Vec2 centre) {
  const b2Vec2 half = metres((box.right - box.left) / 2, (box.bottom - box.top) / 2);
  b2PolygonShape polygon;
  polygon.SetAsBox(half.x, half.y, centre, 0);
  body.CreateFixture(&polygon, 1)->SetFriction(0);
}

// A ramp's lower end is at the bottom of its box in every built-in level.
void add_ramp(b2Body& body, const Shape& ramp) {
  const Box& box = ramp.box;
  const std::array corners{metres(box.left, box.bottom), metres(box.right, box.bottom),
                           metres(ramp.tilt > 0 ? box.left : box.right, box.top)};
  b2PolygonShape polygon;
  polygon.Set(corners.data(), corners.size());
  body.CreateFixture(&polygon, 1)->SetFriction(0);
}

}  // namespace

// One-way edges, ladders and triggers are left out, as Box2D would need callbacks for them. That
// spares it work that Hangtime's step does. For the same reason a moving plank stops nothing.
Box2dRoom::Box2dRoom(const Room& room, const World& start) : world_({0, 0}) {
  b2BodyDef definition;
  b2Body& ground = *world_.CreateBody(&definition);
  for (const Shape& shape : room.grid.shapes()) {
    if (shape.is_ramp()) {
      add_ramp(ground, shape);
    } else if (shape.kind == ShapeKind::solid) {
      add_box(ground, shape.box, middle_of(shape.box));
    }
  }
  definition.type = b2_kinematicBody;
  for (const Mover& mover : room.movers) {
    b2Body& platform = *world_.CreateBody(&definition);
    add_box(platform, mover.shape.box, middle_of(mover.shape.box));
    platform.GetFixtureList()->SetSensor(mover.shape.kind == ShapeKind::one_way);
    platforms_.emplace_back(mover, &platform);
  }
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  body_ = world_.CreateBody(&definition);
  add_box(*body_, start.body.box(), {0, 0});
  restart(start);
}

void Box2dRoom::restart(const World& start) {
  body_->SetTransform(middle_of(start.body.box()), 0);
  for (const auto& [mover, platform] : platforms_) {
    platform->SetTransform(offset_of(mover, start), 0);
  }
}

void Box2dRoom::step_toward(const World& world) {
  aim(*body_, middle_of(world.body.box()));
  for (const auto& [mover, platform] : platforms_) {
    aim(*platform, offset_of(mover, world));
  }
  world_.Step(kStepSeconds, kVelocityIterations, kPositionIterations);
}

double Box2dRoom::distance_from(const World& world) const {
  return (middle_of(world.body.box()) - body_->GetPosition()).Length() * kPixelsPerMetre;
}

}  // namespace hangtime
