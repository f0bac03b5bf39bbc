#include "workbench/look/juice.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "workbench/look/art_scale.hpp"
#include "workbench/look/move_looks.hpp"
#include "workbench/look/palette.hpp"
#include "workbench/look/stamina_look.hpp"

namespace hangtime {

// Where an event's particles come from.
enum class Spray : std::uint8_t {
  feet,   // spread along the ground
  burst,  // from the body's centre, in all directions
  heels,  // kicked backward
  paws,   // crumbs that fall from the top corner at the front
  head,   // spread to both sides, above the head
};

// The effects of one event when every juice parameter is 1. Lengths are pixels of the built-in art.
struct Juice::Reaction {
  Event event = Event::jump;
  Sound sound = Sound::jump;
  double stretch = 0;
  double shake = 0;
  double rumble = 0;
  double puffs = 0;
  Colour colour{};
  Spray spray = Spray::feet;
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
  return look_of(world).has_after_images ||
         std::abs(motor.velocity.x) > 1.25 * fastest_run(physics) ||
         -motor.velocity.y > 1.05 * (physics.jump_speed + physics.run_jump_speed) ||
         motor.velocity.y > physics.max_fall;
}

bool outruns_a_walk(const World& world, const Physics& physics) {
  return world.motor.sprinting && std::abs(world.motor.velocity.x) > physics.max_speed;
}

bool is_shown(Event event, const World& before, const World& world, const Physics& physics) {
  const Events events = world.events;
  if (event == Event::sprint) {  // the button alone, pressed at a standstill, shows nothing
    return world.contacts.grounded() && outruns_a_walk(world, physics) &&
           !outruns_a_walk(before, physics);
  }
  const bool other_jump = events.has(Event::air_jump) || events.has(Event::wall_jump);
  return events.has(event) && !(event == Event::jump && other_jump);
}

bool is_footfall(Pose pose) {
  return pose == Pose::run_2 || pose == Pose::sprint_2 || pose == Pose::climb_2 ||
         pose == Pose::wall_climb_2;
}

}  // namespace

void Juice::step(const World& before, const World& world, const Animation& animation,
                 const Physics& physics, const Presentation& presentation) {
  // clang-format off
  static constexpr auto kReactions = std::to_array<Reaction>({
    // event            sound              stretch shake rumble puffs colour  spray
    {Event::jump,       Sound::jump,        0.3,   0,    0,     5,    kCream, Spray::feet},
    {Event::air_jump,   Sound::air_jump,    0.3,   0,    0.15,  9,    kTeal,  Spray::feet},
    {Event::wall_jump,  Sound::wall_jump,   0.25,  0,    0.15,  5,    kCream, Spray::burst},
    {Event::dash,       Sound::dash,        0,     1.5,  0.4,   8,    kTeal,  Spray::burst},
    {Event::land,       Sound::land,       -0.4,   1.5,  0.35,  10,   kCream, Spray::feet},
    {Event::spring,     Sound::spring,      0.45,  1,    0.5,   6,    kGold,  Spray::feet},
    {Event::bumper,     Sound::bumper,     -0.3,   2.5,  0.7,   10,   kGold,  Spray::burst},
    {Event::berry,      Sound::berry,       0,     0,    0.1,   12,   kGold,  Spray::burst},
    {Event::checkpoint, Sound::checkpoint,  0,     0,    0.15,  14,   kTeal,  Spray::burst},
    {Event::goal,       Sound::goal,        0,     1,    0.5,   40,   kGold,  Spray::burst},
    {Event::die,        Sound::die,        -0.4,   4,    1,     0,    kRed,   Spray::burst},
    {Event::sprint,     Sound::sprint,     -0.12,  0,    0.1,   7,    kCream, Spray::heels},
    {Event::glide,      Sound::glide,      -0.15,  0,    0.1,   6,    kCream, Spray::head},
    {Event::ledge_grab, Sound::ledge_grab,  0,     0,    0.25,  5,    kCream, Spray::paws},
    {Event::pull_up,    Sound::pull_up,     0.15,  0,    0.1,   3,    kCream, Spray::paws},
    {Event::wall_grab,  Sound::wall_grab,   0,     0,    0.15,  3,    kCream, Spray::paws},
    {Event::tired,      Sound::tired,      -0.15,  0,    0.4,   7,    kIce,   Spray::head},
    {Event::slip,       Sound::slip,       -0.15,  0,    0.2,   5,    kCream, Spray::feet},
    {Event::crest,      Sound::crest,       0.2,   0,    0.15,  8,    kCream, Spray::heels},
    {Event::stomp,      Sound::stomp,      -0.3,   1.5,  0.5,   10,   kGold,  Spray::feet},
  });
  // clang-format on
  if (!presentation.juice) {
    *this = {};
    return;
  }
  cues_ = {};
  decay(world, physics, presentation);
  for (const Reaction& reaction : kReactions) {
    if (is_shown(reaction.event, before, world, physics)) {
      const double force = reaction.event == Event::land ? landing_force(before, physics) : 1;
      react(reaction, force, world, physics, presentation);
    }
  }
  add_footsteps_and_dust(world, animation, physics, presentation);
  add_move_dust(world, physics, presentation.dust);
  warn_of_stamina(before, world, physics, presentation);
  if (presentation.trail > 0 && animation.steps % 2 == 0 && leaves_a_trail(world, physics)) {
    trail_.push_back(
        {before.body.feet, animation.pose, animation.clip_steps, animation.faces_left});
  }
  shake_ = Vec2{between(-1, 1), between(-1, 1)} * shake_amplitude_;
}

void Juice::decay(const World& world, const Physics& physics, const Presentation& presentation) {
  stretch_ *= kStretchKept;
  shake_amplitude_ =
      shake_amplitude_ > 0.1 * art_pixel(physics.tile_size) ? shake_amplitude_ * kShakeKept : 0;
  // A body that holds a moving wall, or sits on a slope, is not running.
  const double speed = world.motor.clinging() || world.motor.slipping ? 0 : world.motor.velocity.x;
  const double pace = std::clamp(speed / (physics.max_speed + kTouch), -1.5, 1.5);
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

void Juice::react(const Reaction& reaction, double force, const World& world,
                  const Physics& physics, const Presentation& presentation) {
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
  const Body& body = world.body;
  const double facing = world.motor.facing;
  const auto emit = [&](Vec2 at, Vec2 velocity, Vec2 spread, double size, int life) {
    puff({at, velocity * unit, size * unit, reaction.colour, life}, spread * unit, count);
  };
  const double burst = 1.2 + reaction.puffs / 12;
  switch (reaction.spray) {
    case Spray::feet:
      return emit(body.feet, {0, -0.35}, {1.7, 0.3}, 3.5, 20);
    case Spray::burst:
      return emit(centre_of(body.box()), {}, {burst, burst}, 3, 26);
    case Spray::heels:
      return emit(body.feet, {-facing, -0.45}, {0.8, 0.4}, 3.5, 20);
    case Spray::paws:
      return emit(body.feet + Vec2{facing * body.size.x / 2, -body.size.y}, {0, 0.2}, {0.7, 0.7}, 2,
                  16);
    case Spray::head:
      return emit(body.feet - Vec2{0, body.size.y}, {0, -0.5}, {1.8, 0.4}, 2, 18);
  }
}

// Adds footstep sounds, and the dust of running, skidding and wall sliding.
void Juice::add_footsteps_and_dust(const World& world, const Animation& animation,
                                   const Physics& physics, const Presentation& presentation) {
  const double unit = art_pixel(physics.tile_size);
  const bool footfall =
      std::exchange(last_pose_, animation.pose) != animation.pose && is_footfall(animation.pose);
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

// Adds the dust that goes on for as long as a sprint, a slip, a glide or a wall climb does.
void Juice::add_move_dust(const World& world, const Physics& physics, double amount) {
  const double unit = art_pixel(physics.tile_size);
  const Body& body = world.body;
  const Motor& motor = world.motor;
  const double front = motor.facing * body.size.x / 2;
  if (motor.slipping) {
    const Vec2 uphill{std::copysign(body.size.x / 2, -world.contacts.slope), 0};
    puff({body.feet + uphill, {0, -0.3 * unit}, 3 * unit, kCream, 18}, Vec2{0.4, 0.3} * unit,
         0.7 * amount);
  } else if (motor.gliding) {
    const Vec2 canopy_tip = body.feet + Vec2{-1.4 * front, -1.3 * body.size.y};
    puff({canopy_tip, {}, 1.5 * unit, kCream, 22}, Vec2{0.1, 0.1} * unit, 0.35 * amount);
  } else if (motor.cling == Cling::wall && motor.velocity.y != motor.floor_velocity.y) {
    puff({body.feet + Vec2{front, 0}, {0, 0.5 * unit}, 1.5 * unit, kCream, 14},
         Vec2{0.2, 0.2} * unit, 0.2 * amount);
  } else if (world.contacts.grounded() && outruns_a_walk(world, physics)) {
    puff({body.feet - Vec2{front, 0}, {0, -0.3 * unit}, 3 * unit, kCream, 16},
         Vec2{0.3, 0.25} * unit, 0.45 * amount);
  }
}

// Each flash of the warning comes with a beep and drops of sweat.
void Juice::warn_of_stamina(const World& before, const World& world, const Physics& physics,
                            const Presentation& presentation) {
  if (is_flushed(world.motor, physics) && !is_flushed(before.motor, physics)) {
    react({.sound = Sound::strain, .rumble = 0.1, .puffs = 2, .colour = kIce, .spray = Spray::head},
          1, world, physics, presentation);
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
