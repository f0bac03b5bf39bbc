// What Linux, macOS and Windows do alike.

#include "platform/desktop/desktop.hpp"
#include "platform/frame_clock.hpp"
#include "platform/loop.hpp"
#include "platform/sdl.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

fs::path take_path(char* from_sdl) {
  const Owned<char> text(from_sdl);
  return text ? text.get() : "";
}

}  // namespace

fs::path program_folder() {
  return take_path(SDL_GetBasePath());
}

fs::path preferences_folder() {
  return take_path(SDL_GetPrefPath("", "hangtime"));
}

bool is_in_browser() {
  return false;
}

std::unique_ptr<Browser> make_browser() {
  return nullptr;
}

std::string site_address() {
  return HANGTIME_SITE;
}

void set_fullscreen(SDL_Window* window, bool full) {
  SDL_SetWindowFullscreen(window, full ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0U);
}

void run_loop(std::unique_ptr<Game> game) {
  quit_with_the_session();
  FrameLimiter limiter;
  while (!game->wants_to_quit()) {
    const double display_hz = game->window().display_hz();
    game->frame(seconds_now(), display_hz);
    sleep_for(limiter.rest_after_frame(seconds_now(), display_hz));
  }
  game->save();
}

}  // namespace hangtime
