// A level being played: the last two steps, and the presentation that follows them.
#pragma once

#include "game/aids.hpp"
#include "game/animation.hpp"
#include "game/camera.hpp"
#include "game/juice.hpp"
#include "io/level.hpp"
#include "sim/world.hpp"

namespace hangtime {

// What one display frame shows.
struct Shot {
  View view;
  Body body;
  double seconds = 0;  // of play so far
  double blend = 0;    // as given to Play::shot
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
  [[nodiscard]] const World& previous_world() const { return before_.world; }
  [[nodiscard]] const Animation& animation() const { return animation_; }
  [[nodiscard]] const Juice& juice() const { return juice_; }
  [[nodiscard]] const Aids& aids() const { return aids_; }

 private:
  struct Moment {
    World world;
    Camera camera;
  };

  Level level_;
  Tuning tuning_;  // in the level's pixels
  Moment before_;
  Moment now_;
  Animation animation_;
  Juice juice_;
  Aids aids_;
};

}  // namespace hangtime
