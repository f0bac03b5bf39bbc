// The route strip's list of fixes, with the searches on real threads.
#include "support/app_fixture.hpp"

namespace hangtime {
namespace {

class RemedyCardTest : public AppTest {
 protected:
  void find_fixes(std::string_view drawing) {
    drop(folder.write("slow.json", kSlowTuning));
    drop(folder.write("room.txt", drawing));
    press(SDL_SCANCODE_C);
    wait_for("Find a fix");
    click("Find a fix");
  }
};

// The sanitized run leaves out suites of this name.
using LongSearchForFixes = RemedyCardTest;

TEST_F(LongSearchForFixes, AFixCanBeWatchedAppliedAndUndone) {
  find_fixes("#####\n#...#\n#..G#\n#.###\n#.###\n#.###\n#P###\n#####");
  wait_for("Each of these gives a route");
  EXPECT_TRUE(shows("One air jump"));
  click("Watch");
  ASSERT_TRUE(state().route_ghost);
  frames(static_cast<int>(state().route_ghost->route().presses.size()));
  EXPECT_TRUE(state().route_ghost->play().world().finished);
  EXPECT_EQ(values().jump_speed, 6.5);
  click("Jump speed 6.5 to 6.9 px/frame");
  EXPECT_EQ(values().jump_speed, 6.9);
  EXPECT_FALSE(state().routes.remedies());
  wait_for("Reachable");
  shortcut(SDL_SCANCODE_Z);
  EXPECT_EQ(values().jump_speed, 6.5);
}

TEST_F(RemedyCardTest, SaysWhenNothingHelps) {
  find_fixes("#####\n#P#G#\n#####");
  wait_for("Found no single change that helps");
  click("Hide fixes");
  EXPECT_FALSE(state().routes.remedies());
}

}  // namespace
}  // namespace hangtime
