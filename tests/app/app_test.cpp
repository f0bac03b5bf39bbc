#include "base/limits.hpp"
#include "support/app_fixture.hpp"
#include "ui/imgui_renderer.hpp"

namespace hangtime {
namespace {

TEST_F(AppTest, APressAffectsTheVeryNextStep) {
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().events.has(Event::jump));
}

TEST_F(AppTest, TheGamesKeysDoNotWorkAWidgetThatWasClicked) {
  click("Gravity slider");
  const Tuning clicked = values();
  EXPECT_GT(clicked.grav, 0.35);
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().events.has(Event::jump));
  send(key_event(SDL_SCANCODE_RIGHT, true));
  frames(3);
  EXPECT_EQ(values(), clicked);
}

TEST_F(AppTest, WhileTypingPressesAreHeldBackAndReleasesPass) {
  send(key_event(SDL_SCANCODE_D, true));
  click("Gravity field");
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().contacts.grounded());
  send(key_event(SDL_SCANCODE_D, false));
  frames(10);
  EXPECT_EQ(world().motor.velocity.x, 0);
}

// Draws a white square from 100 to 110 points, after so many others out of its way.
void expect_square_at_twice_the_size(SDL_Renderer* renderer, int others) {
  ImGui::NewFrame();
  for (; others > 0; --others) {
    ImGui::GetBackgroundDrawList()->AddRectFilled({1, 1}, {2, 2}, IM_COL32_BLACK);
  }
  ImGui::GetBackgroundDrawList()->AddRectFilled({100, 100}, {110, 110}, IM_COL32_WHITE);
  ImGui::Render();
  render_draw_data(renderer, *ImGui::GetDrawData(), 2);
  const auto is_white = [&](int at) {
    const SDL_Rect pixel{at, at, 1, 1};
    Uint32 colour = 0;
    SDL_RenderReadPixels(renderer, &pixel, SDL_PIXELFORMAT_ARGB8888, &colour, sizeof colour);
    return colour == 0xFFFFFFFF;
  };
  EXPECT_THAT((std::array{is_white(199), is_white(200), is_white(219), is_white(220)}),
              ElementsAre(false, true, true, false));
}

TEST_F(AppTest, OnHiDpiAWidgetIsDrawnWhereTheMouseFindsIt) {
  expect_square_at_twice_the_size(app->window().renderer(), 0);
}

TEST_F(AppTest, AnOverlayMayHaveMoreVerticesThanSixteenBitsCount) {
  expect_square_at_twice_the_size(app->window().renderer(), 20'000);
}

TEST_F(AppTest, APadAdjustsAndResetsASliderWhileItsStickStillSteers) {
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown, 2);
  tap(kRight, 3);
  tap(kAccept);
  EXPECT_EQ(values(), Tuning({.grav = 0.38}));
  EXPECT_EQ(world().body.feet, (Vec2{312, 16})) << "the d-pad and A belong to the panel";

  pad->tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
  pad->set(SDL_CONTROLLER_BUTTON_X, true);
  frames(1);
  EXPECT_EQ(world().motor.velocity, (Vec2{0.4, -6.5 + 0.38}));

  tap(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  EXPECT_EQ(values(), Tuning{});
  tap(SDL_CONTROLLER_BUTTON_B);
  tap(kRight);
  EXPECT_EQ(values(), Tuning{}) << "B gives the pad back to the game";
}

TEST_F(AppTest, APadReachesPresetsFoldedRowsAndDrafts) {
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_press("Feel");
  pad_press("Run");
  pad_press("Instant run switch");
  EXPECT_TRUE(values().instant_run);
  pad_to("Preset");
  tap(kLeft);
  EXPECT_EQ(document().base().title, "speedrunner");
  pad_press("Restore");
  EXPECT_EQ(values(), Tuning({.instant_run = true})) << "restored";
}

TEST_F(AppTest, APadCopiesExportsAndOpens) {
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kUp);
  tap(kRight);
  tap(kAccept);
  pad_press("Copy as JSON");
  EXPECT_EQ(Owned<char>(SDL_GetClipboardText()).get(), document().json());

  folder.write("tuning.json", R"({"grav": 0.9})");
  pad_press("Export JSON");
  tap(kAccept, 2);  // another name, then the one that is offered
  EXPECT_EQ(folder.read("tuning.json"), R"({"grav": 0.9})");
  EXPECT_EQ(last_notice(), "Exported to " + (folder / "tuning-2.json").string());

  pad_press("Edit");
  tap(kLeft);
  pad_press("Open...");
  tap(kUp);  // round to the last file
  tap(kAccept);
  EXPECT_EQ(values().grav, 0.9);
}

TEST_F(AppTest, ExportAsksBeforeReplacingAStrangersFile) {
  folder.write("tuning.json", "precious");
  shortcut(SDL_SCANCODE_S);
  EXPECT_EQ(folder.read("tuning.json"), "precious");
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown);
  tap(kAccept);
  EXPECT_EQ(folder.read("tuning.json"), document().json());
}

TEST_F(AppTest, ShortcutsWorkOnACyrillicLayout) {
  SDL_Event event = key_event(SDL_SCANCODE_S, true, KMOD_LCTRL);
  event.key.keysym.sym = U'ы';
  send(event);
  EXPECT_EQ(folder.read("tuning.json"), document().json());
}

TEST_F(AppTest, DroppedBindingsChangeTheShippedOnesAndNotThoseDroppedBefore) {
  drop(folder.write("first.json", R"({"keyboard": {"right": "L"}})"));
  drop(folder.write("second.json", R"({"keyboard": {"jump": "J"}})"));
  send(key_event(SDL_SCANCODE_D, true));
  EXPECT_EQ(world().motor.velocity.x, 0.4);
  send(key_event(SDL_SCANCODE_J, true));
  EXPECT_TRUE(world().events.has(Event::jump));
}

TEST_F(AppTest, ABrokenFileGetsANoticeAndChangesNothing) {
  for (const auto& [name, text] : {std::pair{"t.json", R"({"accel": 1, "grav": "x"})"},
                                   {"cut.json", R"({"grav": 0.)"},
                                   {"r.txt", "P?"},
                                   {"b.json", R"({"keyboard": {"jump": "J", "left": "??"}})"}}) {
    drop(folder.write(name, text));
    EXPECT_THAT(last_notice(), testing::AllOf(HasSubstr(name), HasSubstr("expected")));
  }
  EXPECT_EQ(values(), Tuning{});
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_EQ(world().body.feet, (Vec2{312, 16 + (-6.5 + 0.35)}));
}

TEST_F(AppTest, BrokenOwnBindingsLeaveTheShippedOnes) {
  preferences.write("bindings.json", "{");
  start();
  EXPECT_THAT(last_notice(), HasSubstr("bindings.json:1"));
  send(key_event(SDL_SCANCODE_D, true));
  EXPECT_EQ(world().motor.velocity.x, 0.4);
}

TEST_F(AppTest, ALevelIsPickedOffersItsPresetAndIsResumed) {
  drop(folder.write("t.json", R"({"grav": 0.5})"));
  click("Levels");
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_press("Moonlit Spire");
  EXPECT_EQ(level().info.name, "moonlit-spire");
  EXPECT_EQ(values(), Tuning({.grav = 0.5})) << "the user's numbers stay";
  press(SDL_SCANCODE_J);
  press(SDL_SCANCODE_U);
  EXPECT_EQ(values(), preset_named("polished"));
  EXPECT_EQ(document().waiting_drafts().size(), 1U) << "the juice switch was an edit";
  frames(30);
  start();
  EXPECT_EQ(level().info.name, "moonlit-spire");
}

TEST_F(AppTest, ClimbingWithWDoesNotJumpOffAndSpaceDoes) {
  drop(folder.write("r.txt", ".H\n.H\n.H\nPH\n##"));
  press(SDL_SCANCODE_D, 9);
  press(SDL_SCANCODE_W, 4);
  send(key_event(SDL_SCANCODE_W, true));
  EXPECT_EQ(world().body.feet.y, 64 - 5 * 1.5);
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().events.has(Event::jump));
}

TEST_F(AppTest, ControlsAreReboundFromThePadAndKeptWithTheSettings) {
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_press("File");
  pad_press("Settings and controls");
  pad_to("Volume");
  tap(kLeft, 2);
  tap(kDown, 4);
  tap(kAccept);  // adds to Left
  press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(last_notice(), "Space is no longer bound to Jump.");
  EXPECT_EQ(world().body.feet, (Vec2{312, 16})) << "the key that was heard did nothing";
  tap(kAccept);
  tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  tap(kAccept);
  press(SDL_SCANCODE_ESCAPE);
  tap(kDown);
  tap(kAccept);  // removes the Left key
  frames(30);
  EXPECT_THAT(preferences.read("settings.json"), HasSubstr("\"volume\": 0.6,"));

  start();
  press(SDL_SCANCODE_LEFT);
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(world().body.feet.x, 312);
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_EQ(world().motor.velocity, (Vec2{-0.4, 0}));
  send(key_event(SDL_SCANCODE_SPACE, false));
  pad->set(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, true);
  frames(1);
  EXPECT_LT(world().motor.velocity.x, -0.4);
}

TEST_F(AppTest, TheLastDirectionWinsOnceThatIsSetAndAfterARestart) {
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_press("File");
  pad_press("Settings and controls");
  pad_press("Last direction pressed wins");
  frames(60);
  start();
  send(key_event(SDL_SCANCODE_RIGHT, true));
  send(key_event(SDL_SCANCODE_LEFT, true));
  frames(5);
  EXPECT_LT(world().motor.velocity.x, 0);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_F(AppTest, ADeathRumblesThePadInUse) {
  drop(folder.write("r.txt", "P^\n##"));
  EXPECT_EQ(pad->strongest_rumble, 0);
  pad->set(kRight, true);
  frames(9);
  EXPECT_EQ(pad->strongest_rumble, 0xFFFF);
}
#endif

}  // namespace
}  // namespace hangtime
