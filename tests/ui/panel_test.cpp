// The panel's keys, fields and pages, in the whole game.
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class PanelTest : public AppTest {
 protected:
  void SetUp() override {
    AppTest::SetUp();
    SDL_SetWindowSize(app->window().handle(), 1280, 720);
    frames(3);
  }

  [[nodiscard]] std::int64_t frame() const { return played().present().frame; }
};

TEST_F(PanelTest, TypedOutcomesSetTheParametersOrSayWhyNot) {
  click("Jump height in tiles");
  type("5");
  click("Time to apex in s");
  type("0.4");
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 80, 0.001);
  EXPECT_EQ(measure(values()).frames_to_apex, 24);

  set("max_rise", 7);
  const Tuning before = values();
  click("Jump height in px");
  type("500");
  EXPECT_THAT(last_notice(), HasSubstr("max_rise"));
  click("Jump height in px");
  type("tall");
  EXPECT_THAT(last_notice(), HasSubstr("Jump height: expected a number"));
  EXPECT_EQ(values(), before);
}

TEST_F(PanelTest, EscapeClosesThePresetList) {
  const auto is_open = [] { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); };
  click("Preset");
  EXPECT_TRUE(is_open());
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(is_open());
}

TEST_F(PanelTest, TheApexFollowsADragWhichIsOneEntryOfUndo) {
  const Vec2i apex = place_of("Apex handle");
  point_at(apex);
  set_mouse_button(true);
  for (int moved = 1; moved <= 6; ++moved) {
    point_at({apex.x + 7 * moved, apex.y - 10 * moved});
  }
  set_mouse_button(false);
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 77, 0.001);
  EXPECT_EQ(measure(values()).frames_to_apex, 22);
  EXPECT_NEAR(place_of("Apex handle").x, mouse.x, 1);
  EXPECT_NEAR(place_of("Apex handle").y, mouse.y, 1);
  shortcut(SDL_SCANCODE_Z);
  EXPECT_EQ(values(), Tuning{});
  shortcut(SDL_SCANCODE_Y);
  EXPECT_EQ(measure(values()).frames_to_apex, 22);
}

TEST_F(PanelTest, SwitchingUnitsChangesNoStoredNumberAndTypingConverts) {
  const Tuning awkward({.grav = 1.0 / 3, .coyote_frames = 7});
  set("grav", awkward.grav);
  set("coyote_frames", awkward.coyote_frames);
  for (const char* unit : {"px/s", "tiles/s", "m/s"}) {
    click("Measure");
    click(unit);
    click("Feel");
    click("Gravity field");
    type("");
  }
  EXPECT_EQ(state().settings.units.system, UnitSystem::metres_second);
  EXPECT_EQ(values(), awkward);
  click("Gravity field");
  type("9.81");
  EXPECT_EQ(values().grav, 0.0872);
}

TEST_F(PanelTest, ASingleStepTakesTheKeysThatAreHeldAndResumingDropsOldPresses) {
  press(SDL_SCANCODE_P);
  const std::int64_t paused_at = frame();
  send(key_event(SDL_SCANCODE_D, true));
  frames(5);
  EXPECT_EQ(frame(), paused_at);
  press(SDL_SCANCODE_PERIOD);
  EXPECT_EQ(frame(), paused_at + 1);
  EXPECT_EQ(world().motor.velocity.x, 0.4);
  press(SDL_SCANCODE_SPACE);
  press(SDL_SCANCODE_P);
  EXPECT_TRUE(world().contacts.grounded());
}

TEST_F(PanelTest, APadPausesScrubsSwapsAndUndoesAHeldNudgeAtOnce) {
  frames(60);
  tap(SDL_CONTROLLER_BUTTON_LEFTSTICK);
  const std::int64_t paused_at = frame();
  pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, -1);
  frames(40);
  pad->tilt(SDL_CONTROLLER_AXIS_RIGHTX, 0);
  EXPECT_EQ(frame(), paused_at - 22);

  const auto pull_trigger = [&] {
    for (const double travel : {1.0, -1.0}) {
      pad->tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, travel);
      frames(1);
    }
  };
  pull_trigger();
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown, 2);
  pad->set(kRight, true);
  frames(40);
  pad->set(kRight, false);
  frames(1);
  EXPECT_GT(values().grav, 0.38);
  pull_trigger();
  EXPECT_EQ(values(), Tuning{}) << "B";
  shortcut(SDL_SCANCODE_Z);
  EXPECT_FALSE(document().is_on_b());
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(PanelTest, APresetIsSavedFromThePadAndPickedLater) {
  set("grav", 0.5);
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kUp, 10);
  tap(kAccept, 2);
  start();
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kLeft);
  EXPECT_EQ(document().base().title, "my-feel");
  EXPECT_EQ(values(), Tuning({.grav = 0.5}));
}

TEST_F(PanelTest, CtrlRAsksForANameAndSavesTheReplay) {
  drop(folder.write("room.txt", kFlat));
  press(SDL_SCANCODE_D, 20);
  shortcut(SDL_SCANCODE_R);
  frames(3);
  type("run");
  EXPECT_THAT(folder.read("run.json"), HasSubstr(R"({"frames":20,"dir":1})"));
}

// Drawing a page, and pointing at each of its controls, must leave the numbers as they are.
TEST_F(PanelTest, APageIssuesNoCommandUntilItIsWorked) {
  for (const char* tab : {"Moves", "Measure", "A/B", "Look", "Levels", "Settings", "Feel"}) {
    click(tab);
    for (const auto& control : std::vector(app->screen().widgets().controls.controls())) {
      point_at(place_of(control.name));
      EXPECT_EQ(workbench().commands().take().size(), 0) << control.name;
    }
  }
}

}  // namespace
}  // namespace hangtime
