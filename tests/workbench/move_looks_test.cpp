// The pose, sound and dust of each optional move, and the look of a creature.
#include <algorithm>
#include <set>

#include "analysis/missed_jump.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/look/creature_look.hpp"
#include "workbench/look/stamina_look.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {
namespace {

// All that was seen and heard during a run.
struct Show {
  Play play;
  std::set<Pose> poses{};
  std::multiset<Sound> sounds{};
  std::set<Sound> dusty{};  // the sounds that came with new particles
  std::set<std::string> notes{};
};

Show show_of(std::string_view drawing, std::string_view script, const Movement& movement) {
  const Tuning tuning(movement);
  Show show{{parse_text_room(drawing, ""), tuning}};
  for_each_input(parse_script(script, ""), [&](const Input& input) {
    show.play.step(tuning, input);
    const Juice& juice = show.play.juice();
    show.poses.insert(show.play.animation().pose);
    show.notes.insert(show.play.aids().assist().value_or(Assist{}).text);
    for (const SoundCue& cue : juice.cues().sounds) {
      show.sounds.insert(cue.sound);
      if (std::ranges::count(juice.particles(), 0, &Particle::age) > 1) {
        show.dusty.insert(cue.sound);
      }
    }
  });
  return show;
}

void expect_shown(const Show& show, Sound sound, std::initializer_list<Pose> poses) {
  SCOPED_TRACE(kSoundNames[static_cast<std::size_t>(sound)]);
  EXPECT_EQ(show.sounds.count(sound), 1);
  EXPECT_TRUE(show.dusty.contains(sound));
  EXPECT_THAT(show.poses, testing::IsSupersetOf(poses));
}

constexpr std::string_view kLedge = ".P..\n..##\n..##\n..##\n####";
constexpr std::string_view kTallWall = "..#\n..#\n..#\n..#\n..#\n..#\n.P#\n###";

TEST(MoveLooks, ASprintShowsOnceItOutrunsAWalk) {
  const Movement movement{.sprint_speed = 5};
  expect_shown(show_of(kFlat, "40 right sprint", movement), Sound::sprint,
               {Pose::sprint_1, Pose::sprint_4});
  EXPECT_THAT(show_of(kFlat, "40 sprint", movement).sounds, testing::IsEmpty());
}

TEST(MoveLooks, AGlideAndALedgeHaveTheirOwn) {
  expect_shown(show_of(kFlat, "70 jump", {.glide_fall_speed = 1}), Sound::glide,
               {Pose::glide_1, Pose::glide_2});
  const Show ledge = show_of(kLedge, "70 right\n30 up", {.ledge_grab = true});
  expect_shown(ledge, Sound::ledge_grab, {Pose::hang_1, Pose::hang_2});
  expect_shown(ledge, Sound::pull_up, {Pose::heave, Pose::step_on});
}

TEST(MoveLooks, AKeyThatIsUpAndJumpPullsUpWithoutAMissedJump) {
  const Play play = show_of(kLedge, "40 right\n30 up jump", {.ledge_grab = true}).play;
  ASSERT_TRUE(play.history()[41].world.events.has(Event::pull_up));
  EXPECT_EQ(missed_by(play.history(), 41, play.level().room), std::nullopt);
}

TEST(MoveLooks, AWallClimbWarnsBeforeStaminaRunsOut) {
  const Movement movement{.wall_climb_speed = 0.4};
  const auto climb = [&](int steps) {
    return show_of(kTallWall, "10 right\n" + std::to_string(steps) + " grab up", movement);
  };
  expect_shown(climb(115), Sound::wall_grab, {Pose::wall_climb_1, Pose::wall_climb_2});
  EXPECT_EQ(climb(115).sounds.count(Sound::strain), 0);
  EXPECT_GE(climb(175).sounds.count(Sound::strain), 3);
  const Show spent = climb(185);
  expect_shown(spent, Sound::tired, {Pose::fall});
  EXPECT_TRUE(is_flushed(spent.play.world().motor, Physics{movement}));
  EXPECT_TRUE(spent.notes.contains("Out of stamina"));
}

TEST(MoveLooks, SlopesAreExplainedAsTheyHappen) {
  const Show slip = show_of("..P.\n....\n../#\n./##\n####", "40", {.max_slope = 0.6});
  expect_shown(slip, Sound::slip, {Pose::slip_1, Pose::slip_2});
  EXPECT_TRUE(slip.notes.contains("Too steep to stand on"));
  const Show crest =
      show_of("P..../#########\n###############", "50 right", {.crest_launch_speed = 2});
  expect_shown(crest, Sound::crest, {Pose::soar});
  EXPECT_TRUE(crest.notes.contains("Crest launch"));
}

TEST(MoveLooks, OnlyTheStompedCreatureIsSquashedAndOnlyForAMoment) {
  const auto pose_after = [](std::string_view script, int id) {
    const Show show = show_of("...P.\n.....\n#&#&#\n#####", script, {});
    expect_shown(show, Sound::stomp, {Pose::stomp});
    const Play& play = show.play;
    return look_of_creature(play.level().room, id, play.world().clock, play.animation()).pose;
  };
  EXPECT_EQ(pose_after("16", 1), CreaturePose::squashed);
  EXPECT_NE(pose_after("16", 0), CreaturePose::squashed);
  EXPECT_NE(pose_after("31", 1), CreaturePose::squashed);
}

TEST(MoveLooks, ACreatureFacesItsWayAndIsDrawnBetweenSteps) {
  const Play play = show_of("P#.&.#\n######", "10", {}).play;
  const Room& room = play.level().room;
  EXPECT_FALSE(look_of_creature(room, 0, 10, {}).faces_left);
  EXPECT_TRUE(look_of_creature(room, 0, 50, {}).faces_left);
  const Mover& creature = room.creatures.at(0);
  EXPECT_DOUBLE_EQ(play.box_of(creature, 0.5).left,
                   (creature.at(9).box.left + creature.at(10).box.left) / 2);
}

}  // namespace
}  // namespace hangtime
