#include "analysis/route/problem.hpp"

namespace hangtime::routing {
namespace {

// The footing at the top of the ledge that the body holds, or kInTheAir if none is found.
Footing footing_above_ledge(const Problem& problem, const World& world) {
  const double reach = problem.room.tile_size / 4;
  const Box beside = grown(moved(world.body.box(), {world.motor.facing * reach, 0}), reach);
  Footing footing = kInTheAir;
  double highest = beside.bottom;
  const auto offer = [&](const Box& top, Footing found) {
    if (overlap_x(beside, top) && top.bottom >= beside.top && top.top < highest) {
      highest = top.top;
      footing = found;
    }
  };
  problem.floors.grid().for_each_near(
      beside, [&](const Shape& patch) { offer(patch.box, problem.floors.floor_of(patch)); });
  problem.room.grid.for_each_near(beside, [&](const Shape& shape) {
    if (shape.kind == ShapeKind::track) {
      const Box box = problem.room.mover(shape.id).at(world.clock).box;
      offer({box.left, box.top, box.right, box.top}, kArrived - 1 - shape.id);
    }
  });
  return footing;
}

}  // namespace

Footing Problem::footing_of(const World& world) const {
  if (!world.contacts.grounded()) {
    if (world.motor.climbing || world.motor.cling == Cling::wall) {
      return world.motor.climbing ? kOnLadder : kOnWall;
    }
    return has_footing(world) ? footing_above_ledge(*this, world) : kInTheAir;
  }
  if (world.contacts.mover != kNoId) {
    return kArrived - 1 - world.contacts.mover;
  }
  Footing footing = kOnBareGround;
  floors.for_each_under(
      world.body, [&](const Shape& patch) { footing = std::max(footing, floors.floor_of(patch)); });
  return footing;
}

}  // namespace hangtime::routing
