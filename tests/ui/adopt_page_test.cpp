// The page that adopts a script's numbers, and the numbers to paste back.
// tests/export/test_adopt.py checks the conversions against running scripts.
#include "analysis/measure.hpp"
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class YourGamePage : public AppTest {
 protected:
  void open_page() { choose("File", "Start from your game..."); }

  void fill(std::string_view field, std::string_view text) {
    click(field);
    type(text);
  }

  std::string copied_numbers() {
    shortcut(SDL_SCANCODE_E);
    tap(SDL_CONTROLLER_BUTTON_START);
    pad_press("Numbers for your own script");
    pad_press("Copy the numbers");
    return Owned<char>(SDL_GetClipboardText()).get();
  }
};

TEST_F(YourGamePage, OpensFromThePresetsOnGodotsStarterAndCanBeUndone) {
  set("grav", 0.5);
  choose("Preset", "Start from your game...");
  click("Use these numbers");
  EXPECT_NEAR(measure(values()).jump_height.value_or(0), 85, 0.01);
  EXPECT_EQ(values().coyote_frames, 0);
  EXPECT_EQ(state().settings.units.system, UnitSystem::px_second);
  EXPECT_FALSE(shows("Use these numbers"));
  run(command::Undo{});
  EXPECT_EQ(values().grav, 0.5);
}

TEST_F(YourGamePage, GivesBackWhatWasTypedAndRemembersTheStep) {
  open_page();
  click("GameMaker");
  fill("Gravity", "1.2");
  fill("Jump speed", "-15");
  fill("Friction", "0.5");
  fill("Step rate", "30");
  fill("Tile size", "32");
  choose("Step order", "Jump, then gravity");
  click("Use these numbers");
  EXPECT_EQ(values().grav, 0.3);
  EXPECT_EQ(values().tile_size, 32);
  EXPECT_EQ(copied_numbers(), "grav = 1.2;\njump_speed = -15.0;\ntop_speed = 4.0;\ndecel = 0.5;\n");
  frames(40);
  start();
  EXPECT_EQ(state().settings.stepping[index_of(Engine::gamemaker)],
            (Stepping{30, StepOrder::jump_first}));
}

TEST_F(YourGamePage, RefusesBadNumbersAndLeavesTheTuningAlone) {
  open_page();
  fill("Gravity", "heavy");
  EXPECT_THAT(last_notice(), HasSubstr("Gravity: expected a number"));
  fill("Step rate", "0");
  EXPECT_THAT(last_notice(), HasSubstr("Step rate: expected a number from 10"));
  click("Unity");
  fill("Jump speed", "0.1");
  click("Use these numbers");
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(YourGamePage, WorksWithAPad) {
  open_page();
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_to("Top speed");
  tap(kRight, 2);
  pad_press("Use these numbers");
  EXPECT_GT(values().max_speed, 5);
  EXPECT_TRUE(values().instant_run);
}

}  // namespace
}  // namespace hangtime
