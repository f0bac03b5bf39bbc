#include "workbench/look/juice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "workbench/look/art_scale.hpp"
#include "workbench/look/move_looks.hpp"
#include "workbench/look/palette.hpp"

namespace hangtime {

// The effects of one event when every juice parameter is 1. Lengths are pixels of the built-in art.
struct Juice::Reaction {
  Event event = Event::jump;
  Sound sound = Sound::jump;
  double stretch = 0;
  double shake = 0;
  double rumble = 0;
  double puffs = 0;
  Colour colour{};
  // If true, particles burst from the body's centre. If false, they spread from the feet as dust.
  bool bursts = false;
};

namespace {

// Each effect is multiplied by its factor on every step.
constexpr double kStretchKept = 0.84;
constexpr double kLeanKept = 0.75;
constexpr double kShakeKept = 0.82;
constexpr double kDustSpeedKept = 0.9;

constexpr double kMostStretch = 0.7;
constexpr double kLeanAtTopSpeed = 0.14;
constexpr double kTrailSteps = 12;
// A landing shakes and rumbles only if its force, from 0 to 1, is at least this.
constexpr double kHeavyLanding = 0.85;

// Returns a force from 0.2 to 1. It reaches 1 at a fall speed of 1.2 times the jump speed.
double landing_force(const World& before, const Physics& physics) {
  return std::clamp(before.motor.velocity.y / (physics.jump_speed * 1.2 + kTouch), 0.2, 1.0);
}

bool leaves_a_trail(const World& world, const Physics& physics) {
  const Motor& motor = world.motor;
  return look_of(world).has_after_images || std::abs(motor.velocity.x) > 1.25 * physics.max_speed ||
         -motor.velocity.y > 1.05 * (physics.jump_speed + physics.run_jump_speed) ||
         motor.velocity.y > physics.max_fall;
}

}  // namespace

void Juice::step(const World& before, const World& world, const Animation& animation,
                 const Physics& physics, const Presentation& presentation) {
  // clang-format off
  static constexpr auto kReactions = std::to_array<Reaction>({
    // event            sound              stretch shake rumble puffs colour  bursts
    {Event::jump,       Sound::jump,        0.3,   0,    0,     5,    kCream, false},
    {Event::air_jump,   Sound::air_jump,    0.3,   0,    0.15,  9,    kTeal,  false},
    {Event::wall_jump,  Sound::wall_jump,   0.25,  0,    0.15,  5,    kCream, true},
    {Event::dash,       Sound::dash,        0,     1.5,  0.4,   8,    kTeal,  true},
    {Event::land,       Sound::land,       -0.4,   1.5,  0.35,  10,   kCream, false},
    {Event::spring,     Sound::spring,      0.45,  1,    0.5,   6,    kGold,  false},
    {Event::bumper,     Sound::bumper,     -0.3,   2.5,  0.7,   10,   kGold,  true},
    {Event::berry,      Sound::berry,       0,     0,    0.1,   12,   kGold,  true},
    {Event::checkpoint, Sound::checkpoint,  0,     0,    0.15,  14,   kTeal,  true},
    {Event::goal,       Sound::goal,        0,     1,    0.5,   40,   kGold,  true},
    {Event::die,        Sound::die,        -0.4,   4,    1,     0,    kRed,   true},
  });
  // clang-format on
  if (!presentation.juice) {
    *this = {};
    return;
  }
  cues_ = {};
  decay(world, physics, presentation);
  const bool other_jump = world.events.has(Event::air_jump) || world.events.has(Event::wall_jump);
  for (const Reaction& reaction : kReactions) {
    if (world.events.has(reaction.event) && !(reaction.event == Event::jump && other_jump)) {
      const double force = reaction.event == Event::land ? landing_force(before, physics) : 1;
      react(reaction, force, world.body, physics, presentation);
    }
  }
  add_footsteps_and_dust(world, animation, physics, presentation);
  if (presentation.trail > 0 && animation.steps % 2 == 0 && leaves_a_trail(world, physics)) {
    trail_.push_back({before.body.feet, animation.pose, animation.faces_left});
  }
  shake_ = Vec2{between(-1, 1), between(-1, 1)} * shake_amplitude_;
}

void Juice::decay(const World& world, const Physics& physics, const Presentation& presentation) {
  stretch_ *= kStretchKept;
  shake_amplitude_ =
      shake_amplitude_ > 0.1 * art_pixel(physics.tile_size) ? shake_amplitude_ * kShakeKept : 0;
  const double pace = std::clamp(world.motor.velocity.x / (physics.max_speed + kTouch), -1.5, 1.5);
  lean_ = std::lerp(pace * kLeanAtTopSpeed * presentation.lean, lean_, kLeanKept);
  for (Particle& particle : particles_) {
    particle.at = particle.at + particle.velocity;
    particle.velocity = particle.velocity * kDustSpeedKept;
    ++particle.age;
  }
  std::erase_if(particles_, [](const Particle& particle) { return particle.age >= particle.life; });
  for (AfterImage& image : trail_) {
    image.strength -= 1 / std::max(kTrailSteps * presentation.trail, 1.0);
  }
  std::erase_if(trail_, [](const AfterImage& image) { return image.strength <= 0; });
}

void Juice::react(const Reaction& reaction, double force, const Body& body, const Physics& physics,
                  const Presentation& presentation) {
  const double unit = art_pixel(physics.tile_size);
  if (reaction.stretch != 0) {
    stretch_ =
        std::clamp(reaction.stretch * force * presentation.squash, -kMostStretch, kMostStretch);
  }
  if (force >= kHeavyLanding) {
    shake_amplitude_ = std::max(shake_amplitude_, reaction.shake * presentation.shake * unit);
    cues_.rumble = std::clamp(reaction.rumble * presentation.rumble, cues_.rumble, 1.0);
  }
  cues_.sounds.push_back({reaction.sound, force * presentation.sound});
  const double count = reaction.puffs * force * presentation.dust;
  if (reaction.bursts) {
    const double speed = (1.2 + reaction.puffs / 12) * unit;
    puff({centre_of(body.box()), {}, 3 * unit, reaction.colour, 26}, {speed, speed}, count);
  } else {
    puff({body.feet, {0, -0.35 * unit}, 3.5 * unit, reaction.colour, 20}, Vec2{1.7, 0.3} * unit,
         count);
  }
}

// Adds footstep sounds, and the dust of running, skidding and wall sliding.
void Juice::add_footsteps_and_dust(const World& world, const Animation& animation,
                                   const Physics& physics, const Presentation& presentation) {
  const double unit = art_pixel(physics.tile_size);
  const bool footfall = std::exchange(last_pose_, animation.pose) != animation.pose &&
                        (animation.pose == Pose::run_2 || animation.pose == Pose::climb_2);
  if (footfall) {
    cues_.sounds.push_back({Sound::footstep, presentation.sound});
  }
  Particle dust{world.body.feet, {0, -0.3 * unit}, 2.5 * unit, kCream, 16};
  if (world.motor.sliding) {
    dust.at.x += world.contacts.wall_side * world.body.size.x / 2;
    puff(dust, Vec2{0.2, 0.2} * unit, 0.3 * presentation.dust);
  } else if (animation.pose == Pose::skid || (footfall && world.contacts.grounded())) {
    puff(dust, Vec2{0.5, 0.2} * unit, (footfall ? 1.5 : 0.8) * presentation.dust);
  }
}

// Emits `count` particles. The fractional part of `count` is the chance of one extra particle.
void Juice::puff(Particle particle, Vec2 spread, double count) {
  const Particle middle = particle;
  for (auto left = static_cast<int>(count + between(0, 1)); left > 0; --left) {
    particle.velocity =
        middle.velocity + Vec2{spread.x * between(-1, 1), spread.y * between(-1, 1)};
    particle.life = static_cast<int>(middle.life * between(0.6, 1.2));
    particles_.push_back(particle);
  }
}

double Juice::between(double from, double to) {
  return std::uniform_real_distribution(from, to)(random_);
}

}  // namespace hangtime
