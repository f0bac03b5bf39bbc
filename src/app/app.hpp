// The running game: joins devices, clock, simulation, picture and panel.
#pragma once

#include "app/user_files.hpp"
#include "game/course.hpp"
#include "game/devices.hpp"
#include "game/frame_clock.hpp"
#include "game/scene.hpp"
#include "game/speaker.hpp"
#include "game/window.hpp"
#include "io/document.hpp"
#include "ui/gui.hpp"
#include "ui/notices.hpp"
#include "ui/panel.hpp"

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
  [[nodiscard]] const Document& document() const { return document_; }
  [[nodiscard]] const Course& course() const { return course_; }
  [[nodiscard]] const Play& play() const { return course_.play(); }
  [[nodiscard]] const Notices& notices() const { return notices_; }

 private:
  void handle(const SDL_Event& event);
  bool handle_shortcut(const SDL_KeyboardEvent& key);
  void handle_actions();
  void handle_level_actions();
  void step();
  void keep_user_files();
  void open_file(const fs::path& path);
  void open_json(const fs::path& path, std::string text, Warnings& warnings);
  void draw(double now);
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
  Course course_;
  Notices notices_;
  Workspace workspace_;
  Panel panel_;
  FrameClock clock_;
  std::optional<FileCommand> shortcut_;  // waits for the typing that came before it
  double next_keep_at_ = 0;
  bool fullscreen_ = false;
  bool quit_ = false;
};

}  // namespace hangtime
