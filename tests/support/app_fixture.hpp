// The whole game in this process, on a clock of the test's own, with no display.
#pragma once

#include <imgui.h>

#include <memory>

#include "app/app.hpp"
#include "support/sdl_events.hpp"
#include "support/workbench_fixture.hpp"

namespace hangtime {

constexpr SDL_GameControllerButton kUp = SDL_CONTROLLER_BUTTON_DPAD_UP;
constexpr SDL_GameControllerButton kDown = SDL_CONTROLLER_BUTTON_DPAD_DOWN;
constexpr SDL_GameControllerButton kLeft = SDL_CONTROLLER_BUTTON_DPAD_LEFT;
constexpr SDL_GameControllerButton kRight = SDL_CONTROLLER_BUTTON_DPAD_RIGHT;
constexpr SDL_GameControllerButton kAccept = SDL_CONTROLLER_BUTTON_A;

class AppTest : public WorkbenchFixture {
 protected:
  void start() override {
    pad.reset();
    app.reset();
    use_no_display();
    app = std::make_unique<App>(
        Startup{.setup = setup(), .shipped_bindings = shipped_bindings(), .software = true});
    pad = std::make_unique<VirtualPad>();
    frames(3);
  }

  void frames(int count) override {
    for (; count > 0; --count) {
      app->frame(now += 1.0 / 60, 60);
    }
  }

  [[nodiscard]] Workbench& workbench() const override { return app->workbench(); }

  // One frame for what the user did, and one more if that asked for a file command. The game reads
  // no events on the frame that applies one.
  void react() {
    frames(1);
    frames(workbench().commands().has_file_command() ? 1 : 0);
  }

  void send(SDL_Event event) {
    SDL_PushEvent(&event);
    react();
  }

  void tap(SDL_GameControllerButton button, int times = 1) {
    for (; times > 0; --times) {
      pad->set(button, true);
      react();
      pad->set(button, false);
      frames(1);
    }
  }

  void press(SDL_Scancode key, int held_frames = 1) {
    send(key_event(key, true));
    frames(held_frames - 1);
    send(key_event(key, false));
  }

  // Moves the pad's cursor down until it is on the control. Start must have been pressed.
  void pad_to(std::string_view name) {
    const Widgets& widgets = app->screen().widgets();
    for (int moves = 0; moves < 200; ++moves, tap(kDown)) {
      const auto& [from, to] = widgets.pad.outline();
      if (const auto control = widgets.controls.find(name);
          control && control->from.x >= from.x && control->from.y >= from.y &&
          control->to.x <= to.x && control->to.y <= to.y) {
        return;
      }
    }
    ADD_FAILURE() << "The pad can't get to " << name;
  }

  void pad_press(std::string_view name) {
    pad_to(name);
    tap(kAccept);
  }

  void choose(std::string_view menu, std::string_view item) {
    click(menu);
    click(item);
    frames(2);
  }

  [[nodiscard]] bool shows(std::string_view name) const {
    return app->screen().widgets().controls.find(name).has_value();
  }

  // For a control that appears when work on another thread is done.
  void wait_for(std::string_view name) {
    for (int waits = 0; waits < 6000 && !shows(name); ++waits) {
      SDL_Delay(20);
      frames(1);
    }
    frames(2);
    EXPECT_TRUE(shows(name)) << name;
  }

  void resize(Vec2i size) {
    SDL_SetWindowSize(app->window().handle(), size.x, size.y);
    frames(3);
  }

  void shortcut(SDL_Scancode key) {
    send(key_event(key, true, KMOD_LCTRL));
    send(key_event(key, false));
  }

  void point_at(Vec2i place) {
    mouse = place;
    send(motion_event(window_id(), place));
  }

  void set_mouse_button(bool down) { send(button_event(window_id(), mouse, down)); }

  // The last frame applies the command that the click issued.
  void click_at(Vec2i place) {
    point_at(place);
    set_mouse_button(true);
    set_mouse_button(false);
    frames(1);
  }

  // The middle of the control with this name. It fails the test if there is none on screen.
  [[nodiscard]] Vec2i place_of(std::string_view name) const {
    const ControlIndex& index = app->screen().widgets().controls;
    if (const auto control = index.find(name)) {
      return {static_cast<int>(control->from.x + control->to.x) / 2,
              static_cast<int>(control->from.y + control->to.y) / 2};
    }
    std::string names;
    for (const ControlIndex::Control& control : index.controls()) {
      names += "\n  " + control.name;
    }
    ADD_FAILURE() << "No control is called " << name << ". There are:" << names;
    return {};
  }

  void click(std::string_view name) { click_at(place_of(name)); }
  void click_in_room(Vec2 position) { click_at(app->screen().view().to_screen(position)); }

  // Into the field that has the keyboard, and then Enter.
  void type(std::string_view text) {
    send(text_event(window_id(), text));
    push_key(window_id(), SDL_SCANCODE_RETURN);
    frames(6);
  }

  void drop(const fs::path& path) { send(drop_event(path)); }

  [[nodiscard]] Uint32 window_id() const { return SDL_GetWindowID(app->window().handle()); }

  std::unique_ptr<App> app;
  std::unique_ptr<VirtualPad> pad;
  Vec2i mouse{};
};

}  // namespace hangtime
