// The whole game in this process, on a clock of the test's own, with no display.
#include "app/app.hpp"

#include <imgui.h>

#include <memory>

#include "io/limits.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"
#include "ui/imgui_renderer.hpp"

namespace hangtime {
namespace {

constexpr SDL_GameControllerButton kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr SDL_GameControllerButton kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr SDL_GameControllerButton kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr SDL_GameControllerButton kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr SDL_GameControllerButton kAccept = SDL_CONTROLLER_BUTTON_A;

class AppTest : public testing::Test {
 protected:
  void SetUp() override {
    use_no_display();
    fs::current_path(folder.path());
    start();
  }

  void TearDown() override { fs::current_path(fs::temp_directory_path()); }

  void start() {
    pad.reset();
    app.reset();
    Warnings warnings;
    const Shipped shipped = shipped_in_source();
    app = std::make_unique<App>(Startup{.shipped = shipped,
                                        .opened = shipped.open_tuning("", warnings),
                                        .values = {},
                                        .level = parse_text_room(kFlat, "room"),
                                        .shipped_bindings = shipped_bindings(),
                                        .software = true,
                                        .resumes = true,
                                        .preferences = preferences.path()});
    pad = std::make_unique<VirtualPad>();
    frames(3);
  }

  void frames(int count) {
    for (; count > 0; --count) {
      app->frame(now += 1.0 / 60);
    }
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    frames(1);
  }

  void tap(SDL_GameControllerButton button, int times = 1) {
    for (; times > 0; --times) {
      pad->set(button, true);
      frames(1);
      pad->set(button, false);
      frames(1);
    }
  }

  void press(SDL_Scancode key, int held_frames = 1) {
    send(key_event(key, true));
    frames(held_frames - 1);
    send(key_event(key, false));
  }

  // Leaves the pad's cursor on the row of tabs.
  void go_to_tab(int index) {
    tap(SDL_CONTROLLER_BUTTON_START);
    tap(kDown);
    tap(kRight, index);
  }

  void shortcut(SDL_Scancode key) {
    send(key_event(key, true, KMOD_LCTRL));
    send(key_event(key, false));
  }

  // In the gravity row.
  void click(int points_from_right) {
    SDL_Event event{};
    event.button.button = SDL_BUTTON_LEFT;
    event.button.x = static_cast<int>(ImGui::GetIO().DisplaySize.x) - points_from_right;
    event.button.y = 88;
    event.button.windowID = SDL_GetWindowID(app->window().handle());
    SDL_Event motion{};
    motion.motion = {SDL_MOUSEMOTION, 0, event.button.windowID, 0, 0, event.button.x, 88, 0, 0};
    send(motion);
    for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
      event.type = type;
      send(event);
    }
  }

  void drop(const fs::path& path) {
    SDL_Event event{};
    event.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path.c_str());
    send(event);
  }

  [[nodiscard]] const Tuning& values() const { return app->document().values(); }
  [[nodiscard]] const World& world() const { return app->play().world(); }

  [[nodiscard]] std::string last_notice() const {
    return app->notices().shown().empty() ? "" : app->notices().shown().back().text;
  }

  ScratchFolder folder;
  ScratchFolder preferences;
  std::unique_ptr<App> app;
  std::unique_ptr<VirtualPad> pad;
  double now = 0;
};

TEST_F(AppTest, APressAffectsTheVeryNextStep) {
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().events.has(Event::jump));
}

TEST_F(AppTest, TheGamesKeysDoNotWorkAWidgetThatWasClicked) {
  click(180);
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
  click(80);
  send(key_event(SDL_SCANCODE_SPACE, true));
  EXPECT_TRUE(world().contacts.grounded());
  send(key_event(SDL_SCANCODE_D, false));
  frames(10);
  EXPECT_EQ(world().motor.velocity.x, 0);
}

TEST_F(AppTest, OnHiDpiAWidgetIsDrawnWhereTheMouseFindsIt) {
  SDL_Renderer* renderer = app->window().renderer();
  ImGui::NewFrame();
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

TEST_F(AppTest, APadAdjustsAndResetsASliderWhileItsStickStillSteers) {
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kDown, 2);
  tap(kRight, 3);
  tap(kAccept);
  EXPECT_EQ(values(), Tuning{.grav = 0.38});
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
  tap(kDown, 11);
  tap(kAccept);
  tap(kDown);
  tap(kAccept);
  EXPECT_TRUE(values().instant_run);
  tap(kUp, 12);
  tap(kLeft);
  EXPECT_EQ(app->document().base().title, "sonic-like");
  tap(kDown);
  tap(kAccept);
  EXPECT_EQ(values(), Tuning{.instant_run = true}) << "restored";
}

TEST_F(AppTest, APadCopiesExportsAndOpens) {
  tap(SDL_CONTROLLER_BUTTON_START);
  tap(kUp);
  tap(kAccept);
  EXPECT_EQ(Owned<char>(SDL_GetClipboardText()).get(), app->document().json());

  folder.write("tuning.json", R"({"grav": 0.9})");
  tap(kUp, 3);
  tap(kAccept, 3);  // Export JSON, then another name, then the one that is offered
  EXPECT_EQ(folder.read("tuning.json"), R"({"grav": 0.9})");
  EXPECT_EQ(last_notice(), "Exported to " + (folder / "tuning-2.json").string());

  tap(kUp, 2);
  tap(kAccept);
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
  EXPECT_EQ(folder.read("tuning.json"), app->document().json());
}

TEST_F(AppTest, ShortcutsWorkOnACyrillicLayout) {
  SDL_Event event = key_event(SDL_SCANCODE_S, true, KMOD_LCTRL);
  event.key.keysym.sym = U'ы';
  send(event);
  EXPECT_EQ(folder.read("tuning.json"), app->document().json());
}

TEST_F(AppTest, DroppedFilesAreToldApart) {
  drop(folder.write("t.json", R"({"grav": 0.5, "gravty": 1})"));
  EXPECT_EQ(values().grav, 0.5);
  EXPECT_THAT(last_notice(), HasSubstr("unknown key \"gravty\""));
  drop(folder.write("r.txt", ".P\n##"));
  EXPECT_EQ(world().body.feet, (Vec2{24, 16}));
  drop(folder.write("b.json", R"({"keyboard": {"jump": "J"}})"));
  send(key_event(SDL_SCANCODE_J, true));
  EXPECT_TRUE(world().events.has(Event::jump));
}

TEST_F(AppTest, ABraceOpensJsonOrIsASpike) {
  drop(folder.write("t.json.txt", "{\n  \"grav\": 0.5}"));
  EXPECT_EQ(values().grav, 0.5);
  drop(folder.write("commented.txt", "{ // floaty\n  \"grav\": 0.2}"));
  EXPECT_EQ(values().grav, 0.2);
  drop(folder.write("r.txt", "{.P\n###"));
  EXPECT_EQ(world().body.feet, (Vec2{40, 16}));
}

TEST_F(AppTest, DroppedBindingsChangeTheShippedOnesAndNotThoseDroppedBefore) {
  drop(folder.write("first.json", R"({"keyboard": {"right": "L"}})"));
  drop(folder.write("second.json", R"({"keyboard": {"jump": "J"}})"));
  send(key_event(SDL_SCANCODE_D, true));
  EXPECT_EQ(world().motor.velocity.x, 0.4);
}

TEST_F(AppTest, DroppedJsonIsHeldToTheLimitForJson) {
  drop(folder.write("t.json", R"({"grav": 0.5})" + std::string(kMostJsonBytes, ' ')));
  EXPECT_THAT(last_notice(), HasSubstr("t.json: too large: the limit for such a file is 1 MiB"));
  EXPECT_EQ(values(), Tuning{});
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
  go_to_tab(2);
  tap(kDown, 4);
  tap(kAccept);
  EXPECT_EQ(app->play().level().info.name, "moonlit-spire");
  EXPECT_EQ(values(), Tuning{.grav = 0.5}) << "the user's numbers stay";
  press(SDL_SCANCODE_J);
  press(SDL_SCANCODE_U);
  EXPECT_EQ(values(), preset_named("polished"));
  EXPECT_EQ(app->document().waiting_drafts().size(), 1U) << "the juice switch was an edit";
  frames(30);
  start();
  EXPECT_EQ(app->play().level().info.name, "moonlit-spire");
}

TEST_F(AppTest, TheFinishLeadsOnAndSetsABestTime) {
  const fs::path room = folder.write("r.txt", "@next playground\nP.G\n###");
  drop(room);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(app->play().level().info.title, "r.txt") << "not before the goal";
  press(SDL_SCANCODE_D, 12);
  press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(app->play().level().info.name, "playground");
  start();
  drop(room);
  EXPECT_EQ(app->course().best(), (Record{10, 0}));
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
  go_to_tab(3);
  tap(kDown);
  tap(kLeft, 2);  // volume
  tap(kDown, 5);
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
