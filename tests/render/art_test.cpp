#include "render/art.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/look/creature_look.hpp"

namespace hangtime {
namespace {

TEST(Art, SheetsHaveTheCellsThatTheCodeNames) {
  const Resources resources = source_resources();
  EXPECT_EQ(load_image(resources.shipped.sprite("props"))->w,
            kArtTile * static_cast<int>(Prop::end));
  EXPECT_EQ(load_image(resources.shipped.sprite("fox"))->w, 20 * static_cast<int>(Pose::end));
  EXPECT_EQ(load_image(resources.shipped.sprite("creature"))->w,
            20 * static_cast<int>(CreaturePose::end));
}

}  // namespace
}  // namespace hangtime
