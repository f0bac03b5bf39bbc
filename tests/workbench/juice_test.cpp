// Juice, the camera's parameters, and the news of aids.
#include <algorithm>

#include "sim/parameters.hpp"
#include "support/checks.hpp"
#include "support/scenes.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {
namespace {

template <class Visit>
Play watch(Level level, const InputScript& script, const Tuning& tuning, Visit visit) {
  Play play(std::move(level), tuning);
  for_each_input(script, [&](const Input& input) {
    play.step(tuning, input);
    visit(play);
  });
  return play;
}

Play after(std::string_view drawing, std::string_view script, const Tuning& tuning = {}) {
  return watch(parse_text_room(drawing, ""), parse_script(script, ""), tuning, [](const Play&) {});
}

// How much there is of each kind over a whole run, in the order of kJuiceAmounts.
using Amounts = std::array<double, 7>;
constexpr std::array kJuiceAmounts{&Tuning::squash, &Tuning::lean,   &Tuning::dust, &Tuning::trail,
                                   &Tuning::shake,  &Tuning::rumble, &Tuning::sound};

Amounts juice_in_the_spire(const Tuning& tuning) {
  Amounts sums{};
  const Play end = watch(shipped_level("moonlit-spire"), recorded_route("moonlit-spire"), tuning,
                         [&](const Play& play) {
                           const Juice& juice = play.juice();
                           sums[0] += std::abs(juice.stretch());
                           sums[1] += std::abs(juice.lean());
                           sums[2] += static_cast<double>(juice.particles().size());
                           sums[3] += static_cast<double>(juice.trail().size());
                           sums[4] += std::abs(juice.shake().x);
                           sums[5] += juice.cues().rumble;
                           for (const SoundCue& cue : juice.cues().sounds) {
                             sums[6] += cue.loudness;
                           }
                         });
  EXPECT_TRUE(end.world().finished);
  return sums;
}

TEST(Juice, EachParameterScalesItsOwnKindAndOneSwitchEndsThemAll) {
  Tuning tuning = preset_named("polished");
  const Amounts usual = juice_in_the_spire(tuning);
  for (std::size_t kind = 0; kind < kJuiceAmounts.size(); ++kind) {
    Tuning less = tuning;
    less.*kJuiceAmounts[kind] = 0.5;
    EXPECT_NEAR(juice_in_the_spire(less)[kind] / usual[kind], 0.5, 0.15) << kind;
    less.*kJuiceAmounts[kind] = 0;
    const Amounts without = juice_in_the_spire(less);
    EXPECT_EQ(without[kind], 0) << kind;
    EXPECT_EQ(std::ranges::count(without, 0), 1) << kind;
  }
  tuning.juice = false;
  EXPECT_EQ(juice_in_the_spire(tuning), Amounts{});
}

TEST(Juice, AJumpStretchesAndALandingSquashes) {
  EXPECT_GT(after(kFlat, "1 jump").juice().stretch(), 0);
  EXPECT_LT(after(kFlat, "37 jump").juice().stretch(), 0);
  EXPECT_EQ(after(kFlat, "37 jump").juice().cues().sounds.at(0).sound, Sound::land);
}

// How far the view's centre is from the body's feet, in a room too large for its edges to matter.
Vec2 camera_offset(std::string_view script, const Tuning& tuning) {
  const std::string room =
      std::string(50, '.') + "P\n" + std::string(200, '#') + std::string(30, '\n') + ".";
  const Play play = after(room, script, tuning);
  return centre_of(play.snapshot(1, {2000, 2000}).view.visible()) - play.world().body.feet +
         Vec2{0, 22};
}

TEST(Camera, EachParameterMeansWhatItSays) {
  constexpr double kPixel = 0.2;
  const Tuning locked = with_look({.camera_dead_zone_y = 0,
                                   .camera_lag_x_frames = 0,
                                   .camera_lag_y_frames = 0,
                                   .camera_look_ahead_frames = 0});
  const auto with = [&](auto field, auto value) {
    Tuning tuning = locked;
    tuning.*field = value;
    return tuning;
  };
  EXPECT_NEAR(camera_offset("200 right", locked).x, 0, kPixel);
  EXPECT_NEAR(camera_offset("200 right", with(&Tuning::camera_lag_x_frames, 10)).x, -35, kPixel);
  EXPECT_NEAR(camera_offset("200 right", with(&Tuning::camera_look_ahead_frames, 10)).x, 35,
              kPixel);
  EXPECT_NEAR(camera_offset("200 right", with(&Tuning::camera_dead_zone_x, 2)).x, -32, kPixel);
  EXPECT_NEAR(camera_offset("18 jump", with(&Tuning::camera_dead_zone_y, 2)).y, 32, kPixel);
  EXPECT_GT(camera_offset("9 jump", with(&Tuning::camera_lag_y_frames, 9)).y, 20);

  Tuning zoned = with(&Tuning::camera_dead_zone_y, 2);
  EXPECT_NEAR(camera_offset("60 jump", zoned).y, 0, kPixel);
  zoned.camera_platform_snap = false;
  EXPECT_NEAR(camera_offset("60 jump", zoned).y, 32 - 57.15, kPixel);
  EXPECT_EQ(after(kFlat, "1", with_look({.camera_zoom = 2})).snapshot(0, {900, 720}).view.zoom, 6);
}

std::string news_after(std::string_view drawing, std::string_view script,
                       const Tuning& tuning = {}) {
  return after(drawing, script, tuning).aids().assist().value_or(Assist{}).text;
}

TEST(Aids, SayWhatSavedAJumpAndByHowMuch) {
  const Tuning quick({.max_speed = 8, .instant_run = true});
  EXPECT_EQ(news_after("P.....\n#\n.\n.", "4 right\n1 jump", quick), "Coyote time: 3 frames late");
  EXPECT_EQ(news_after("P\n.\n.\n#", "13\n2 jump"), "Jump buffer: 1 frame early");
  EXPECT_EQ(news_after("#..\n...\n.P.\n###", "9 jump",
                       Tuning({.corner_correction = 3, .body_width = 20})),
            "Corner correction");
  EXPECT_THAT(news_after("v\n.\n.\nP\n#", "1 jump\n30"), HasSubstr("Variable jump"));
  EXPECT_EQ(news_after(kFlat, "1 jump\n30\n1 jump"), "") << "these needed no aid";
}

}  // namespace
}  // namespace hangtime
