#include "sim/running.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

double move_toward(double value, double target, double amount) {
  return value < target ? std::min(value + amount, target) : std::max(value - amount, target);
}

// The running parameters that apply on the current ground, or in the air.
struct Grip {
  double top_speed = 0;
  double accel = 0;
  double turn = 0;
  double friction = 0;
};

// A slope's scale applies in full from 45°, and in proportion on a gentler one.
double slope_speed_scale(const Physics& physics, double dir, double slope) {
  const double scale = dir * slope < 0 ? physics.uphill_speed_scale : physics.downhill_speed_scale;
  return 1 + (scale - 1) * std::min(std::abs(slope), 1.0);
}

Grip grip_on(const Motor& motor, const Physics& physics, double dir, const Contacts& contacts) {
  const double speed = motor.sprinting ? physics.sprint_speed : physics.max_speed;
  const double pace = motor.sprinting ? physics.sprint_accel : physics.accel;
  if (!contacts.grounded()) {
    const double accel = pace * physics.air_accel_scale;
    return {speed * physics.air_speed_scale, accel, accel * physics.air_turn_scale,
            physics.friction * physics.air_friction_scale};
  }
  const double share = contacts.ice ? physics.ice_grip : 1;
  const double accel = pace * share;
  return {contacts.slope == 0 ? speed : speed * slope_speed_scale(physics, dir, contacts.slope),
          accel, accel * physics.turn_scale, physics.friction * share};
}

// Returns what `vx` becomes. Speed above the top speed bleeds off gradually, so that a push from a
// spring or mover is not lost at once.
double steer(double vx, const Motor& motor, const Physics& physics, double dir,
             const Contacts& contacts) {
  const Grip grip = grip_on(motor, physics, dir, contacts);
  const double bleed = grip.friction * physics.overspeed_scale;
  if (motor.lock_left > 0) {
    return move_toward(vx, std::clamp(vx, -grip.top_speed, grip.top_speed), bleed);
  }
  const double target = dir * grip.top_speed;
  if (physics.instant_run && !contacts.ice &&
      std::abs(vx) <= std::max(fastest_run(physics), grip.top_speed)) {
    return target;
  }
  if (dir == 0) {
    return move_toward(vx, target, grip.friction);
  }
  if (std::copysign(1.0, dir) * (vx - target) > 0) {
    return move_toward(vx, target, std::abs(vx) > grip.top_speed ? bleed : grip.friction);
  }
  return move_toward(vx, target, std::abs(dir) * (dir * vx < 0 ? grip.turn : grip.accel));
}

}  // namespace

void note_sprint(Motor& motor, const Physics& physics, const Input& input, Events& events) {
  const bool sprinting = input.held.has(Button::sprint) && physics.sprint_speed != 0;
  if (sprinting && !motor.sprinting) {
    events.add(Event::sprint);
  }
  motor.sprinting = sprinting;
}

void give_back_platform_speed(Motor& motor, const Physics& physics, const Contacts& contacts) {
  const double floor_speed = contacts.floor_velocity.x;
  if (motor.carry != 0 && floor_speed != 0) {
    motor.velocity.x -= motor.carry;
  } else if (motor.jump != Jump::none && motor.velocity.x * floor_speed > 0) {
    motor.velocity.x =
        move_toward(motor.velocity.x, 0, std::abs(floor_speed) * physics.platform_momentum);
  }
  motor.carry = 0;
}

void run(Motor& motor, const Physics& physics, double dir, const Contacts& contacts) {
  double& vx = motor.velocity.x;
  // Over the platform that it jumped from, the body steers relative to that platform, so a straight
  // hop comes down where it began. Anywhere else the platform's speed is ordinary speed.
  const double own = contacts.over_platform() ? vx - motor.carry : vx;
  motor.carry = 0;
  if (motor.slipping && contacts.steep) {
    return;
  }
  vx = steer(own, motor, physics, dir, contacts);
  if (contacts.over_platform()) {
    motor.carry = contacts.floor_velocity.x * physics.platform_momentum;
    vx += motor.carry;
  } else if (contacts.slope != 0 && contacts.grounded() && vx != 0) {
    // The pull acts along the slope. This is its horizontal part: pull × sin × cos.
    vx += physics.slope_pull * contacts.slope / (1 + contacts.slope * contacts.slope);
  }
}

void leave_crest(Motor& motor, const Physics& physics, const Contacts& contacts, Events& events) {
  const double vx = motor.velocity.x;
  const double rise = vx * motor.floor_slope;
  // The body leaves the ground only if the ground falls away faster than gravity can follow.
  if (rise < 0 && physics.crest_launch_speed != 0 && std::abs(vx) >= physics.crest_launch_speed &&
      vx * contacts.slope - rise > physics.grav && motor.velocity.y == 0) {
    motor.velocity.y = rise;
    events.add(Event::crest);
  }
}

void slip(Motor& motor, const Contacts& contacts, Events& events) {
  const bool slipping = contacts.steep && motor.velocity.y >= 0;
  if (slipping) {
    // Keeps the part of the velocity that runs down the slope.
    const double slope = contacts.slope;
    const double vx = (motor.velocity.x + motor.velocity.y * slope) / (1 + slope * slope);
    motor.velocity = vx * slope > 0 ? Vec2{vx, vx * slope} : Vec2{};
    if (!motor.slipping) {
      events.add(Event::slip);
    }
  }
  motor.slipping = slipping;
}

}  // namespace hangtime
