#include "sim/motor_state.hpp"

#include "support/checks.hpp"
#include "support/scenes.hpp"

namespace hangtime {
namespace {

std::vector<MoveState> states_in(const Trace& trace) {
  std::vector<MoveState> states;
  for (const World& world : trace) {
    if (states.empty() || states.back() != state_of(world)) {
      states.push_back(state_of(world));
    }
  }
  return states;
}

TEST(MotorState, FollowsARunOffALedgeAJumpAndADash) {
  using enum MoveState;
  EXPECT_THAT(states_in(play("P.........\n#.........\n..........\n..........\n##########",
                             "40 right\n5 jump\n1 dash\n60", {.dash_speed = 1})),
              ElementsAre(grounded, coyote, falling, grounded, rising, dashing, falling, grounded));
}

// At each step of a run that uses every move, the answers are held to what a press then does.
TEST(MotorState, SaysWhatAPressWouldDo) {
  const Physics physics{with_every_move()};
  const Room room = shipped_level("playground").room;
  int jumps = 0;
  int dashes = 0;
  const Trace trace = play_script(room, recorded_route("every-move"), physics);
  for (const World& world : trace) {
    const auto gives = [&](Button button, Event event) {
      Motor motor = world.motor;
      return drive(motor, physics, input_of({button}, {}), world.contacts).has(event);
    };
    const bool jumped = gives(Button::jump, Event::jump);
    const bool dashed = gives(Button::dash, Event::dash);
    EXPECT_EQ(can_use(Button::dash, world.motor, physics, world.contacts), dashed);
    // An air jump is held back while it would slow a throw, and any jump just above a floor. Only
    // then may the two differ.
    if (-world.motor.velocity.y <= physics.jump_speed * physics.air_jump_scale &&
        !world.contacts.floor_near) {
      EXPECT_EQ(can_jump(world.motor, physics, world.contacts), jumped);
    }
    jumps += jumped ? 1 : 0;
    dashes += dashed ? 1 : 0;
  }
  EXPECT_THAT((std::array{jumps, dashes}),
              testing::Each(testing::AllOf(testing::Gt(0), testing::Lt(std::ssize(trace)))));
}

TEST(PhysicsFor, HoldsEveryParameterOfMovementAndNoOther) {
  for (const Parameter& parameter : parameters()) {
    Tuning changed;
    set_value(changed, parameter, value_of(changed, parameter) == 1 ? 0 : 1);
    EXPECT_EQ(physics_for(changed, 8) != physics_for({}, 8), is_physics(parameter))
        << parameter.key;
  }
}

static_assert(!std::is_convertible_v<Tuning, Physics> && !std::is_convertible_v<Physics, Tuning>);

}  // namespace
}  // namespace hangtime
