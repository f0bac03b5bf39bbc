// The running game: joins devices, clock, simulation, picture and panel.
#pragma once

#include "game/devices.hpp"
#include "game/frame_clock.hpp"
#include "game/play.hpp"
#include "game/scene.hpp"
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
  Bindings shipped_bindings{};  // what a user's bindings file changes
  Bindings bindings{};
  bool software = false;
  // In the preferences folder, and empty without one.
  fs::path drafts_folder{};
  fs::path own_bindings{};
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
  [[nodiscard]] const Play& play() const { return play_; }
  [[nodiscard]] const Notices& notices() const { return notices_; }

 private:
  void handle(const SDL_Event& event);
  bool handle_shortcut(const SDL_KeyboardEvent& key);
  void handle_actions();
  void open_file(const fs::path& path);
  void open_json(const fs::path& path, std::string text, Warnings& warnings);
  void draw(double now);

  Shipped shipped_;
  Window window_;
  Scene scene_;
  Gui gui_;
  Bindings shipped_bindings_;
  Devices devices_;
  Document document_;
  Play play_;
  Notices notices_;
  Panel panel_;
  FrameClock clock_;
  std::optional<FileCommand> shortcut_;  // waits for the typing that came before it
  double next_draft_at_ = 0;
  bool quit_ = false;
};

}  // namespace hangtime
