#include "platform/devices.hpp"

#include <optional>

#include "platform/window.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"
#include "ui/widgets/control_hints.hpp"

namespace hangtime {
namespace {

class DevicesTest : public testing::Test {
 protected:
  static void SetUpTestSuite() { use_no_display(); }

  void key(SDL_Scancode code, bool down) { devices.handle(key_event(code, down)); }

  Input next_step() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
      devices.handle(event);
    }
    return devices.take_input();
  }

  [[nodiscard]] std::vector<Hint> hints(bool in_panel) const {
    return control_hints(devices, in_panel, {}, room_of(kFlat));
  }

  Window window{true};
  Devices devices{shipped_bindings()};
};

TEST_F(DevicesTest, APressBetweenTwoStepsReachesOneStep) {
  for (const SDL_Scancode code : {SDL_SCANCODE_SPACE, SDL_SCANCODE_A}) {
    key(code, true);
    key(code, false);
  }
  EXPECT_EQ(next_step(), (Input{.dir = -1, .held = {Button::jump}, .pressed = {Button::jump}}));
  EXPECT_EQ(next_step(), Input{});
}

TEST_F(DevicesTest, NeitherLaterStepsNorKeyRepeatPressAgain) {
  key(SDL_SCANCODE_UP, true);
  EXPECT_TRUE(next_step().pressed.has(Button::jump));
  SDL_Event repeat = key_event(SDL_SCANCODE_UP, true);
  repeat.key.repeat = 1;
  devices.handle(repeat);
  EXPECT_EQ(next_step(), (Input{.held = {Button::up, Button::jump}}));
  key(SDL_SCANCODE_UP, false);
  key(SDL_SCANCODE_UP, true);
  EXPECT_TRUE(next_step().pressed.has(Button::jump)) << "let go and pressed between two steps";
}

TEST_F(DevicesTest, AnActionIsHeldWhileAnyOfItsBindingsIs) {
  key(SDL_SCANCODE_SPACE, true);
  next_step();
  key(SDL_SCANCODE_W, true);
  key(SDL_SCANCODE_SPACE, false);
  EXPECT_EQ(next_step(), (Input{.held = {Button::up, Button::jump}, .pressed = {Button::up}}));
}

TEST_F(DevicesTest, AJumpKeyStillPressesWhileUpIsHeldToClimb) {
  key(SDL_SCANCODE_W, true);
  next_step();
  key(SDL_SCANCODE_SPACE, true);
  EXPECT_EQ(next_step(), (Input{.held = {Button::up, Button::jump}, .pressed = {Button::jump}}));
}

TEST_F(DevicesTest, ASlantedStickAimsADash) {
  VirtualPad pad;
  next_step();
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.8);
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, -0.55);
  EXPECT_FALSE(next_step().held.has(Button::up));
  pad.set(SDL_CONTROLLER_BUTTON_B, true);
  const Input input = next_step();
  EXPECT_TRUE(input.held.has(Button::up) && input.pressed.has(Button::dash));
}

TEST_F(DevicesTest, LosingFocusReleasesEverything) {
  key(SDL_SCANCODE_RIGHT, true);
  SDL_Event lost{};
  lost.type = SDL_WINDOWEVENT;
  lost.window.event = SDL_WINDOWEVENT_FOCUS_LOST;
  devices.handle(lost);
  EXPECT_EQ(next_step(), Input{});
}

TEST_F(DevicesTest, KeysGoByPlaceNotLetter) {
  SDL_Event azerty = key_event(SDL_SCANCODE_A, true);
  azerty.key.keysym.sym = SDLK_q;
  devices.handle(azerty);
  EXPECT_EQ(next_step().dir, -1);
}

TEST_F(DevicesTest, HotPlugWorksEveryTimeAndUnpluggingReleases) {
  for (int round = 0; round < 3; ++round) {
    std::optional<VirtualPad> pad(std::in_place);
    next_step();
    pad->set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, true);
    EXPECT_EQ(next_step().dir, 1) << round;
    pad.reset();
    EXPECT_EQ(next_step(), Input{}) << round;
  }
}

TEST_F(DevicesTest, SeveralPadsPlayAndOneCanLeave) {
  std::optional<VirtualPad> first(std::in_place);
  VirtualPad second;
  next_step();
  first->set(SDL_CONTROLLER_BUTTON_A, true);
  second.tilt(SDL_CONTROLLER_AXIS_LEFTX, -1);
  EXPECT_EQ(next_step(), (Input{.dir = -1, .held = {Button::jump}, .pressed = {Button::jump}}));
  first.reset();
  EXPECT_EQ(next_step(), Input{.dir = -1});
}

TEST_F(DevicesTest, AStickIsRescaledBeyondItsDeadZone) {
  VirtualPad pad;
  next_step();
  for (const auto& [tilt, dir] : {std::pair{1.0, 1.0}, {0.625, 0.5}, {0.24, 0}, {-0.4, -0.2}}) {
    pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, tilt);
    EXPECT_NEAR(next_step().dir, dir, 0.001) << tilt;
  }
}

TEST_F(DevicesTest, ASlantedStickIsNotDown) {
  VirtualPad pad;
  next_step();
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.7);
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTY, 0.7);
  EXPECT_FALSE(next_step().held.has(Button::down));
  pad.tilt(SDL_CONTROLLER_AXIS_LEFTX, 0.2);
  EXPECT_TRUE(next_step().held.has(Button::down));
}

TEST_F(DevicesTest, HintsFollowTheDeviceLastUsed) {
  VirtualPad pad;
  next_step();
  EXPECT_THAT(hints(false)[1].controls, ElementsAre("Space"));
  pad.set(SDL_CONTROLLER_BUTTON_B, true);
  next_step();
  EXPECT_THAT(hints(false)[1].controls, ElementsAre("A"));
  EXPECT_THAT(hints(true).back().controls, ElementsAre("X"));
  key(SDL_SCANCODE_D, true);
  EXPECT_THAT(hints(false)[0].controls, ElementsAre("Left", "Right"));
}

TEST_F(DevicesTest, AMoveHasAHintOnlyWhileItCanHappen) {
  const auto purposes = [&](const Movement& movement, std::string_view drawing = kFlat) {
    std::string all;
    for (const Hint& hint : control_hints(devices, false, Tuning(movement), room_of(drawing))) {
      all += hint.purpose + ";";
    }
    return all;
  };
  EXPECT_THAT(purposes({}), HasSubstr("jump;drop;"));
  EXPECT_THAT(purposes({.sprint_speed = 5}), HasSubstr("jump;sprint;drop;"));
  EXPECT_THAT(purposes({.glide_fall_speed = 1}), HasSubstr("jump;hold to glide;drop;"));
  EXPECT_THAT(purposes({.wall_climb_speed = 1}), HasSubstr("jump;grab a wall;climb;drop;"));
  EXPECT_THAT(purposes({.ledge_grab = true}), HasSubstr("jump;pull up a ledge;drop;"));
  EXPECT_THAT(purposes({}, "P.&\n###"), HasSubstr("jump;hold to stomp higher;drop;"));
}

TEST_F(DevicesTest, LeftAndRightCancelOrTheLastPressedWins) {
  key(SDL_SCANCODE_RIGHT, true);
  next_step();
  key(SDL_SCANCODE_LEFT, true);
  EXPECT_EQ(next_step().dir, 0);
  devices.let_last_direction_win(true);
  EXPECT_EQ(next_step().dir, -1);
  key(SDL_SCANCODE_RIGHT, false);
  key(SDL_SCANCODE_RIGHT, true);
  EXPECT_EQ(next_step().dir, 1);
  key(SDL_SCANCODE_RIGHT, false);
  EXPECT_EQ(next_step().dir, -1);
}

TEST_F(DevicesTest, ASharedControlGoesToSprintOrGrabOnlyWhileThatIsOn) {
  VirtualPad pad;
  next_step();
  pad.set(SDL_CONTROLLER_BUTTON_X, true);
  key(SDL_SCANCODE_LSHIFT, true);
  EXPECT_EQ(next_step(), (Input{.held = {Button::jump}, .pressed = {Button::jump, Button::dash}}));
  devices.follow_moves({.sprint_speed = 5, .wall_climb_speed = 1});
  pad.tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  EXPECT_EQ(next_step(), (Input{.held = {Button::sprint, Button::grab}}));
  devices.follow_moves({});
  EXPECT_EQ(next_step(), Input{.held = {Button::jump}}) << "and that is no new press";
}

TEST_F(DevicesTest, APadThatWorksThePanelStillJumpsWithSprintOn) {
  VirtualPad pad;
  next_step();
  devices.follow_moves({.sprint_speed = 5});
  devices.reserve_menu_buttons(true);
  pad.set(SDL_CONTROLLER_BUTTON_X, true);
  EXPECT_EQ(next_step(), (Input{.held = {Button::jump}, .pressed = {Button::jump}}));
}

Bindings overlaid(std::string_view text, Warnings& warnings) {
  ScratchFolder folder;
  return read_bindings(folder.write("b.json", text), shipped_bindings(), warnings);
}

TEST(BindingsFile, ReplacesOnlyWhatItMentions) {
  Warnings warnings;
  const Bindings bindings = overlaid(
      "\xEF\xBB\xBF// mine\r\n"
      R"({"Keyboard": {" JUMP": [" r ", "left shift", 1], "jmp": []},
          "gamepad": {"jump": "RightTrigger"}, "dead_zone": 0.4})",
      warnings);
  EXPECT_THAT(bindings.keys[index_of(action_of(Button::jump))],
              ElementsAre(SDL_SCANCODE_R, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_1));
  EXPECT_THAT(bindings.keys[index_of(action_of(Button::respawn))], IsEmpty()) << "R has a new job";
  EXPECT_THAT(bindings.keys[index_of(action_of(Button::left))],
              ElementsAre(SDL_SCANCODE_LEFT, SDL_SCANCODE_A));
  EXPECT_EQ(bindings.pad[index_of(action_of(Button::jump))].at(0).axis,
            SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
  EXPECT_EQ(bindings.dead_zone, 0.4);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("nearest known key is \"jump\"")));
}

TEST(BindingsFile, KeepsItsKeysFromSprintAndGrabWhichGetTheRest) {
  Warnings warnings;
  const Bindings bindings =
      overlaid(R"({"keyboard": {"jump": ["Z"], "dash": ["Left Shift"]}})", warnings);
  EXPECT_THAT(bindings.keys[index_of(action_of(Button::sprint))], ElementsAre(SDL_SCANCODE_RSHIFT));
  EXPECT_THAT(bindings.keys[index_of(action_of(Button::grab))], ElementsAre(SDL_SCANCODE_F));
}

TEST(BindingsFile, EachFaultIsNamed) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {R"({"keyboard": {"jump": ["Spcae"]}})",
       R"(b.json: key "jump" of "keyboard": expected the name of a control, such as "Space")"},
      {R"({"gamepad": {"left": ["leftx"]}})", "such as \"+leftx\""},
      {R"({"keyboard": {"jump": [true]}})", "key \"jump\": expected a list of names"},
      {R"({"keyboard": []})", "key \"keyboard\": expected an object"},
      {R"({"dead_zone": 1})", "expected a number from 0 to 0.9"},
  };
  for (const auto& fault : faults) {
    Warnings warnings;
    EXPECT_THAT(error_from([&] { overlaid(fault.first, warnings); }), HasSubstr(fault.second));
  }
}

}  // namespace
}  // namespace hangtime
