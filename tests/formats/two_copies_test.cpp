// Copies of Hangtime that run at the same time keep each other's preferences.
#include <future>

#include "formats/records.hpp"
#include "levels/loading/choices_file.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"
#include "support/user_files.hpp"

namespace hangtime {
namespace {

class TwoCopies : public testing::Test {
 protected:
  void TearDown() override { EXPECT_THAT(warnings, IsEmpty()); }

  UserFiles start() { return {folder.path(), warnings}; }

  template <class Change>
  void change(UserFiles& window, Change make) {
    Settings settings = window.settings();
    Bindings bindings = window.bindings();
    make(settings, bindings);
    window.keep(settings, bindings, warnings);
  }

  // Each copy began from `before`.
  MapChoices after_both(const MapChoices& before, const MapChoices& first,
                        const MapChoices& second) {
    const ScratchFolder own;
    remember_choices(own / "c.json", "a.ldtk", {}, before, warnings);
    remember_choices(own / "c.json", "a.ldtk", before, first, warnings);
    remember_choices(own / "c.json", "a.ldtk", before, second, warnings);
    return remembered_choices(own / "c.json", "a.ldtk", warnings);
  }

  ScratchFolder folder;
  Warnings warnings;
};

TEST_F(TwoCopies, KeepBothSettingsAndTheLaterOfTwoThatClash) {
  UserFiles first = start();
  UserFiles second = start();
  change(first, [](Settings& settings, Bindings&) {
    settings = {.volume = 0.1, .muted = true, .level = {}};
  });
  change(second, [](Settings& settings, Bindings&) { settings.volume = 0.2; });
  change(first, [](Settings& settings, Bindings&) { settings.show_grid = true; });
  Settings both{.volume = 0.2, .muted = true, .level = {}};
  both.show_grid = true;
  EXPECT_EQ(start().settings(), both);
}

TEST_F(TwoCopies, KeepBothBindingsEvenOfOneAction) {
  UserFiles first = start();
  UserFiles second = start();
  change(first, [](Settings&, Bindings& bindings) {
    bind_control(bindings, action_of(Button::jump), SDL_SCANCODE_K);
    bind_control(bindings, action_of(Button::jump), SDL_SCANCODE_L);
    unbind_control(bindings, action_of(Button::jump), SDL_SCANCODE_UP);
    bindings.dead_zone = 0.4;
  });
  change(second, [](Settings&, Bindings& bindings) {
    bind_control(bindings, action_of(Button::jump), SDL_SCANCODE_Z);
    bind_control(bindings, Action::mute, SDL_SCANCODE_L);
    unbind_control(bindings, action_of(Button::jump), SDL_SCANCODE_W);
  });
  const Bindings both = start().bindings();
  EXPECT_THAT(both.keys[index_of(action_of(Button::jump))],
              ElementsAre(SDL_SCANCODE_SPACE, SDL_SCANCODE_K, SDL_SCANCODE_Z));
  EXPECT_THAT(both.keys[index_of(Action::mute)], ElementsAre(SDL_SCANCODE_M, SDL_SCANCODE_L));
  EXPECT_EQ(both.dead_zone, 0.4);
}

TEST_F(TwoCopies, KeepBothChoicesForOneLevel) {
  const MapChoices before{.roles = {{"Old", Role::solid}}};
  EXPECT_EQ(after_both(before, {.roles = {{"A", Role::hazard}}, .spawn = Vec2{1, 2}},
                       {.roles = {{"Old", Role::solid}, {"B", Role::ladder}}, .goal = Vec2{3, 4}}),
            (MapChoices{{{"A", Role::hazard}, {"B", Role::ladder}}, Vec2{1, 2}, Vec2{3, 4}}));
}

TEST_F(TwoCopies, NeverLeaveAPlaceWithAnotherPick) {
  const MapChoices shaft{.spawn = Vec2{1, 2}, .pick = "Shaft"};
  const MapChoices goal{.goal = Vec2{3, 4}};
  EXPECT_EQ(after_both({}, shaft, goal), goal);
  EXPECT_EQ(after_both({}, goal, shaft), shaft);
  EXPECT_EQ(after_both(goal, shaft, {.pick = "Shaft"}), shaft);
}

TEST_F(TwoCopies, KeepEveryRecordWhenTheySaveAtOnce) {
  const auto add_records = [&](const std::string& room) {
    Warnings own;
    Records records(folder / "r.json", own);
    for (int tuning = 0; tuning < 20; ++tuning) {
      records.add(room, std::to_string(tuning), {1, 0}, own);
    }
  };
  auto other = std::async(std::launch::async, add_records, "a");
  add_records("b");
  other.get();
  const Records all(folder / "r.json", warnings);
  for (int tuning = 0; tuning < 20; ++tuning) {
    EXPECT_TRUE(all.best("a", std::to_string(tuning)) && all.best("b", std::to_string(tuning)));
  }
}

TEST_F(TwoCopies, AChangeThatCouldNotBeSavedGoesWithTheNext) {
  UserFiles window = start();
  fs::create_directory(folder / ".lock");
  change(window, [](Settings& settings, Bindings&) { settings.muted = true; });
  EXPECT_THAT(std::exchange(warnings, {}), ElementsAre(HasSubstr("can't write")));
  fs::remove(folder / ".lock");
  change(window, [](Settings& settings, Bindings&) { settings.volume = 0.2; });
  EXPECT_EQ(start().settings(), (Settings{.volume = 0.2, .muted = true, .level = {}}));
}

}  // namespace
}  // namespace hangtime
