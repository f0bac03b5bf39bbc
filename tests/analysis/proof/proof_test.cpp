// The proof that a goal can't be reached: that it is never wrong, and that it is of use.
#include "analysis/measure.hpp"
#include "analysis/proof/wandering.hpp"
#include "base/json.hpp"
#include "formats/proof_text.hpp"
#include "support/routes.hpp"
#include "support/shape_rooms.hpp"

namespace hangtime {
namespace {

using proving::Reason;

constexpr std::string_view kSealedGoal = "......###\n......#G#\nP.....###\n#########";

std::optional<Reason> reason_for(const Room& room, const Movement& movement = {}) {
  const auto proof = proof_for(room, movement);
  return proof ? std::optional(proof->reason) : std::nullopt;
}

// A goal in the open air, which feet `rise` px above the floor would touch.
Room room_with_goal_overhead(double rise, const Movement& movement) {
  const double bottom = 200 - rise - movement.body_height;
  return room_of_shapes({100, 200},
                        {kLongFloor, {ShapeKind::goal, {96, bottom - 16, 112, bottom}}});
}

TEST(LongSearch, RandomPlayStaysInsideTheBoundAndRefutesNoProof) {
  int proofs = 0;
  int arrivals = 0;
  for (unsigned seed = 0; seed < 400; ++seed) {
    const Wandered found = Wandering(seed).play(200);
    EXPECT_FALSE(found.outside) << "seed " << seed;
    EXPECT_FALSE(found.refuted) << "seed " << seed;
    proofs += found.proven ? 1 : 0;
    arrivals += found.touched_goal ? 1 : 0;
  }
  EXPECT_GT(proofs, 20);
  EXPECT_GT(arrivals, 100);
}

TEST(Proof, BoundsEveryPresetsHeightToWithinTwoPixels) {
  for (const fs::path& file : entries_of(HANGTIME_SOURCE_DIR "/config/presets")) {
    SCOPED_TRACE(file);
    Tuning tuning = scaled_to_tile(preset_named(file.stem().string()), 16);
    tuning.step_up = 0;  // which adds to a ledge, and not to a goal in the air
    tuning.dash_nudge = 0;
    tuning.ledge_grab = false;
    const double height = *measure(tuning).highest_ledge_with_moves;
    EXPECT_FALSE(proof_for(room_with_goal_overhead(height - 0.01, tuning), tuning));
    const auto proof = proof_for(room_with_goal_overhead(height + 10, tuning), tuning);
    ASSERT_TRUE(proof);
    EXPECT_EQ(proof->reason, Reason::too_high);
    EXPECT_THAT(proof->shortfall, testing::AllOf(testing::Gt(8), testing::Le(10)));
  }
}

TEST(Proof, BoundsEveryPresetsGap) {
  for (const fs::path& file : entries_of(HANGTIME_SOURCE_DIR "/config/presets")) {
    SCOPED_TRACE(file);
    const Tuning tuning = preset_named(file.stem().string());
    const double widest = *measure(tuning).widest_gap_with_moves;
    EXPECT_FALSE(proof_for(room_with_gap(widest, 0, tuning.tile_size), tuning));
    // Jumps out of a dash or off a wall, and boosts that add up, are beyond `measure`.
    const double excess = tuning.wall_jump_speed == 0 ? 20 : 6 * widest;
    const auto proof = proof_for(room_with_gap(widest + excess, 0, tuning.tile_size), tuning);
    ASSERT_TRUE(proof);
    EXPECT_EQ(proof->reason, Reason::too_far);
    EXPECT_THAT(proof->shortfall, testing::AllOf(testing::Gt(0), testing::Le(excess)));
  }
}

TEST(Proof, NamesTheLedgeAndNotTheGoalBeyondIt) {
  const auto proof = proof_for(room_with_gap(0, 64), {});
  ASSERT_TRUE(proof);
  EXPECT_EQ(proof->reason, Reason::too_high);
  EXPECT_NEAR(proof->place.x, 128 - 6, 4);
  EXPECT_EQ(proof->place.y, 128);
  EXPECT_NEAR(proof->shortfall, 64 - *measure({}).highest_ledge, 0.01);
}

TEST(Proof, NamesTheGapOnTheWayAmongEqualOnes) {
  const Shape left{ShapeKind::solid, {0, 200, 101, 216}};
  const Shape island{ShapeKind::solid, {279, 200, 361, 216}};
  const Shape right{ShapeKind::solid, {539, 200, 640, 216}};
  for (const double x : {0.0, 624.0}) {
    const Shape goal{ShapeKind::goal, {x, 184, x + 16, 200}};
    const auto proof = proof_for(room_of_shapes({320, 200}, {left, island, right, goal}), {});
    ASSERT_TRUE(proof);
    EXPECT_NEAR(proof->place.x, x == 0 ? 106 : 534, 4);
  }
}

TEST(Proof, CountsAStepUpOntoALedge) {
  const double ledge = *measure({.step_up = 4}).highest_ledge_with_moves;
  ASSERT_GT(ledge, *measure({}).highest_ledge + 3);
  EXPECT_FALSE(proof_for(room_with_gap(0, ledge), {.step_up = 4}));
  EXPECT_TRUE(proof_for(room_with_gap(0, ledge + 0.1), {.step_up = 4}));
}

TEST(Proof, KnowsWhatWallsThisBodyIn) {
  EXPECT_EQ(reason_for(room_of(kSealedGoal), {.grav = 0}), Reason::walled_in);
  const Room tunnel = room_of("....#####\n....#####\nP......G#\n#########");
  EXPECT_EQ(reason_for(tunnel, {.body_height = 16}), std::nullopt);
  EXPECT_EQ(reason_for(tunnel, {.body_height = 16.1}), Reason::walled_in);
}

TEST(Proof, LeavesTheSkyOpen) {
  const Room room = room_of("..#..\n..#..\n..#..\n..#..\nP.#.G\n#####");
  EXPECT_EQ(reason_for(room), Reason::too_high);
  EXPECT_EQ(reason_for(room, {.air_jumps = 1}), std::nullopt);
}

TEST(Proof, TakesSpikesForAGap) {
  EXPECT_EQ(reason_for(room_of("P.^^^^^^^^^^^^^^.G\n##################")), Reason::too_far);
}

TEST(Proof, CountsOnlyTheHelpThatCanBeReached) {
  const auto with = [](const Shape& help, const std::vector<Mover>& movers = {}) {
    return reason_for(room_of_shapes(
        {20, 200},
        {{ShapeKind::solid, {0, 200, 100, 216}}, {ShapeKind::goal, {0, 70, 16, 86}}, help},
        movers));
  };
  const Shape berry{ShapeKind::berry, {0, 0, 1, 1}};
  const auto lift_at = [](double x) {
    return std::vector{Mover{{ShapeKind::one_way, {x, 190, x + 32, 194}}, {0, -80}, 100}};
  };
  EXPECT_EQ(with({ShapeKind::spring, {60, 192, 76, 200}}), std::nullopt);
  EXPECT_EQ(with({ShapeKind::spring, {600, 192, 616, 200}}), Reason::too_high);
  EXPECT_EQ(with({ShapeKind::ladder, {60, 120, 76, 200}}), std::nullopt);
  EXPECT_EQ(with(berry, lift_at(60)), std::nullopt);
  EXPECT_NE(with(berry, lift_at(600)), std::nullopt);
}

TEST(Proof, AllowsForARespawnBeyondAWall) {
  std::vector<Shape> shapes{kLongFloor, kTallWall, {ShapeKind::goal, {200, 184, 216, 200}}};
  EXPECT_TRUE(proof_for(room_of_shapes({50, 200}, shapes), {}));
  shapes.push_back({ShapeKind::checkpoint, {100, 184, 180, 200}});
  const Room room = room_of_shapes({50, 200}, shapes);
  const World at_wall = play_room(room, "40 right").back();
  const Input respawn{.pressed = Buttons{}.with(Button::respawn)};
  ASSERT_GT(step(at_wall, room, {}, respawn).body.feet.x, kTallWall.box.right);
  EXPECT_FALSE(proof_for(room, {}));
}

// A stomp's step is tested for triggers along a straight line, which may pass through a solid.
TEST(Proof, AllowsForAStompThatCutsACorner) {
  const Movement fast{.grav = 100, .accel = 100, .max_speed = 100, .max_fall = 100};
  const std::vector<Shape> shapes{{ShapeKind::solid, {0, 100, 100, 300}},
                                  {ShapeKind::goal, {70, 130, 80, 150}}};
  const Room room =
      room_of_shapes({20, 100}, shapes, {}, {Mover{{ShapeKind::hazard, {110, 195, 130, 210}}, {}}});
  ASSERT_TRUE(play_room(room, "1 right", fast).back().finished);
  EXPECT_FALSE(proof_for(room, fast));
  EXPECT_EQ(reason_for(room_of_shapes({20, 100}, shapes), fast), Reason::walled_in);
}

TEST(Proof, TakesATargetInPlaceOfTheGoal) {
  EXPECT_FALSE(proof_for(room_of(kSealedGoal), {}, Box{32, 32, 40, 40}));
  EXPECT_TRUE(proof_for(room_of("P.G\n###"), {}, Box{0, -200, 8, -190}));
}

TEST(Proof, GivesUpAtItsMemoryLimit) {
  const Room room = room_with_gap(0, 64, 16, 4000);
  proving::Prover prover(room, {}, std::nullopt, 1'000'000);
  finish(prover);
  EXPECT_FALSE(prover.proof());
  EXPECT_LT(prover.peak_bytes(), 3'000'000U);
  EXPECT_TRUE(proof_for(room, {}));
}

TEST(Proof, RoundsItsLengthDown) {
  EXPECT_EQ(proof_text_in_pixels({Reason::too_high, {}, 6.89}), "too high by at least 6.8 px");
  EXPECT_EQ(proof_text_in_pixels({Reason::too_far, {}, 0.09}), "too far");
}

TEST(Proof, EndsTheSearchAndKeepsTheNearestPoint) {
  const Room room = room_of(kSealedGoal);
  const routing::Answer answer = search_to_the_end(room, {});
  EXPECT_EQ(answer.verdict, routing::Verdict::no_route);
  EXPECT_LT(answer.steps, 300'000);
  EXPECT_NEAR(answer.nearest.distance, 16, 0.01);
  const CheckedLevel checked{"room", "tuning", answer};
  EXPECT_THAT(check_line(checked),
              testing::HasSubstr("from the goal; proven out of reach: walled in, at x 120, y 32"));
  const auto json = parse_own_json(check_json({&checked, 1}))["levels"][0];
  EXPECT_EQ(json["answer"], "no_route_found");
  EXPECT_EQ(json["proven"], true);
  EXPECT_EQ(json["reason"].dump(), R"({"kind":"walled_in","x":120,"y":32})");
}

TEST(Proof, IsKnownWhileTheReachStillFillsIn) {
  const Room room = room_of(kSealedGoal);
  for (const bool tries_proof : {true, false}) {
    routing::Search search(room, {.whole_reach = true, .tries_proof = tries_proof});
    ASSERT_TRUE(search.run_slice());
    EXPECT_EQ(search.is_disproven(), tries_proof);
    EXPECT_EQ(search.answer().verdict == routing::Verdict::no_route, tries_proof);
  }
}

}  // namespace
}  // namespace hangtime
