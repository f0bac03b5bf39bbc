// Juice: squash, lean, dust, trail, shake, rumble and sound. These effects follow the simulation
// and never affect it.
#pragma once

#include <random>
#include <vector>

#include "base/pixels.hpp"
#include "sim/world.hpp"
#include "workbench/look/animation.hpp"
#include "workbench/look/cues.hpp"

namespace hangtime {

struct Particle {
  Vec2 at;
  Vec2 velocity;    // px/frame
  double size = 0;  // px, when new
  Colour colour{};
  int life = 1;  // steps
  int age = 0;
};

struct AfterImage {
  Vec2 feet;
  Pose pose = Pose::idle;
  int clip_steps = 0;
  bool faces_left = false;
  double strength = 1;  // fades to 0
};

class Juice {
 public:
  // Call this after each step of the world.
  void step(const World& before, const World& world, const Animation& animation,
            const Physics& physics, const Presentation& presentation);

  // The extra height as a fraction of normal height. A negative value is a squash.
  [[nodiscard]] double stretch() const { return stretch_; }
  [[nodiscard]] double lean() const { return lean_; }  // px to the right for each px up
  [[nodiscard]] Vec2 shake() const { return shake_; }  // px
  [[nodiscard]] const std::vector<Particle>& particles() const { return particles_; }
  [[nodiscard]] const std::vector<AfterImage>& trail() const { return trail_; }
  [[nodiscard]] const Cues& cues() const { return cues_; }  // from the last step

 private:
  struct Reaction;

  void decay(const World& world, const Physics& physics, const Presentation& presentation);
  void react(const Reaction& reaction, double force, const World& world, const Physics& physics,
             const Presentation& presentation);
  void add_footsteps_and_dust(const World& world, const Animation& animation,
                              const Physics& physics, const Presentation& presentation);
  void add_move_dust(const World& world, const Physics& physics, double amount);
  void warn_of_stamina(const World& before, const World& world, const Physics& physics,
                       const Presentation& presentation);
  void puff(Particle particle, Vec2 spread, double count);
  double between(double from, double to);

  double stretch_ = 0;
  double lean_ = 0;
  double shake_amplitude_ = 0;  // the shake's amplitude, in px
  Vec2 shake_;
  std::vector<Particle> particles_;
  std::vector<AfterImage> trail_;
  Cues cues_;
  Pose last_pose_ = Pose::idle;
  std::minstd_rand random_;
};

}  // namespace hangtime
