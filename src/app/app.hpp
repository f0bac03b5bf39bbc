// The running game: a window, and the frame that joins the devices, the workbench and the picture.
#pragma once

#include <utility>
#include <vector>

#include "app/control_map_file.hpp"
#include "app/tick_file.hpp"
#include "cli/startup.hpp"
#include "platform/bindings_store.hpp"
#include "platform/frame_clock.hpp"
#include "platform/loop.hpp"
#include "platform/sdl_host.hpp"
#include "platform/window.hpp"
#include "render/scene.hpp"
#include "ui/screen.hpp"
#include "workbench/workbench.hpp"

namespace hangtime {

class App final : public Game {
 public:
  explicit App(Startup startup);

  void frame(double now, double display_hz) override;
  [[nodiscard]] bool wants_to_quit() const override { return quit_; }
  void save() override;
  [[nodiscard]] const Window& window() const override { return window_; }
  [[nodiscard]] bool is_typing() const override { return screen_.is_typing(); }
  [[nodiscard]] bool is_sketching() const override { return workbench_.state().sketch_pad.is_on; }
  void issue(Command command) override { workbench_.commands().issue(std::move(command)); }

  [[nodiscard]] const Screen& screen() const { return screen_; }
  Devices& devices() { return devices_; }
  Workbench& workbench() { return workbench_; }

 private:
  void take_events(double now);
  void handle(const SDL_Event& event);
  void update(double now, int ticks);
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
  TickFile tick_file_;
  std::vector<fs::path> dropped_;  // SDL sends an event for each file of a drop
  bool fullscreen_ = false;
  bool quit_ = false;
};

}  // namespace hangtime
