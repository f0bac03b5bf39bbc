// A level being played: the last two steps, and the presentation that follows them.
#pragma once

#include "game/animation.hpp"
#include "game/camera.hpp"
#include "io/level.hpp"
#include "sim/world.hpp"

namespace hangtime {

// What one display frame shows.
struct Shot {
  View view;
  Body body;
  double seconds = 0;  // of play so far
};

class Play {
 public:
  // Tunings are given as the user has them, and scaled here to the level's tiles.
  Play(Level level, const Tuning& tuning);

  void step(const Tuning& tuning, const Input& input);

  // `blend` runs from the step before last (0) to the last (1).
  [[nodiscard]] Shot shot(double blend, SDL_Point view_size) const;

  [[nodiscard]] const Level& level() const { return level_; }
  [[nodiscard]] const World& world() const { return now_.world; }
  [[nodiscard]] const Animation& animation() const { return animation_; }

 private:
  struct Moment {
    World world;
    Camera camera;
  };

  Level level_;
  Moment before_;
  Moment now_;
  Animation animation_;
};

}  // namespace hangtime
