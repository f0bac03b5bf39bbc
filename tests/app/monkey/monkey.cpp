#include "app/monkey/monkey.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "app/monkey/sample_files.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr auto kNumberTexts = std::to_array<std::string_view>(
    {"0", "1", "2", "0.5", "7", "48", "600", "1024", "10000", "100000", "0.01", "1e-300", "1e308",
     "-3", "nan", "0,5", "~", "", "0.30000000000000004"});

constexpr auto kOtherTexts =
    std::to_array<std::string_view>({"5", ".", "..", "/", "~/", "sub", "a b", "%s%n", "##", "{}",
                                     "größe", "跳", "🦊", "\xE9", "\t"});

// Those that edit or leave a field.
constexpr std::array kEditingKeys{
    SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_TAB,  SDL_SCANCODE_BACKSPACE,
    SDL_SCANCODE_DELETE, SDL_SCANCODE_HOME,   SDL_SCANCODE_END,  SDL_SCANCODE_LEFT,
    SDL_SCANCODE_RIGHT,  SDL_SCANCODE_INSERT, SDL_SCANCODE_DOWN, SDL_SCANCODE_KP_ENTER};
constexpr std::array kEditingShortcuts{SDL_SCANCODE_Z, SDL_SCANCODE_Z, SDL_SCANCODE_Y,
                                       SDL_SCANCODE_A, SDL_SCANCODE_X, SDL_SCANCODE_V};
constexpr std::array kFileShortcuts{SDL_SCANCODE_S, SDL_SCANCODE_O, SDL_SCANCODE_E, SDL_SCANCODE_R,
                                    SDL_SCANCODE_C, SDL_SCANCODE_Z, SDL_SCANCODE_Y};
constexpr auto kModifiers = std::to_array<Uint16>({0, 0, 0, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT});

std::vector<const ImGuiWindow*> windows_on_screen() {
  std::vector<const ImGuiWindow*> windows;
  for (const ImGuiWindow* window : ImGui::GetCurrentContext()->Windows) {
    if (window->Active && !window->IsFallbackWindow) {
      windows.push_back(window);
    }
  }
  return windows;
}

void push(SDL_Event event) {
  SDL_PushEvent(&event);
}

}  // namespace

// ImGui names a child window "Parent/Title_1234ABCD".
bool is_on_screen(std::string_view title) {
  return std::ranges::any_of(windows_on_screen(), [&](const ImGuiWindow* window) {
    const std::string_view name = window->Name;
    return name == title || name.find("/" + std::string(title) + "_") != std::string_view::npos;
  });
}

void Monkey::use_seed(std::uint64_t seed) {
  dice_ = Dice(seed);
  files_ = write_sample_files(folder.path(), dice_);
}

void Monkey::act() {
  using Weighted = std::pair<int, void (Monkey::*)()>;  // the weights add up to 200
  static constexpr auto kActions = std::to_array<Weighted>({{30, &Monkey::press_a_game_key},
                                                            {5, &Monkey::press_any_key},
                                                            {8, &Monkey::press_a_shortcut},
                                                            {15, &Monkey::edit_text},
                                                            {6, &Monkey::type_some_text},
                                                            {8, &Monkey::type_a_number},
                                                            {4, &Monkey::type_a_file_name},
                                                            {48, &Monkey::click_somewhere},
                                                            {12, &Monkey::drag_somewhere},
                                                            {6, &Monkey::turn_the_wheel},
                                                            {30, &Monkey::work_the_pad},
                                                            {12, &Monkey::drop_something},
                                                            {4, &Monkey::change_a_file},
                                                            {4, &Monkey::resize_the_window},
                                                            {2, &Monkey::leave_the_window},
                                                            {5, &Monkey::wait},
                                                            {1, &Monkey::start_again}});
  int roll = dice_.between(1, 200);
  const auto* action =
      std::ranges::find_if(kActions, [&](const Weighted& one) { return (roll -= one.first) <= 0; });
  (this->*action->second)();
  frames(dice_.between(0, 3));
  check_state();
}

void Monkey::check_state() {
  Warnings warnings;
  EXPECT_EQ(parse_tuning(document().json(), "the export", warnings).values, values());
  EXPECT_TRUE(std::isfinite(world().body.feet.x) && std::isfinite(world().body.feet.y));
}

// Side B needs none while it has the numbers of A, which are in a draft, a file or a preset.
void Monkey::check_draft() {
  const Document& document = state().document;
  if (state().tour || !document.has_unexported_changes() ||
      (document.is_on_b() && *document.other_values() == values())) {
    return;
  }
  const auto holds_the_edits = [&](const fs::path& draft) {
    Warnings warnings;
    return draft.extension() == ".json" && read_tuning(draft, warnings).values == values();
  };
  EXPECT_TRUE(std::ranges::any_of(entries_of(preferences / "unexported"), holds_the_edits));
}

void Monkey::quit() {
  SDL_Event event{};
  event.type = SDL_QUIT;
  push(event);
  while (!app->wants_to_quit()) {
    app->frame(now += 1.0 / 60, 60);
  }
  app->save();
  check_draft();
  workbench().commands().issue(command::SwapSides{});
  workbench().update({.now = now});
  check_draft();
  for (const fs::path& path : entries_of(preferences.path())) {
    EXPECT_THAT(path.filename().string(), testing::Not(HasSubstr("-kept-")))
        << "the game could not read back a file that it wrote";
  }
}

// Half of the time it is as if the game had been killed.
void Monkey::start_again() {
  if (dice_.one_in(2)) {
    quit();
  }
  frames(10);  // so that no event that owns memory is left in the queue
  start();
}

void Monkey::press_a_game_key() {
  const Bindings shipped = shipped_bindings();
  const auto& keys = dice_.one_of(shipped.keys);
  if (keys.empty()) {
    return;
  }
  if (dice_.one_in(4)) {
    const SDL_Scancode key = dice_.one_of(keys);
    SDL_Event event = key_event(key, dice_.one_in(2));
    event.key.windowID = window_id();
    push(event);
  } else {
    push_key(window_id(), dice_.one_of(keys));
  }
}

void Monkey::press_any_key() {
  const auto key = static_cast<SDL_Scancode>(dice_.between(0, SDL_NUM_SCANCODES - 1));
  push_key(window_id(), key, dice_.one_of(kModifiers));
}

void Monkey::press_a_shortcut() {
  const Uint16 modifiers = dice_.one_in(4) ? KMOD_LCTRL | KMOD_LSHIFT : KMOD_LCTRL;
  push_key(window_id(), dice_.one_of(kFileShortcuts), modifiers);
}

void Monkey::edit_text() {
  if (dice_.one_in(6)) {
    const std::string_view piece = dice_.one_of(kOtherTexts);
    std::string text;
    for (int count = dice_.between(1, 3000); count > 0; --count) {
      text += piece;
    }
    SDL_SetClipboardText(text.c_str());
  }
  for (int count = dice_.between(1, 5); count > 0; --count) {
    if (dice_.one_in(2)) {
      push_key(window_id(), dice_.one_of(kEditingShortcuts), KMOD_LCTRL);
    } else {
      const SDL_Scancode key = dice_.one_of(kEditingKeys);
      push_key(window_id(), key, dice_.one_of(kModifiers));
    }
  }
}

void Monkey::push_text(std::string_view text) {
  push_key(window_id(), SDL_SCANCODE_Q, 0, text);
}

void Monkey::type_some_text() {
  push_text(dice_.one_in(2) ? dice_.one_of(kOtherTexts) : dice_.one_of(kNumberTexts));
}

void Monkey::type_a_number() {
  std::vector<std::string> fields;
  for (const ControlIndex::Control& control : app->screen().widgets().controls.controls()) {
    const std::string& name = control.name;
    if (name.ends_with(" field") || name.starts_with("Pixels per") ||
        name.find(" in ") != std::string::npos) {
      fields.push_back(name);
    }
  }
  click_at(fields.empty() ? any_place() : place_of(dice_.one_of(fields)));
  push_text(dice_.one_of(kNumberTexts));
  if (!dice_.one_in(4)) {
    push_key(window_id(), dice_.one_in(3) ? SDL_SCANCODE_TAB : SDL_SCANCODE_RETURN);
  }
}

void Monkey::type_a_file_name() {
  push_text(dice_.one_of(files_).filename().string());
  push_key(window_id(), SDL_SCANCODE_RETURN);
}

// Mostly inside a window, so that small ones such as a drop-down list get their share, and often
// near its top or bottom, where the rows of buttons are.
Vec2i Monkey::any_place() {
  const std::vector<const ImGuiWindow*> windows = windows_on_screen();
  const ImVec2 display = ImGui::GetIO().DisplaySize;
  const ImRect area = windows.empty() || dice_.one_in(6)
                          ? ImRect(-20, -20, display.x + 20, display.y + 20)
                          : dice_.one_of(windows)->Rect();
  const int x = dice_.between(0, static_cast<int>(std::max(area.GetWidth(), 0.0F)));
  const int height = static_cast<int>(std::max(area.GetHeight(), 0.0F));
  const int inset = dice_.between(0, dice_.one_in(2) ? height : std::min(height, 110));
  const int y = dice_.one_in(3) ? height - inset : inset;
  return {static_cast<int>(area.Min.x) + x, static_cast<int>(area.Min.y) + y};
}

void Monkey::click_somewhere() {
  mouse = any_place();
  const Uint8 button = dice_.one_in(10) ? SDL_BUTTON_RIGHT : SDL_BUTTON_LEFT;
  send(motion_event(window_id(), mouse));
  for (int count = dice_.one_in(8) ? 3 : 1; count > 0; --count) {
    push(button_event(window_id(), mouse, true, button));
    push(button_event(window_id(), mouse, false, button));
  }
}

// Now and then the button stays down, so that other actions happen in the middle of a drag.
void Monkey::drag_somewhere() {
  point_at(any_place());
  set_mouse_button(true);
  for (int count = dice_.between(1, 4); count > 0; --count) {
    point_at({mouse.x + dice_.between(-150, 150), mouse.y + dice_.between(-60, 60)});
  }
  if (!dice_.one_in(4)) {
    set_mouse_button(false);
  }
}

void Monkey::turn_the_wheel() {
  point_at(any_place());
  SDL_Event event{};
  event.type = SDL_MOUSEWHEEL;
  event.wheel.windowID = window_id();
  event.wheel.y = dice_.one_in(3) ? 1 : -1;
  event.wheel.preciseY = static_cast<float>(event.wheel.y);
  for (int count = dice_.between(1, 8); count > 0; --count) {
    push(event);
  }
}

void Monkey::work_the_pad() {
  constexpr std::array kMenu{kUp,    kDown,   kDown,   kLeft,
                             kRight, kAccept, kAccept, SDL_CONTROLLER_BUTTON_START};
  if (dice_.one_in(40)) {
    pad.reset();
    pad = std::make_unique<VirtualPad>();
  } else if (dice_.one_in(6)) {
    const auto axis = static_cast<SDL_GameControllerAxis>(dice_.between(0, 5));
    pad->tilt(axis, dice_.one_in(2) ? 0 : dice_.between(-100, 100) / 100.0);
  } else if (dice_.one_in(5)) {
    const auto button = static_cast<SDL_GameControllerButton>(dice_.between(0, 15));
    pad->set(button, dice_.one_in(2));
  } else {
    const SDL_GameControllerButton button = dice_.one_of(kMenu);
    tap(button, dice_.one_in(4) ? 3 : 1);
  }
}

void Monkey::drop_something() {
  SDL_Event event = drop_event(dice_.one_of(files_));
  event.type = dice_.one_in(20) ? SDL_DROPTEXT : SDL_DROPFILE;
  push(event);
}

// Most often one that is open, which is then reloaded.
void Monkey::change_a_file() {
  const std::array paths{document().base().path, level().info.path, dice_.one_of(files_)};
  if (const fs::path& path = dice_.one_of(paths); !path.empty() && is_inside(path, folder.path())) {
    disturb_file(path, dice_);
    frames(30);
  }
}

// A tiling window manager takes no notice of the smallest size.
void Monkey::resize_the_window() {
  constexpr std::array kWidths{1, 380, 390, 800, 800, 960, 960, 1280, 1280, 1900};
  constexpr std::array kHeights{1, 200, 540, 540, 540, 720, 720, 720, 720, 1100};
  SDL_Window* window = app->window().handle();
  SDL_SetWindowMinimumSize(window, 1, 1);
  const int width = dice_.one_of(kWidths);
  SDL_SetWindowSize(window, width, dice_.one_of(kHeights));
}

void Monkey::leave_the_window() {
  constexpr auto kChanges = std::to_array<Uint8>(
      {SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED});
  SDL_Event event{};
  event.type = SDL_WINDOWEVENT;
  event.window.windowID = window_id();
  event.window.event = dice_.one_of(kChanges);
  push(event);
}

// On a slow machine, whose frames run several steps each.
void Monkey::wait() {
  for (int count = dice_.between(1, 20); count > 0; --count) {
    app->frame(now += 0.08, 60);
  }
}

}  // namespace hangtime
