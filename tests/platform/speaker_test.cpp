#include "platform/speaker.hpp"
#include "platform/window.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"

namespace hangtime {
namespace {

TEST(Speaker, PlaysEverySoundAtItsVolumeAndNeedsNoDevice) {
  use_no_display();
  Warnings warnings;
  {
    const Window window(true);
    const Speaker speaker(source_resources().shipped, warnings);
    speaker.play({Sound::goal, 1}, 0);
    EXPECT_EQ(Mix_Playing(-1), 0);
    speaker.play({Sound::goal, 0.5}, 0.5);
    EXPECT_EQ(Mix_Volume(static_cast<int>(Sound::goal), -1), MIX_MAX_VOLUME / 4);
    EXPECT_NE(Mix_GetChunk(static_cast<int>(Sound::goal)), nullptr);
  }
  SDL_setenv("SDL_AUDIODRIVER", "none", 1);
  const Window window(true);
  Speaker(source_resources().shipped, warnings).play({Sound::goal, 1}, 1);
  EXPECT_THAT(warnings, IsEmpty());
}

}  // namespace
}  // namespace hangtime
