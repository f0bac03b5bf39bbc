// The running game: joins devices, clock, simulation, picture and panel.
#pragma once

#include "app/controls.hpp"
#include "app/live_reload.hpp"
#include "app/user_files.hpp"
#include "game/devices.hpp"
#include "game/drawing/scene.hpp"
#include "game/frame_clock.hpp"
#include "game/speaker.hpp"
#include "game/window.hpp"
#include "io/document.hpp"
#include "ui/gui.hpp"
#include "ui/notices.hpp"
#include "ui/overlays/apex_handle.hpp"
#include "ui/panel/panel.hpp"
#include "ui/strips/route_strip.hpp"
#include "ui/strips/timeline.hpp"

namespace hangtime {

// Read and checked before a window opens.
struct Startup {
  Shipped shipped;
  OpenedTuning opened;
  Tuning values;
  Level level;
  Warnings warnings{};
  Bindings shipped_bindings{};         // what a user's bindings file changes
  std::optional<Bindings> bindings{};  // from the command line
  std::optional<Replay> replay{};      // to watch, in `level`
  bool software = false;
  bool resumes = false;    // opens the level last played, in place of `level`
  fs::path preferences{};  // a folder, or empty
};

class App {
 public:
  explicit App(Startup startup);

  // Until the user quits.
  void run();

  // One turn of the loop, without its rest: events, steps, picture. `now` is in seconds.
  void frame(double now);

  [[nodiscard]] const Window& window() const { return window_; }
  [[nodiscard]] const Theme& theme() const { return gui_.theme(); }
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Workspace& workspace() const { return workspace_; }
  [[nodiscard]] const Course& course() const { return session_.course(); }
  [[nodiscard]] const Play& play() const { return session_.play(); }
  [[nodiscard]] const Notices& notices() const { return notices_; }

 private:
  void handle(const SDL_Event& event);
  void step();
  void keep_user_files();
  void check_routes();
  void draw(double now);
  [[nodiscard]] const Play& shown_play() const;
  [[nodiscard]] Shot take_shot(SDL_Point view_size, int covered);
  void draw_hud(const Shot& shot);

  Shipped shipped_;
  Window window_;
  Scene scene_;
  Gui gui_;
  Speaker speaker_;
  UserFiles user_files_;
  Settings settings_;
  Devices devices_;
  Document document_;
  Session session_;
  Previews previews_;
  RouteCheck routes_;
  std::optional<RouteGhost> route_ghost_;
  Notices notices_;
  Workspace workspace_;
  Widgets widgets_;
  Panel panel_;
  Timeline timeline_;
  RouteStrip route_strip_;
  ApexHandle apex_handle_;
  Controls controls_;
  LiveReload live_reload_;
  FrameClock clock_;
  std::uint64_t ghosts_question_ = 0;
  double next_keep_at_ = 0;
  double next_poll_at_ = 0;
  bool fullscreen_ = false;
  bool quit_ = false;
};

}  // namespace hangtime
