// Sets the monkey loose on each page in turn. scripts/monkey runs this for longer.
#include "app/monkey/monkey.hpp"

#include <array>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr int kActionsInCi = 40;

struct StartingPage {
  const char* test_name;
  const char* title;
  const char* dropped_file = nullptr;
  std::array<const char*, 2> clicks{};
  SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
  Uint16 modifiers = 0;
  int rows_up = 0;  // from the first row, round to a button that the pad then presses
};

constexpr auto kStartingPages = std::to_array<StartingPage>({
    {"Feel", "Feel"},
    {"Moves", "Moves", "extreme-10.json", {"Moves"}},
    {"Measure", "Measure", "extreme-30.json", {"Measure"}},
    {"Compare", "A/B", nullptr, {"A/B"}, SDL_SCANCODE_B},
    {"Look", "Look", "playground.txt", {"Look"}},
    {"Levels", "Levels", "short.txt", {"Levels"}},
    {"Settings", "Settings", nullptr, {"File", "Settings and controls"}},
    {"Adopt", "Your game", nullptr, {"File", "Start from your game..."}},
    {"Character", "Character", "scout.png"},
    {"Menu", "Feel", "notes.json", {"File"}},
    {"Tour", "Tour", nullptr, {"Help", "Take the five-minute tour"}},
    {"SaveSheet", "Save reach sheet", nullptr, {"File", "Save reach sheet..."}},
    {"TiledMap", "Levels", "course.tmx"},
    {"LdtkProject", "Levels", "ldtk-example.ldtk"},
    {"MapWithoutGround", "Levels", "unmarked.tmx"},
    {"Replay", "Timeline", "run.json"},
    {"Paused", "Timeline", "clover-run.txt", {}, SDL_SCANCODE_P},
    {"RouteCheck", "Route check", "no-goal.txt", {}, SDL_SCANCODE_C},
    {"Sketch", "Sketch pad", "clover-run.txt", {}, SDL_SCANCODE_E},
    {"NewRoom", "Sketch pad", nullptr, {"File", "New room"}},
    {"SaveRoom", "Save room", "short.txt", {"Room...", "Save as..."}, SDL_SCANCODE_E},
    {"PlayFromHere", "Ways into the sketch pad", "course.tmx", {"Edit", "Play from here"}},
    {"Fixes", "Fixes", "high-goal.txt", {"Find a fix"}, SDL_SCANCODE_C},
    {"Keys", "Shortcuts", nullptr, {}, SDL_SCANCODE_F1},
    {"Open", "Open", nullptr, {}, SDL_SCANCODE_O, KMOD_LCTRL},
    {"ExportAs", "Export as", nullptr, {}, SDL_SCANCODE_S, KMOD_LCTRL | KMOD_LSHIFT},
    {"ReplaceFile", "Replace this file?", "notes.json", {}, SDL_SCANCODE_S, KMOD_LCTRL},
    {"SaveReplay", "Save replay", nullptr, {}, SDL_SCANCODE_R, KMOD_LCTRL},
    {"SavePreset", "Save preset", nullptr, {"File", "Save as a preset..."}},
    {"Engine", "Export to an engine", nullptr, {}, SDL_SCANCODE_E, KMOD_LCTRL},
    {"EngineFolder", "Choose folder", nullptr, {}, SDL_SCANCODE_E, KMOD_LCTRL, 2},
    {"ReplaceEdits", "Replace your edits?", nullptr, {}, SDL_SCANCODE_E, KMOD_LCTRL, 3},
});

int from_environment(const char* name, int otherwise) {
  const char* text = SDL_getenv(name);
  return static_cast<int>(parse_number(text == nullptr ? "" : text).value_or(otherwise));
}

class MonkeyTest : public Monkey, public testing::WithParamInterface<std::size_t> {
 protected:
  MonkeyTest() { resumes_tuning = true; }

  void go_to(const StartingPage& page) {
    fs::create_directory(folder / "hangtime-godot");
    folder.write("hangtime-godot/hangtime_motor.gd", "# in the way of an export");
    SDL_SetWindowSize(app->window().handle(), 1280, 720);
    if (page.dropped_file != nullptr) {
      drop(folder / page.dropped_file);
    }
    push_key(window_id(), page.key, page.modifiers);
    frames(2);
    for (const char* name : page.clicks) {
      if (name != nullptr) {
        wait_for(name);
        click(name);
      }
    }
    if (page.rows_up != 0) {
      tap(SDL_CONTROLLER_BUTTON_START);
      tap(kUp, page.rows_up);
      tap(kAccept);
    }
    frames(1);
  }
};

TEST_P(MonkeyTest, BreaksNothing) {
  const auto seed = static_cast<std::uint64_t>(from_environment("HANGTIME_MONKEY_SEED", 0));
  use_seed(seed * kStartingPages.size() + GetParam());
  const StartingPage& page = kStartingPages[GetParam()];
  go_to(page);
  ASSERT_TRUE(is_on_screen(page.title));
  const int actions = from_environment("HANGTIME_MONKEY_ACTIONS", kActionsInCi);
  for (int action = 1; action <= actions && !HasFailure(); ++action) {
    SCOPED_TRACE("action " + std::to_string(action));
    act();
  }
  quit();
}

INSTANTIATE_TEST_SUITE_P(From, MonkeyTest, testing::Range<std::size_t>(0, kStartingPages.size()),
                         [](const auto& one) { return kStartingPages[one.param].test_name; });

}  // namespace
}  // namespace hangtime
