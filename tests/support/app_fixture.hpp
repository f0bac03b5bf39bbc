// The whole game in this process, on a clock of the test's own, with no display.
#pragma once

#include <imgui.h>

#include <memory>

#include "app/app.hpp"
#include "support/checks.hpp"
#include "support/sdl_events.hpp"

namespace hangtime {

constexpr SDL_GameControllerButton kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr SDL_GameControllerButton kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr SDL_GameControllerButton kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr SDL_GameControllerButton kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr SDL_GameControllerButton kAccept = SDL_CONTROLLER_BUTTON_A;

class AppTest : public testing::Test {
 protected:
  void SetUp() override {
    use_no_display();
    fs::current_path(folder.path());
    start();
  }

  void TearDown() override { fs::current_path(fs::temp_directory_path()); }

  void start() {
    pad.reset();
    app.reset();
    Warnings warnings;
    Shipped shipped = shipped_in_source();
    shipped.find_own_presets_in(preferences / kOwnPresetsFolder);
    shipped.keep_choices_in([this] { return preferences.path(); });
    shipped.allow_writes_only_in({folder.path(), preferences.path()});
    app = std::make_unique<App>(Startup{.shipped = shipped,
                                        .opened = shipped.open_tuning("", warnings),
                                        .values = {},
                                        .level = parse_text_room(kFlat, "room"),
                                        .shipped_bindings = shipped_bindings(),
                                        .software = true,
                                        .resumes = true,
                                        .preferences = preferences.path()});
    pad = std::make_unique<VirtualPad>();
    frames(3);
  }

  void frames(int count) {
    for (; count > 0; --count) {
      app->frame(now += 1.0 / 60);
    }
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    frames(1);
  }

  void tap(SDL_GameControllerButton button, int times = 1) {
    for (; times > 0; --times) {
      pad->set(button, true);
      frames(1);
      pad->set(button, false);
      frames(1);
    }
  }

  void press(SDL_Scancode key, int held_frames = 1) {
    send(key_event(key, true));
    frames(held_frames - 1);
    send(key_event(key, false));
  }

  // Leaves the pad's cursor on the row of tabs.
  void go_to_tab(int index) {
    tap(SDL_CONTROLLER_BUTTON_START);
    tap(kDown);
    tap(kRight, index);
  }

  void shortcut(SDL_Scancode key) {
    send(key_event(key, true, KMOD_LCTRL));
    send(key_event(key, false));
  }

  void point_at(SDL_Point place) {
    mouse = place;
    send(motion_event(window_id(), place));
  }

  void set_mouse_button(bool down) { send(button_event(window_id(), mouse, down)); }

  // By default in the gravity row.
  void click(int points_from_right, int y = 88) {
    point_at({static_cast<int>(ImGui::GetIO().DisplaySize.x) - points_from_right, y});
    set_mouse_button(true);
    set_mouse_button(false);
  }

  // Into the field that has the keyboard, and then Enter.
  void type(std::string_view text) {
    send(text_event(window_id(), text));
    push_key(window_id(), SDL_SCANCODE_RETURN);
    frames(6);
  }

  void drop(const fs::path& path) { send(drop_event(path)); }

  [[nodiscard]] Uint32 window_id() const { return SDL_GetWindowID(app->window().handle()); }
  [[nodiscard]] const Workspace& workspace() const { return app->workspace(); }
  [[nodiscard]] const Tuning& values() const { return app->document().values(); }
  [[nodiscard]] const World& world() const { return app->play().world(); }

  [[nodiscard]] std::string last_notice() const {
    return app->notices().shown().empty() ? "" : app->notices().shown().back().text;
  }

  ScratchFolder folder;
  ScratchFolder preferences;
  std::unique_ptr<App> app;
  std::unique_ptr<VirtualPad> pad;
  SDL_Point mouse{};
  double now = 0;
};

}  // namespace hangtime
