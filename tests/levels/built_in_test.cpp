// The built-in levels, and what they claim.
#include <algorithm>
#include <set>

#include "formats/records.hpp"
#include "formats/replay_file.hpp"
#include "sim/parameters.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {
namespace {

InputScript berry_route(const std::string& level) {
  return recorded_route(level == kDefaultLevel ? level + "-berries" : level);
}

TEST(Levels, EachIsPlayedToItsGoalWithEveryBerryAndLeadsOn) {
  Warnings warnings;
  const std::vector<Level> levels = source_resources().levels.campaign(warnings);
  ASSERT_EQ(levels.size(), 7U);
  for (std::size_t index = 0; index < levels.size(); ++index) {
    const Level& level = levels[index];
    SCOPED_TRACE(level.info.name);
    const Trace trace =
        play_script(level.room, berry_route(level.info.name), preset_named(level.info.preset));
    EXPECT_TRUE(trace.back().finished);
    EXPECT_THAT(frames_with(trace, Event::die), IsEmpty());
    EXPECT_GT(level.room.berry_count, 5U);
    EXPECT_EQ(trace.back().berries.count(), level.room.berry_count);
    EXPECT_EQ(level.info.next, levels[(index + 1) % levels.size()].info.name);
  }
  EXPECT_THAT(warnings, IsEmpty());
}

TEST(Levels, TheSpireIsClimbedByWallJumpAndDash) {
  const Trace trace = play_script(shipped_level("moonlit-spire").room, berry_route("moonlit-spire"),
                                  preset_named("polished"));
  EXPECT_GT(frames_with(trace, Event::wall_jump).size(), 5U);
  EXPECT_GT(frames_with(trace, Event::dash).size(), 5U);
}

// The frames of a level's recorded route on which `event` happens.
Frames on_the_route(const std::string& name, Event event) {
  const Level level = shipped_level(name);
  return frames_with(play_script(level.room, berry_route(name), preset_named(level.info.preset)),
                     event);
}

TEST(Levels, TheHollowAndTheRooftopsArePlayedWithTheirMoves) {
  for (const Event event : {Event::air_jump, Event::dash, Event::ledge_grab, Event::glide,
                            Event::wall_grab, Event::stomp}) {
    EXPECT_FALSE(on_the_route("glowcap-hollow", event).empty()) << static_cast<int>(event);
  }
  for (const Event event : {Event::sprint, Event::crest, Event::wall_jump, Event::stomp}) {
    EXPECT_FALSE(on_the_route("rooftop-rush", event).empty()) << static_cast<int>(event);
  }
}

// Whether the body dies before it next lands, if it holds jump for the first `held_frames`.
bool dies_after_a_hop(World world, const Room& room, const Physics& physics, int held_frames) {
  const auto buttons = [&](int frame) {
    return Buttons{}.with(Button::jump, frame >= 0 && frame < held_frames);
  };
  for (int frame = 0; frame < 90 && !world.events.has(Event::land); ++frame) {
    world = step(world, room, physics, input_of(buttons(frame), buttons(frame - 1)));
    if (world.events.has(Event::die)) {
      return true;
    }
  }
  return false;
}

// The clocks at which a tap or a full jump kills a rider who would have lived by standing still.
// Standing kills only on top of a stamper, which closes on its ceiling.
Frames deadly_hops(const Room& room, const Mover& platform, const Physics& physics) {
  Frames clocks;
  for (int clock = 0; clock < 2 * platform.frames; ++clock) {
    const Box box = platform.at(clock).box;
    Rest rest = rest_of(start_world(room, physics));
    rest.feet = {centre_of(box).x, box.top};
    rest.clock = clock;
    const World riding = world_at(rest, room, physics);
    const auto dies = [&](int held) { return dies_after_a_hop(riding, room, physics, held); };
    if (riding.contacts.mover == platform.shape.id && (dies(4) || dies(90)) && !dies(0)) {
      clocks.push_back(clock);
    }
    EXPECT_TRUE(riding.contacts.mover == platform.shape.id || riding.body.feet != rest.feet);
  }
  return clocks;
}

TEST(Levels, AStraightHopOnAnyPlatformAtAnyPhaseIsSurvived) {
  Warnings warnings;
  std::size_t platforms = 0;
  for (const Level& level : source_resources().levels.campaign(warnings)) {
    platforms += level.room.movers.size();
    for (const char* preset : {"default", "polished", "forgiving"}) {
      const Physics physics{preset_named(preset)};
      for (const Mover& platform : level.room.movers) {
        EXPECT_THAT(deadly_hops(level.room, platform, physics), IsEmpty())
            << level.info.name << ", " << preset << ", column " << platform.shape.box.left / 16;
      }
    }
  }
  EXPECT_GT(platforms, 10U);
}

TEST(Levels, ThePlaygroundBeginsWithTheReleasedOne) {
  const Level now = shipped_level("playground");
  const Level released = source_resources().levels.open_earlier("playground").value_or(now);
  ASSERT_LT(released.tiles.columns(), now.tiles.columns());
  EXPECT_EQ(now.room.spawn, released.room.spawn);
  EXPECT_EQ(now.room.berry_count, released.room.berry_count);
  for (int cell = 0; cell < released.tiles.columns() * now.tiles.rows(); ++cell) {
    const int column = cell % released.tiles.columns();
    const int row = cell / released.tiles.columns();
    const Tile tile = now.tiles.at(column, row);
    EXPECT_TRUE(tile == Tile::sign || tile == released.tiles.at(column, row)) << cell;
  }
}

// The replay jumps over the flag and runs into the room's side, which has since moved.
TEST(Levels, AReleasedReplayOfThePlaygroundPlaysTheSame) {
  const fs::path path = HANGTIME_SOURCE_DIR "/tests/fixtures/released/replay-playground-1.json";
  Warnings warnings;
  const Replay replay = parse_replay(path, read_text(path, kMostReplayBytes), warnings);
  const Level level = level_of(replay, source_resources().levels);
  check_level(replay, level, "replay", warnings);
  EXPECT_THAT(warnings, IsEmpty());
  const Physics physics{replay.tuning};
  Trace trace{first_world(replay.start, level.room, physics)};
  for (ReplayReader reader(replay); reader.next();) {
    trace.push_back(step(trace.back(), level.room, physics, reader.input()));
  }
  EXPECT_THAT(frames_with(trace, Event::goal), ElementsAre(181));
}

TEST(Levels, BestTimesOfTheReleasedPlaygroundAreKept) {
  ScratchFolder folder;
  const fs::path file =
      folder.write("records.json", R"({"187d2878ef07ab63": {"t": {"steps": 900}}})");
  const std::string room = fingerprint(shipped_level("playground").room);
  Warnings warnings;
  Records records(file, warnings);
  records.add(room, "t", {1'000, 3}, warnings);
  EXPECT_EQ(records.best(room, "t"), (Record{900, 3})) << "see record_key in records.cpp: " << room;
  EXPECT_EQ(records.best_with_any_tuning(room), (Record{900, 3}));
}

TEST(Levels, ThePlaygroundHasEverySurfaceAndRulersOfRisingSize) {
  const Level level = shipped_level("playground");
  std::set<Tile> tiles;
  for (int cell = 0; cell < level.tiles.columns() * level.tiles.rows(); ++cell) {
    tiles.insert(level.tiles.at(cell % level.tiles.columns(), cell / level.tiles.columns()));
  }
  EXPECT_THAT(tiles, testing::IsSupersetOf({Tile::ice, Tile::one_way, Tile::ramp_up, Tile::ladder,
                                            Tile::spring, Tile::spring_left, Tile::bumper}));
  std::vector<Ruler> rulers = level.rulers;
  std::sort(rulers.begin(), rulers.end(), [](auto& a, auto& b) { return a.from.x < b.from.x; });
  std::vector<double> lengths;
  lengths.reserve(rulers.size());
  for (const Ruler& ruler : rulers) {
    lengths.push_back((ruler.to.x - ruler.from.x + ruler.to.y - ruler.from.y) / 16);
  }
  EXPECT_THAT(lengths, ElementsAre(1, 2, 3, 4, 5, 6, 2, 3, 4, 6, 8, 9, 10, 12, 14, 4, 5, 10, 24));
}

// Tries each stretch of the teaching course with its aid and without.
class AidStretch : public testing::Test {
 protected:
  [[nodiscard]] Trace attempt(double column, double height, const std::string& script,
                              const Tuning& tuning) {
    room.spawn = {column * 16, room.bounds.bottom - height * 16};
    return play_script(room, parse_script(script, ""), tuning);
  }

  // Whether it stands beyond `column` before any death.
  static bool passes(const Trace& trace, double column) {
    const auto end = std::ranges::find_if(trace, [&](const World& world) {
      return world.events.has(Event::die) ||
             (world.contacts.grounded() && world.body.box().right > column * 16);
    });
    return end != trace.end() && !end->events.has(Event::die);
  }

  template <class Succeeds>
  static int count_of(int tries, Succeeds succeeds) {
    int count = 0;
    for (int index = 0; index < tries; ++index) {
      count += succeeds(index) ? 1 : 0;
    }
    return count;
  }

  Room room = shipped_level("second-chances").room;
  Tuning aided = preset_named("forgiving");
  Tuning unaided = aided;
};

TEST_F(AidStretch, CoyoteTimeWidensTheWindowAtTheSecondGap) {
  const auto window = [&](const Tuning& tuning) {
    return count_of(60, [&](int run) {
      return passes(attempt(26, 8, std::to_string(run) + " right\n60 right jump", tuning), 42);
    });
  };
  unaided.coyote_frames = 0;
  EXPECT_GE(window(aided), 7);
  EXPECT_LE(window(unaided), 2);
}

TEST_F(AidStretch, TheBufferWidensTheWindowOnTheIce) {
  // The first jump lands on frame 63. Each later press is as early or late for its own landing.
  const auto window = [&](const Tuning& tuning) {
    return count_of(30, [&](int offset) {
      std::string script = "26 right\n" + std::to_string(19 + offset) + " right jump\n";
      for (int hop = 0; hop < 3; ++hop) {
        script += "1 right\n" + std::to_string(hop < 2 ? 36 : 70) + " right jump\n";
      }
      return passes(attempt(51.5, 7, script, tuning), 87);
    });
  };
  unaided.buffer_frames = 0;
  EXPECT_GE(window(aided), 9);
  EXPECT_LE(window(unaided), 4);
}

TEST_F(AidStretch, OnlyAShortJumpFitsUnderTheSpikes) {
  const auto window = [&](const Tuning& tuning) {
    return count_of(20, [&](int held) {
      const std::string script = "14 right\n" + std::to_string(held) + " right jump\n30 right";
      return passes(attempt(105.5, 5, script, tuning), 111);
    });
  };
  unaided.jump_cut = 1;
  EXPECT_GE(window(aided), 6);
  EXPECT_EQ(window(unaided), 0);
}

TEST_F(AidStretch, CornerCorrectionWidensTheHoles) {
  const auto pixels = [&](const Tuning& tuning) {
    return count_of(48, [&](int x) {
      return attempt(148 + (x + 0.5) / 16, 5, "18 jump", tuning).back().body.feet.y <
             room.bounds.bottom - 8 * 16;
    });
  };
  unaided.corner_correction = 0;
  EXPECT_EQ(pixels(aided), 16);
  EXPECT_EQ(pixels(unaided), 4);
}

TEST(Levels, TheBenchmarksRouteUsesEveryMove) {
  const Trace trace = play_script(shipped_level("playground").room, recorded_route("benchmark"),
                                  benchmark_tuning());
  EXPECT_TRUE(trace.back().finished);
  for (const Event event : {Event::air_jump, Event::wall_jump, Event::dash, Event::sprint,
                            Event::glide, Event::wall_grab, Event::ledge_grab}) {
    EXPECT_FALSE(frames_with(trace, event).empty());
  }
}

TEST(Levels, ARouteWithDashesAndJumpsOfEveryKindKeepsItsTrace) {
  const Trace trace = play_script(shipped_level("playground").room, recorded_route("every-move"),
                                  with_every_move());
  EXPECT_TRUE(trace.back().finished);
  for (const Event event : {Event::air_jump, Event::wall_jump, Event::dash, Event::step_up}) {
    EXPECT_FALSE(frames_with(trace, event).empty());
  }
  // CI runs this optimised and not, so it also shows that every build has the same trace.
  EXPECT_EQ(hash_of(trace), 5996782294905782406U);
}

}  // namespace
}  // namespace hangtime
