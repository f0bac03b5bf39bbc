// The jump that falls short, and the changes that mend a level, in rooms whose answer is known.
#include "analysis/route/remedies.hpp"

#include "analysis/measure.hpp"
#include "formats/remedy_text.hpp"
#include "support/routes.hpp"

namespace hangtime {
namespace {

using testing::Contains;
using testing::Not;
using testing::StartsWith;

// The ledge is 64 px up, and the default jump rises 57.15 px.
constexpr std::string_view kHighLedge = "#####\n#...#\n#..G#\n#.###\n#.###\n#.###\n#P###\n#####";

Trace trace_of_presses(const Room& room, const routing::ButtonSequence& presses,
                       const Tuning& tuning) {
  InputScript script;
  for (const Buttons held : presses) {
    script.push_back({1, held});
  }
  return play_script(room, script, physics_for(tuning, room.tile_size));
}

// Fails the test unless the shortfall's presses lead to where it says, with no death.
routing::Shortfall shortfall_in(const Room& room, const Tuning& tuning = {}) {
  const routing::Answer answer = search_to_the_end(
      room, {.physics = physics_for(tuning, room.tile_size), .finds_shortfall = true});
  if (!answer.shortfall) {
    ADD_FAILURE() << "There is no shortfall";
    return {};
  }
  const Trace trace = trace_of_presses(room, answer.shortfall->presses, tuning);
  EXPECT_EQ(trace.back().body, answer.shortfall->nearest);
  EXPECT_THAT(answer.shortfall->flight, Contains(trace.back().body));
  EXPECT_THAT(frames_with(trace, Event::die), testing::IsEmpty());
  return *answer.shortfall;
}

// Fails the test unless each remedy's route gets to the goal with exactly its edits.
std::vector<std::string> remedies_in(std::string_view drawing, const Tuning& tuning,
                                     const Units& units = {}) {
  const Room room = room_of(drawing);
  routing::RemedySearch search(room, {}, tuning, notches_in(units, tuning.tile_size));
  while (search.run_slice()) {
  }
  const routing::Remedies remedies = search.remedies();
  EXPECT_TRUE(remedies.is_complete);
  std::vector<std::string> texts;
  for (const routing::Remedy& remedy : remedies.found) {
    texts.push_back(remedy_text(remedy, tuning, units));
    EXPECT_TRUE(
        trace_of_presses(room, remedy.route->presses, remedy.applied_to(tuning)).back().finished)
        << texts.back();
  }
  return texts;
}

// A slow run and one height of jump keep the searches small.
Tuning plodding() {
  Tuning tuning;
  tuning.max_speed = 1;
  tuning.jump_cut = 1;
  tuning.coyote_frames = 0;
  return tuning;
}

TEST(Shortfall, OfALedgeIsItsHeightLessTheHighestJump) {
  const routing::Shortfall shortfall = shortfall_in(room_with_gap(0, 100, 16, 2), plodding());
  EXPECT_NEAR(shortfall.up(), 100 - 57.15, 1e-6);
  EXPECT_EQ(shortfall_text(shortfall, {"px"}).substr(4), " px too low");
  EXPECT_EQ(target_word(shortfall), "floor");
}

TEST(Shortfall, CountsTheReachOfALedgeGrab) {
  Tuning tuning = plodding();
  tuning.ledge_grab = true;
  EXPECT_NEAR(shortfall_in(room_with_gap(0, 100, 16, 2), tuning).up(),
              100 - *measure(tuning).highest_ledge_with_grab, 0.01);
}

TEST(Shortfall, OfAGapIsItsWidthLessTheWidestJump) {
  const double widest = *measure(plodding()).widest_gap_with_moves;
  const routing::Shortfall shortfall =
      shortfall_in(room_with_gap(widest + 10, 0, 16, 2), plodding());
  EXPECT_GE(shortfall.across(), 10 - 0.01);
  EXPECT_LE(shortfall.across(), 10 + plodding().max_speed);  // the take-off may be a stride early
  EXPECT_EQ(shortfall.up(), 0);
}

// The goal is just over the start's ceiling, and the ledge on the left, though only 6.85 px too
// high, is a dead end. The way on is the ledge on the right.
TEST(Shortfall, IsTowardTheFloorThatLeadsOn) {
  const routing::Shortfall shortfall = shortfall_in(room_of("#######\n"
                                                            "#..G..#\n"
                                                            "####..#\n"
                                                            "#..#..#\n"
                                                            "#..#.##\n"
                                                            "##.#.##\n"
                                                            "##.#.##\n"
                                                            "##.#.##\n"
                                                            "##.P.##\n"
                                                            "#######"),
                                                    plodding());
  EXPECT_EQ(shortfall.to, (Vec2{80, 64}));
  EXPECT_NEAR(shortfall.up(), 80 - 57.15, 1e-6);
}

// The body gets flush with the goal's side, but the ledge is in the way.
TEST(Shortfall, IsTowardTheLedgeThatTheGoalStandsOn) {
  const Room room = room_of("####\n#..#\n#.G#\n#.##\n#.##\n#.##\n#P##\n####");
  EXPECT_NEAR(shortfall_in(room, plodding()).up(), 64 - 57.15, 1e-6);
}

TEST(Shortfall, OfAGoalInTheAirIsFromTheTopOfTheBody) {
  const routing::Shortfall shortfall =
      shortfall_in(room_of("###\n#G#\n#.#\n#.#\n#.#\n#.#\n#P#\n###"), plodding());
  EXPECT_NEAR(shortfall.up(), 80 - 57.15 - 14, 1e-6);
  EXPECT_EQ(target_word(shortfall), "goal");
}

TEST(Shortfall, IsLeftOutWhereAWallIsInTheWay) {
  for (const bool tries_proof : {false, true}) {
    const routing::Answer answer = search_to_the_end(
        room_of("#####\n#P#G#\n#####"),
        {.physics = Physics{plodding()}, .tries_proof = tries_proof, .finds_shortfall = true});
    EXPECT_EQ(answer.verdict, routing::Verdict::no_route);
    EXPECT_EQ(answer.shortfall, nullptr);
  }
}

// The tuning's tiles are twice the room's, so the ledge is 128 of its pixels high. That takes a
// jump speed of 824.1 px/s, or gravity of at most 2264 px/s².
TEST(LongSearch, FixesAreTheLeastNotchesInTheUnitsShownAndTheTuningsOwnPixels) {
  const std::vector<std::string> texts =
      remedies_in(kHighLedge, scaled_to_tile(plodding(), 32), {UnitSystem::px_second});
  ASSERT_GE(texts.size(), 3);
  EXPECT_EQ(texts[0], "Jump speed 780 to 825 px/s");
  EXPECT_EQ(texts[1], "Gravity 2520 to 2260 px/s²");
  EXPECT_EQ(texts[2], "One air jump");
  EXPECT_THAT(texts, Not(Contains(StartsWith("Top speed"))));
}

TEST(Remedies, AreNoneForAGoalThatIsWalledIn) {
  EXPECT_THAT(remedies_in("#####\n#P#G#\n#####", plodding()), testing::IsEmpty());
}

TEST(Remedies, IncludeASmallerBodyForALowPassage) {
  Tuning tuning = plodding();
  tuning.body_height = 20;
  EXPECT_THAT(remedies_in("#####\n#.#.#\n#P.G#\n#####", tuning),
              ElementsAre("Body height 20 to 16 px"));
}

}  // namespace
}  // namespace hangtime
