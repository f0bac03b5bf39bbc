// SDL, a window and its renderer, for as long as this lives.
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

  // Of the display that the window is on; 60 when that is unknown.
  [[nodiscard]] double display_hz() const;

  void set_fullscreen(bool full);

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

// In pixels, which on a HiDPI display outnumber the window's points.
Vec2i output_size(SDL_Renderer* renderer);

}  // namespace hangtime
