// The workbench's keys, fields and pages, in the whole game.
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

// Places in the panel: points from the window's right edge, and from its top, in ImGui's own font.
constexpr int kPresetY = 25;
constexpr int kTabsY = 56;
constexpr int kFeelTab = 346;
constexpr int kMeasureTab = 242;
constexpr int kFirstCell = 200;
constexpr int kSecondCell = 90;
constexpr int kHeightRowY = 449;
constexpr int kApexRowY = 475;

class Workbench : public AppTest {
 protected:
  void SetUp() override {
    AppTest::SetUp();
    SDL_SetWindowSize(app->window().handle(), 1280, 720);
    frames(3);
  }

  [[nodiscard]] std::int64_t frame() const { return app->play().present().frame; }

  [[nodiscard]] SDL_Point apex_on_screen() const {
    SDL_Point size = output_size(app->window().renderer());
    size.x -= 380;
    const Arc& arc = workspace().previews.arcs().front().arc;
    return app->play().shot(1, size).view.to_screen(arc.points[arc.apex]);
  }
};

TEST_F(Workbench, TypedOutcomesSetTheParametersOrSayWhyNot) {
  click(kSecondCell, kHeightRowY);
  type("5");
  click(kSecondCell, kApexRowY);
  type("0.4");
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 80, 0.001);
  EXPECT_EQ(measure(values()).frames_to_apex, 24);

  workspace().document.values().max_rise = 7;
  const Tuning before = values();
  click(kFirstCell, kHeightRowY);
  type("500");
  EXPECT_THAT(last_notice(), HasSubstr("max_rise"));
  click(kFirstCell, kHeightRowY);
  type("tall");
  EXPECT_THAT(last_notice(), HasSubstr("Jump height: expected a number"));
  EXPECT_EQ(values(), before);
}

TEST_F(Workbench, AHeightCanBeTypedForAJumpThatNeverStopsRising) {
  workspace().document.values().grav = 0;
  click(kFirstCell, kHeightRowY);
  type("48");
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 48, 0.001);
}

TEST_F(Workbench, EscapeClosesThePresetList) {
  const auto is_open = [] { return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup); };
  click(100, kPresetY);
  EXPECT_TRUE(is_open());
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(is_open());
}

TEST_F(Workbench, TheApexFollowsADragWhichIsOneEntryOfUndo) {
  const SDL_Point apex = apex_on_screen();
  point_at(apex);
  set_mouse_button(true);
  for (int moved = 1; moved <= 6; ++moved) {
    point_at({apex.x + 7 * moved, apex.y - 10 * moved});
  }
  set_mouse_button(false);
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 77, 0.001);
  EXPECT_EQ(measure(values()).frames_to_apex, 22);
  EXPECT_NEAR(apex_on_screen().x, mouse.x, 1);
  EXPECT_NEAR(apex_on_screen().y, mouse.y, 1);
  shortcut(SDL_SCANCODE_Z);
  EXPECT_EQ(values(), Tuning{});
  shortcut(SDL_SCANCODE_Y);
  EXPECT_EQ(measure(values()).frames_to_apex, 22);
}

TEST_F(Workbench, SwitchingUnitsChangesNoStoredNumberAndTypingConverts) {
  const Tuning awkward{.grav = 1.0 / 3, .coyote_frames = 7};
  workspace().document.values() = awkward;
  for (const int unit : {190, 115, 45}) {
    click(kMeasureTab, kTabsY);
    click(unit);
    click(kFeelTab, kTabsY);
    click(80);
    type("");
  }
  EXPECT_EQ(workspace().settings.units.system, UnitSystem::metres_second);
  EXPECT_EQ(values(), awkward);
  click(80);
  type("9.81");
  EXPECT_EQ(values().grav, 0.0872);
}

TEST_F(Workbench, ASingleStepTakesTheKeysThatAreHeldAndResumingDropsOldPresses) {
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

TEST_F(Workbench, APadPausesScrubsSwapsAndUndoesAHeldNudgeAtOnce) {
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
  EXPECT_FALSE(app->document().is_on_b());
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(Workbench, AReplayIsSavedAndWatchedWithItsOwnNumbers) {
  drop(folder.write("room.txt", kFlat));
  press(SDL_SCANCODE_D, 20);
  workspace().document.values().grav = 0.2;
  press(SDL_SCANCODE_SPACE, 10);
  press(SDL_SCANCODE_P);
  const World ending = world();
  shortcut(SDL_SCANCODE_R);
  frames(3);
  type("run");
  start();
  drop(folder / "run.json");
  frames(40);
  EXPECT_TRUE(world() == ending);
  EXPECT_EQ(values(), Tuning{});

  folder.write("room.txt", "P\n#");
  drop(folder / "run.json");
  EXPECT_THAT(last_notice(), HasSubstr("the level has changed"));
}

TEST_F(Workbench, APresetIsSavedFromThePadAndPickedLater) {
  workspace().document.values().grav = 0.5;
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kUp, 9);
  tap(kAccept, 2);
  start();
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kLeft);
  EXPECT_EQ(app->document().base().title, "my-feel");
  EXPECT_EQ(values(), Tuning{.grav = 0.5});
}

TEST_F(Workbench, FilesEditedOutsideReloadUnlessHalfWritten) {
  const auto rewrite = [&](const char* name, const char* text) {
    folder.write(name, text);
    frames(28);
  };
  drop(folder.write("t.json", R"({"grav": 0.5})"));
  drop(folder.write("r.txt", ".P.\n###\n"));
  workspace().document.values().accel = 1;
  rewrite("t.json", R"({"grav": 0.)");
  EXPECT_THAT(last_notice(), HasSubstr("Not reloaded"));
  rewrite("r.txt", ".P.\n#");
  EXPECT_THAT(last_notice(), HasSubstr("r.txt looks cut short"));
  EXPECT_EQ(values(), (Tuning{.grav = 0.5, .accel = 1}));
  EXPECT_TRUE(world().contacts.grounded());

  rewrite("r.txt", "...P\n####\n");
  EXPECT_EQ(world().body.feet.x, 56);
  rewrite("t.json", R"({"grav": 0.25})");
  EXPECT_EQ(values(), Tuning{.grav = 0.25});
  shortcut(SDL_SCANCODE_Z);
  frames(28);
  EXPECT_EQ(values(), (Tuning{.grav = 0.5, .accel = 1}));
}

}  // namespace
}  // namespace hangtime
