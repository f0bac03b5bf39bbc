#include "box2d_room.hpp"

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

b2Vec2 centre_of(const Box& box) {
  return metres((box.left + box.right) / 2, (box.top + box.bottom) / 2);
}

void add_box(b2Body& body, const Box& box, b2Vec2 centre) {
  const b2Vec2 half = metres((box.right - box.left) / 2, (box.bottom - box.top) / 2);
  b2PolygonShape polygon;
  polygon.SetAsBox(half.x, half.y, centre, 0);
  body.CreateFixture(&polygon, 1)->SetFriction(0);
}

}  // namespace

// One-way edges and triggers are left out, as Box2D would need callbacks for them. That spares it
// work that Hangtime's step does.
Box2dRoom::Box2dRoom(const Room& room, const World& start) : world_({0, 0}) {
  b2BodyDef definition;
  b2Body& ground = *world_.CreateBody(&definition);
  for (const Shape& shape : room.surfaces.shapes()) {
    if (shape.kind == ShapeKind::solid) {
      add_box(ground, shape.box, centre_of(shape.box));
    }
  }
  definition.type = b2_dynamicBody;
  definition.fixedRotation = true;
  body_ = world_.CreateBody(&definition);
  add_box(*body_, start.body.box(), {0, 0});
  restart(start);
}

void Box2dRoom::restart(const World& start) {
  body_->SetTransform(centre_of(start.body.box()), 0);
}

void Box2dRoom::step_toward(const World& world) {
  body_->SetLinearVelocity((1 / kStepSeconds) *
                           (centre_of(world.body.box()) - body_->GetPosition()));
  world_.Step(kStepSeconds, kVelocityIterations, kPositionIterations);
}

double Box2dRoom::distance_from(const World& world) const {
  return (centre_of(world.body.box()) - body_->GetPosition()).Length() * kPixelsPerMetre;
}

}  // namespace hangtime
