#include "game/play.hpp"

#include <utility>

#include "sim/parameters.hpp"

namespace hangtime {

Play::Play(Level level, const Tuning& tuning)
    : level_(std::move(level)), tuning_(scaled_to_tile(tuning, level_.room.tile_size)) {
  now_.world = start_world(level_.room, tuning_);
  now_.camera = camera_on(now_.world, tuning_);
  before_ = now_;
}

void Play::step(const Tuning& tuning, const Input& input) {
  const Room& room = level_.room;
  tuning_ = scaled_to_tile(tuning, room.tile_size);
  before_ = now_;
  now_.world = hangtime::step(before_.world, room, tuning_, input);
  now_.camera = follow(before_.camera, now_.world, tuning_);
  animation_ = animate(animation_, now_.world, room, input);
  juice_.step(before_.world, now_.world, animation_, tuning_);
  aids_.step(before_.world, now_.world, room, tuning_, input);
  // A respawn is a cut: blending across it would smear the body over the room.
  if (animation_.since_respawn == 0) {
    now_.camera = camera_on(now_.world, tuning_);
    before_ = now_;
  }
}

Shot Play::shot(double blend, SDL_Point view_size) const {
  const Body body{blended(before_.world.body.feet, now_.world.body.feet, blend),
                  now_.world.body.size};
  const Vec2 centre = blended(before_.camera.centre, now_.camera.centre, blend);
  const View view = view_of(centre, body.box(), level_.room.bounds, view_size, tuning_.camera_zoom);
  return {view.shifted(juice_.shake()), body,
          (static_cast<double>(animation_.steps) + blend) / kStepsPerSecond, blend};
}

}  // namespace hangtime
