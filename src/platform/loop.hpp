// The main loop. A desktop program runs its own, and a browser calls the game once for each frame.
#pragma once

#include <memory>

#include "platform/window.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

// What the loop needs of the game.
class Game {
 public:
  Game() = default;
  virtual ~Game() = default;
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;

  // Takes the events, updates and draws. `now` is in seconds, from any origin.
  virtual void frame(double now, double display_hz) = 0;
  [[nodiscard]] virtual bool wants_to_quit() const = 0;
  // Saves all that a quit would lose. The game may go on afterwards. Throws UserError.
  virtual void save() = 0;

  [[nodiscard]] virtual const Window& window() const = 0;
  [[nodiscard]] virtual bool is_typing() const = 0;
  [[nodiscard]] virtual bool is_sketching() const = 0;
  virtual void issue(Command command) = 0;
};

// On the desktop this returns when the user quits. In a browser it returns at once, and the game
// lives as long as the page.
void run_loop(std::unique_ptr<Game> game);

}  // namespace hangtime
