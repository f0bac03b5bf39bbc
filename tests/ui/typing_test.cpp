// Text fields, and the pages that ask for text, in the whole game.
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class Typing : public AppTest {
 protected:
  // As SDL sends them, all at once. Text that has no key of its own comes with the A key.
  void queue_text(std::string_view text) {
    for (const char& letter : text) {
      const SDL_Scancode key = SDL_GetScancodeFromKey(letter);
      queue_key(key == SDL_SCANCODE_UNKNOWN ? SDL_SCANCODE_A : key, 0, {&letter, 1});
    }
  }

  void queue_key(SDL_Scancode key, Uint16 modifiers = 0, std::string_view text = {}) {
    push_key(window_id(), key, modifiers, text);
  }

  void wait_for_typing() { frames(40); }
};

TEST_F(Typing, UndoInAFieldThatWasResetHasNothingToTakeBack) {
  click("Gravity field");
  queue_key(SDL_SCANCODE_END);
  queue_text("555");
  queue_key(SDL_SCANCODE_BACKSPACE);
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values().grav, 0.3555);
  click("Gravity reset");
  click("Gravity field");
  queue_key(SDL_SCANCODE_Z, KMOD_LCTRL);
  queue_key(SDL_SCANCODE_Y, KMOD_LCTRL);
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(Typing, UndoAndRedoGoThroughWhatWasTyped) {
  click("Gravity field");
  queue_text("1.234");
  for (const SDL_Scancode key : {SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Y}) {
    queue_key(key, KMOD_LCTRL);
  }
  queue_key(SDL_SCANCODE_Z, KMOD_LCTRL | KMOD_LSHIFT);
  queue_text("9");
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values().grav, 1.239);
}

TEST_F(Typing, ALongPasteCanBeUndoneAndRedone) {
  folder.write("a.json", R"({"grav": 0.5})");
  SDL_SetClipboardText(std::string(2000, ' ').c_str());
  shortcut(SDL_SCANCODE_O);
  queue_key(SDL_SCANCODE_V, KMOD_LCTRL);
  queue_text("a");
  for (const SDL_Scancode key : {SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Y, SDL_SCANCODE_Y}) {
    queue_key(key, KMOD_LCTRL);
  }
  queue_text(".json");
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values().grav, 0.5);
}

TEST_F(Typing, AFieldFollowsItsValueUntilSomethingIsTyped) {
  click("Gravity field");
  drop(folder.write("a.json", R"({"grav": 0.5})"));
  queue_key(SDL_SCANCODE_END);
  queue_text("1");
  wait_for_typing();
  drop(folder.write("b.json", R"({"grav": 0.7})"));
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values().grav, 0.51);
}

TEST_F(Typing, LeavingAFieldDoesNotPutBackAValueThatChangedUnderIt) {
  for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE}) {
    click("Gravity field");
    const double changed = values().grav + 0.25;
    set("grav", changed);
    frames(2);
    queue_key(key);
    wait_for_typing();
    EXPECT_EQ(values().grav, changed);
  }
}

TEST_F(Typing, EscapeDropsWhatWasTyped) {
  click("Gravity field");
  queue_text("2");
  queue_key(SDL_SCANCODE_ESCAPE);
  wait_for_typing();
  EXPECT_EQ(values(), Tuning{});
}

TEST_F(Typing, NoKeyIsLostWhenManyComeInOneFrame) {
  click("Gravity field");
  queue_text("0.2599");
  queue_key(SDL_SCANCODE_BACKSPACE);
  queue_key(SDL_SCANCODE_BACKSPACE);
  queue_text("1");
  queue_key(SDL_SCANCODE_LCTRL, KMOD_LCTRL);
  queue_key(SDL_SCANCODE_S, KMOD_LCTRL);
  wait_for_typing();
  EXPECT_THAT(folder.read("tuning.json"), HasSubstr("\"grav\": 0.251,"));
}

TEST_F(Typing, ANameTypedStraightAfterCtrlOGoesIntoTheField) {
  folder.write("jump.json", R"({"grav": 0.5})");
  press(SDL_SCANCODE_F1);
  const Settings before = state().settings;
  queue_key(SDL_SCANCODE_O, KMOD_LCTRL);
  queue_text("jump.json");
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values(), Tuning({.grav = 0.5}));
  EXPECT_EQ(state().settings, before);
  EXPECT_FALSE(state().session.is_paused());
}

TEST_F(Typing, ThePageKeepsTheKeyboardThroughFoldersAndClicks) {
  fs::create_directory(folder / "maps");
  folder.write("maps/jump.json", R"({"grav": 0.5})");
  tap(SDL_CONTROLLER_BUTTON_START);
  shortcut(SDL_SCANCODE_O);
  click_in_room(world().body.feet);
  queue_text("maps");
  queue_key(SDL_SCANCODE_RETURN);
  queue_text("jump.json");
  queue_key(SDL_SCANCODE_RETURN);
  wait_for_typing();
  EXPECT_EQ(values(), Tuning({.grav = 0.5}));
  EXPECT_FALSE(state().settings.muted);
}

TEST_F(Typing, EachPageThatAsksForTextTakesTheKeyboardUntilEscape) {
  const auto expect_taken = [&](const char* page) {
    queue_text("m");
    wait_for_typing();
    EXPECT_FALSE(state().settings.muted) << page;
    queue_key(SDL_SCANCODE_ESCAPE);
    wait_for_typing();
    press(SDL_SCANCODE_M);
    EXPECT_TRUE(state().settings.muted) << page;
    run(command::SetFlag{&Settings::muted, false});
  };
  queue_key(SDL_SCANCODE_O, KMOD_LCTRL);
  expect_taken("Open");
  queue_key(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
  expect_taken("Export as");
  queue_key(SDL_SCANCODE_R, KMOD_LCTRL);
  expect_taken("Save replay");
  tap(SDL_CONTROLLER_BUTTON_START);
  pad_press("File");
  pad_press("Save as a preset...");
  expect_taken("Save preset");
  shortcut(SDL_SCANCODE_E);
  tap(kUp, 2);
  tap(kAccept);
  expect_taken("Choose folder");
}

TEST_F(Typing, ANameThatTheFieldCannotShowIsKeptOrCanBeReplaced) {
  for (const std::string stem : {"caf\xE9", "🦊"}) {
    drop(folder.write(stem + ".json", "{}"));
    queue_key(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
    queue_key(SDL_SCANCODE_RETURN);
    wait_for_typing();
    EXPECT_TRUE(is_file(folder / (stem + "-2.json")));
    queue_key(SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT);
    queue_key(SDL_SCANCODE_BACKSPACE);
    queue_text("new");
    queue_key(SDL_SCANCODE_RETURN);
    wait_for_typing();
    EXPECT_TRUE(fs::remove(folder / "new.json"));
  }
}

}  // namespace
}  // namespace hangtime
