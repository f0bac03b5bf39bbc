// How the game gets on with the rest of the desktop, and with pads of other makes.
#include "platform/pad_mappings.hpp"
#include "support/app_fixture.hpp"
#include "ui/widgets/control_hints.hpp"

namespace hangtime {
namespace {

constexpr PadModel kUnmappedPad{SDL_JOYSTICK_TYPE_UNKNOWN, 0x1234, 0x5678};

class Desktop : public AppTest {
 protected:
  void plug_in(const PadModel& model) {
    pad.reset();
    pad = std::make_unique<VirtualPad>(model);
    frames(1);
  }

  // `number` is the device's own, before any mapping.
  bool jumps_with_button(int number) {
    frames(60);
    tap(static_cast<SDL_GameControllerButton>(number));
    return !world().contacts.grounded();
  }
};

TEST_F(Desktop, TheScreensaverIsLeftOn) {
  EXPECT_EQ(SDL_IsScreenSaverEnabled(), SDL_TRUE);
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
TEST_F(Desktop, APadWithNoMappingIsToldHowToGetOneAndThenPlays) {
  EXPECT_EQ(last_notice(), "");
  plug_in({SDL_JOYSTICK_TYPE_WHEEL});
  EXPECT_EQ(last_notice(), "");
  plug_in(kUnmappedPad);
  const std::string guid = pad->guid();
  EXPECT_THAT(last_notice(), testing::AllOf(HasSubstr(guid),
                                            HasSubstr((preferences / kPadMappingsFile).string())));
  EXPECT_FALSE(jumps_with_button(3));

  for (const std::string& platform :
       {std::string(), ",platform:" + std::string(SDL_GetPlatform())}) {
    std::string text = "\xEF\xBB\xBF# mine\r\n\r\n";
    text.append(guid).append(",Mine,a:b3").append(platform).append("\r\n");
    text.append(guid).append(",Theirs,a:b4,platform:Amiga,\r\n");
    preferences.write(kPadMappingsFile, text);
    start();
    plug_in(kUnmappedPad);
    EXPECT_EQ(last_notice(), "");
    EXPECT_TRUE(jumps_with_button(3));
  }
}

TEST_F(Desktop, APadThatWasFoundBeforeItsMappingWasReadPlays) {
  pad.reset();
  pad = std::make_unique<VirtualPad>(kUnmappedPad);
  Warnings warnings;
  load_pad_mappings(folder.write("db.txt", "no mapping\n" + pad->guid() + ",Mine,a:b3"), warnings);
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("db.txt:1: expected a mapping")));
  EXPECT_TRUE(jumps_with_button(3));
}

// As in SDL's own list, it has one mapping by label and one by place. Its bottom button is 0.
TEST_F(Desktop, OnANintendoPadTheBottomButtonJumpsAndIsCalledB) {
  plug_in({SDL_JOYSTICK_TYPE_GAMECONTROLLER, 0x057e, 0x2009});
  for (const char* mapping : {",Pro,a:b0,b:b1,hint:!SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,",
                              ",Pro,a:b1,b:b0,hint:SDL_GAMECONTROLLER_USE_BUTTON_LABELS:=1,"}) {
    SDL_GameControllerAddMapping((pad->guid() + mapping).c_str());
  }
  EXPECT_FALSE(jumps_with_button(1));
  EXPECT_TRUE(jumps_with_button(0));
  const Devices& devices = app->devices();
  EXPECT_THAT(hint_for(devices, action_of(Button::jump), "").controls, ElementsAre("B"));
  EXPECT_THAT(hint_for(devices, action_of(Button::respawn), "").controls, ElementsAre("X"));
  press(SDL_SCANCODE_F1);
  EXPECT_EQ(control_name(devices, PadControl{SDL_CONTROLLER_BUTTON_X}), "Y");
  EXPECT_EQ(control_name(devices, PadControl{.axis = SDL_CONTROLLER_AXIS_TRIGGERRIGHT}), "ZR");
}
#endif

}  // namespace
}  // namespace hangtime
