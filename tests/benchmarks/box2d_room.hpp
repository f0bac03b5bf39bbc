// The yardstick: a room's surfaces and one body in Box2D.
#pragma once

#include <box2d/box2d.h>

#include <utility>
#include <vector>

#include "sim/world.hpp"

namespace hangtime {

class Box2dRoom {
 public:
  Box2dRoom(const Room& room, const World& start);

  // One step, in which the body is sent to where Hangtime's is after the same step. So both cover
  // the same ground and meet the same surfaces.
  void step_toward(const World& world);

  void restart(const World& start);

  // Pixels between the two bodies.
  [[nodiscard]] double distance_from(const World& world) const;

 private:
  b2World world_;
  std::vector<std::pair<Mover, b2Body*>> platforms_;
  b2Body* body_;
};

}  // namespace hangtime
