#include "game/play.hpp"

#include <cmath>
#include <utility>

#include "sim/parameters.hpp"

namespace hangtime {
namespace {

Vec2 blended(Vec2 from, Vec2 to, double blend) {
  return {std::lerp(from.x, to.x, blend), std::lerp(from.y, to.y, blend)};
}

}  // namespace

Play::Play(Level level, const Tuning& tuning) : level_(std::move(level)) {
  now_.world = start_world(level_.room, scaled_to_tile(tuning, level_.room.tile_size));
  now_.camera = camera_on(now_.world);
  before_ = now_;
}

void Play::step(const Tuning& tuning, const Input& input) {
  before_ = now_;
  now_.world = hangtime::step(before_.world, level_.room,
                              scaled_to_tile(tuning, level_.room.tile_size), input);
  now_.camera = follow(before_.camera, now_.world);
  animation_ = animate(animation_, now_.world, input);
  // A respawn is a cut: blending across it would smear the body over the room.
  if (animation_.since_respawn == 0) {
    now_.camera = camera_on(now_.world);
    before_ = now_;
  }
}

Shot Play::shot(double blend, SDL_Point view_size) const {
  const Body body{blended(before_.world.body.feet, now_.world.body.feet, blend),
                  now_.world.body.size};
  const Vec2 centre = blended(before_.camera.centre, now_.camera.centre, blend);
  return {view_of(centre, body.box(), level_.room.bounds, view_size), body,
          (static_cast<double>(animation_.steps) + blend) / kStepsPerSecond};
}

}  // namespace hangtime
