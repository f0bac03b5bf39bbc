#include "support/app_fixture.hpp"
#include "support/pictures.hpp"

namespace hangtime {
namespace {

class CharacterPageTest : public AppTest {};

TEST_F(CharacterPageTest, ADroppedGridIsShownAndCorrectedByClicks) {
  const auto hero = [&] { return state().characters.played(); };
  fs::copy(kScoutPicture, folder.path());
  drop(folder / "scout.png");
  frames(3);
  click("Dash");
  point_at(place_of("Frame 10"));
  set_mouse_button(true);
  point_at(place_of("Frame 12"));
  set_mouse_button(false);
  EXPECT_THAT(hero()->frames_of(Clip::dash).frames, ElementsAre(9, 10, 11));
  click("Drawn facing left");
  EXPECT_TRUE(hero()->faces_left);
  click("Character preview");
  EXPECT_EQ(hero()->feet, (Vec2i{16, 24}));
  click("Frame width");
  type("64");
  EXPECT_EQ(hero()->sheet.frame_size, (Vec2i{64, 48}));
  click("Back to the fox");
  EXPECT_TRUE(state().characters.is_fox());
  frames(1);
  click("Try the example, of 32 by 48 px");
  EXPECT_TRUE(hero()->files.description);
}

}  // namespace
}  // namespace hangtime
