// The running game: a window, and the loop that joins the devices, the workbench and the picture.
#pragma once

#include "app/control_map_file.hpp"
#include "cli/startup.hpp"
#include "platform/bindings_store.hpp"
#include "platform/frame_clock.hpp"
#include "platform/sdl_host.hpp"
#include "platform/window.hpp"
#include "render/scene.hpp"
#include "ui/screen.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

class App {
 public:
  explicit App(Startup startup);

  // Runs the main loop until the user quits.
  void run();
  // One turn of the loop, without its sleep: events, commands, update, draw. `now` is in seconds.
  void frame(double now);

  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] const Screen& screen() const { return screen_; }
  Devices& devices() { return devices_; }
  Workbench& workbench() { return workbench_; }

 private:
  void take_events(double now);
  void handle(const SDL_Event& event);
  void update(double now);
  void draw(double now);
  void save_bindings_changes();
  void warn(Warnings warnings);

  fs::path pad_mappings_;
  Window window_;
  Scene scene_;
  Speaker speaker_;
  BindingsStore bindings_;
  Devices devices_;
  SdlHost host_;
  Workbench workbench_;
  Screen screen_;
  ControlMapFile control_map_;
  FrameClock clock_;
  bool fullscreen_ = false;
  bool quit_ = false;
};

}  // namespace hangtime
