// Owned<T> is a unique_ptr that frees an SDL handle with the matching SDL function.
#pragma once

#include <SDL.h>

#include <memory>

namespace hangtime {

struct SdlRelease {
  void operator()(SDL_Window* window) const { SDL_DestroyWindow(window); }
  void operator()(SDL_Renderer* renderer) const { SDL_DestroyRenderer(renderer); }
  void operator()(SDL_Texture* texture) const { SDL_DestroyTexture(texture); }
  void operator()(SDL_Surface* surface) const { SDL_FreeSurface(surface); }
  void operator()(SDL_GameController* pad) const { SDL_GameControllerClose(pad); }
  void operator()(SDL_Joystick* joystick) const { SDL_JoystickClose(joystick); }
  void operator()(char* text) const { SDL_free(text); }
};

template <class Handle>
using Owned = std::unique_ptr<Handle, SdlRelease>;

}  // namespace hangtime
