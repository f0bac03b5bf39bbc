#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class TouchScreen : public AppTest {
 protected:
  void finger(SDL_EventType type, SDL_FingerID id, Vec2i at) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    send(finger_event(type, id, {1.0 * at.x / size.x, 1.0 * at.y / size.y}));
    frames(2);
  }
  void swipe(Vec2i from, Vec2i by) {
    finger(SDL_FINGERDOWN, 9, from);
    finger(SDL_FINGERMOTION, 9, {from.x + by.x, from.y + by.y});
    finger(SDL_FINGERUP, 9, {from.x + by.x, from.y + by.y});
    frames(2);
  }
  void touch(std::string_view name) { swipe(place_of(name), {}); }
  void use_phone(Vec2i size) {
    SDL_SetWindowMinimumSize(app->window().handle(), 1, 1);
    SDL_SetWindowSize(app->window().handle(), size.x, size.y);
    frames(3);
    swipe({20, 150}, {});
  }
};

TEST_F(TouchScreen, TheKeysComeWithATouchAndGoWithAKey) {
  EXPECT_FALSE(shows("Jump key"));
  swipe({300, 300}, {});
  EXPECT_TRUE(shows("Jump key"));
  EXPECT_FALSE(shows("Dash key"));
  run(command::OpenPreset{"polished"});
  EXPECT_TRUE(shows("Dash key"));
  press(SDL_SCANCODE_D);
  EXPECT_FALSE(shows("Jump key"));
}

TEST_F(TouchScreen, SprintStaysOnUntilItIsTappedAgain) {
  use_phone({844, 390});
  EXPECT_FALSE(shows("Sprint key") || shows("Grab key"));
  run(command::SetParameter{find_parameter("sprint_speed"), 5});
  run(command::SetParameter{find_parameter("wall_climb_speed"), 1});
  EXPECT_TRUE(shows("Grab key"));
  touch("Sprint key");
  EXPECT_TRUE(world().motor.sprinting);
  touch("Sprint key");
  EXPECT_FALSE(world().motor.sprinting);
  touch("Sprint key");
  press(SDL_SCANCODE_D);
  EXPECT_FALSE(world().motor.sprinting) << "the keyboard has taken over";
}

TEST_F(TouchScreen, OneFingerRunsWhileASecondJumpsAndAThirdDragsASlider) {
  use_phone({844, 390});
  finger(SDL_FINGERDOWN, 1, place_of("Right key"));
  finger(SDL_FINGERDOWN, 2, place_of("Jump key"));
  EXPECT_LT(world().motor.velocity.y, 0);
  swipe(place_of("Gravity slider"), {30, 2});
  EXPECT_GT(values().grav, Tuning{}.grav);
  EXPECT_GT(world().motor.velocity.x, 0);

  finger(SDL_FINGERMOTION, 1, place_of("Left key"));
  frames(20);
  EXPECT_LT(world().motor.velocity.x, 0);
  finger(SDL_FINGERUP, 1, place_of("Left key"));
  frames(60);
  EXPECT_EQ(world().motor.velocity.x, 0);
}

TEST_F(TouchScreen, ASwipeOverASliderScrollsToTheButtonsAndChangesNothing) {
  use_phone({390, 700});
  EXPECT_FALSE(shows("Export JSON"));
  const Vec2i slider = place_of("Top speed slider");
  swipe(slider, {3, -250});
  swipe(slider, {3, -250});
  EXPECT_EQ(values(), Tuning{});
  EXPECT_TRUE(shows("Export JSON"));
  touch("File");
  touch("Save as a preset...");
  EXPECT_TRUE(state().dialogs.request);
}

TEST_F(TouchScreen, OnAnUprightPhoneThePanelMakesWayForTheTimeline) {
  use_phone({390, 700});
  touch("Pause key");
  touch("Panel key");
  frames(10);
  EXPECT_FALSE(shows("Gravity slider"));
  touch("Play");
  EXPECT_FALSE(state().session.is_paused());
}

}  // namespace
}  // namespace hangtime
