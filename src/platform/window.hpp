// Initialises SDL, and owns the window and its renderer.
#pragma once

#include "base/pixels.hpp"
#include "platform/sdl.hpp"

namespace hangtime {

class Window {
 public:
  // Throws UserError when there is no display.
  explicit Window(bool software);

  [[nodiscard]] SDL_Window* handle() const { return window_.get(); }
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_.get(); }

  // Returns the refresh rate of the window's display, or 60 if the rate is unknown.
  [[nodiscard]] double display_hz() const;

 private:
  struct Library {
    Library();
    ~Library() { SDL_Quit(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
  };

  void open(bool software);

  Library library_;
  Owned<SDL_Window> window_;
  Owned<SDL_Renderer> renderer_;
};

// Returns the size in pixels. On a HiDPI display this is larger than the window's size in points.
Vec2i output_size(SDL_Renderer* renderer);

}  // namespace hangtime
