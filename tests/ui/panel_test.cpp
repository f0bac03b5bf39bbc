// The panel's keys, fields and pages, in the whole game.
#include <imgui_internal.h>

#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class PanelTest : public AppTest {
 protected:
  void SetUp() override {
    AppTest::SetUp();
    resize({1280, 720});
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
  for (const char* unit : {"px/s (Godot)", "units/s (Unity)", "tiles/s", "m/s"}) {
    choose("Units", unit);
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
  pad_press("File");
  pad_press("Save as a preset...");
  tap(kAccept);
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

TEST_F(PanelTest, TheFirstScreenHasTheEssentialsAndFitsTheSmallestLaptop) {
  resize({1024, 600});
  for (const char* name : {"Gravity slider", "Jump buffer slider", "Jump distance in tiles"}) {
    const ControlIndex& index = app->screen().widgets().controls;
    EXPECT_LT(index.find(name).value_or(ControlIndex::Control{"", {}, {0, 999}}).to.y,
              place_of("Live readout").y - 10)
        << name;
  }
  EXPECT_TRUE(shows("Export JSON"));
  EXPECT_FALSE(shows("A/B") || shows("Undo"));
}

TEST_F(PanelTest, WithBothStripsOpenTheRoomKeepsHalfOfASmallWindow) {
  resize({1024, 600});
  choose("View", "Timeline");
  choose("View", "Route check");
  frames(10);
  EXPECT_TRUE(shows("Scrub bar") && shows("Play ghost"));
  EXPECT_GE(app->screen().view().size.y, 325) << "half, and the line of hints";
}

TEST_F(PanelTest, AMoveIsASwitchWithItsSlidersUnderIt) {
  click("Moves");
  EXPECT_FALSE(shows("Dash speed slider"));
  click("Dash");
  EXPECT_EQ(values().dash_speed, 7.7);
  click("Dash speed field");
  type("9");
  click("Dash");
  frames(1);
  EXPECT_EQ(values(), Tuning{});
  EXPECT_FALSE(shows("Dash speed slider"));
  click("Dash");
  EXPECT_EQ(values().dash_speed, 9);
}

TEST_F(PanelTest, TheSearchFindsParametersOfAnyTabByNameOrByHelp) {
  choose("Edit", "Find a parameter");
  frames(3);
  type("Ice");
  EXPECT_TRUE(shows("Grip on ice slider"));
  EXPECT_FALSE(shows("Juice switch"));
  click("Search");
  type("double jump");
  EXPECT_TRUE(shows("Air jump"));
  click("Clear");
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_to("Search");
  tap(kRight, 3);
  EXPECT_TRUE(shows("Zoom slider"));
}

TEST_F(PanelTest, AHiddenPanelLeavesAButtonThatBringsItBack) {
  choose("View", "Hide the panel");
  EXPECT_FALSE(shows("Gravity slider"));
  click("Show the panel");
  EXPECT_TRUE(shows("Gravity slider"));
}

TEST_F(PanelTest, HelpIsBesideThePanel) {
  point_at(place_of("Friction slider"));
  frames(40);
  const ImGuiWindow* help = ImGui::FindWindowByName("##Tooltip_00");
  ASSERT_TRUE(help != nullptr && help->Active);
  EXPECT_LE(help->Pos.x + help->Size.x, 900);
}

TEST_F(PanelTest, HelpLeavesTheRoomClearDuringADragAndAfterIt) {
  const auto comes_with_a_wait = [&] {
    frames(40);
    const ImGuiWindow* help = ImGui::FindWindowByName("##Tooltip_00");
    return help != nullptr && help->Active;
  };
  point_at(place_of("Gravity slider"));
  set_mouse_button(true);
  EXPECT_FALSE(comes_with_a_wait());
  set_mouse_button(false);
  EXPECT_FALSE(comes_with_a_wait());
  point_at(place_of("Friction slider"));
  EXPECT_TRUE(comes_with_a_wait());
}

TEST_F(PanelTest, ANumberTypedInALevelsPixelsIsShownAndExportedAsTyped) {
  drop(folder.write("map.tmx", R"(<map orientation="orthogonal" width="1" height="2" tilewidth="35"
    tileheight="35"><tileset firstgid="1" name="t" tilewidth="35" tileheight="35" tilecount="1"/>
    <layer name="solid" width="1" height="2"><data encoding="csv">0,1</data></layer></map>)"));
  click("Feel");
  EXPECT_NEAR(state().previews.measurements().jump_height.value_or(0), 125.02, 0.01);
  choose("Units", "px/s (Godot)");
  click("Top speed field");
  type("300");
  EXPECT_THAT(edits_between(state().shown.base, state().shown.values),
              ElementsAre(Edit{find_parameter("max_speed"), 5}));
  shortcut(SDL_SCANCODE_E);
  click("Export");
  EXPECT_THAT(folder.read("hangtime-godot/godot4/hangtime_tuning.gd"),
              HasSubstr("max_speed := 300.0 "));
}

TEST_F(PanelTest, TheTourIsOfferedOnceAndPointsAtItsSliderForThePad) {
  may_offer_tour = true;
  start();
  click("No thanks");
  frames(40);
  start();
  EXPECT_FALSE(shows("Take the tour"));
  click("Levels");
  choose("Help", "Take the five-minute tour");
  EXPECT_FALSE(shows("Tour's pointer"));
  press(SDL_SCANCODE_SPACE, 30);
  EXPECT_NEAR(place_of("Tour's pointer").y, place_of("Gravity slider").y, 5);
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kRight, 2);
  EXPECT_EQ(values().grav, 0.12);
  pad_press("Leave the tour");
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(PanelTest, TheReachSheetIsSavedFromTheMeasureTab) {
  choose("View", "Reach chart");
  click("Save as a sheet...");
  frames(3);
  type("wall");
  EXPECT_THAT(folder.read("wall.svg"), HasSubstr(">9.7</text>"));
}

// Drawing a page, and pointing at each of its controls, must leave the numbers as they are.
TEST_F(PanelTest, APageIssuesNoCommandUntilItIsWorked) {
  run(command::Pin{});
  for (const char* tab : {"Moves", "Measure", "A/B", "Look", "Levels", "Feel"}) {
    click(tab);
    for (const auto& control : std::vector(app->screen().widgets().controls.controls())) {
      point_at(place_of(control.name));
      EXPECT_EQ(workbench().commands().take().size(), 0) << control.name;
    }
  }
}

}  // namespace
}  // namespace hangtime
