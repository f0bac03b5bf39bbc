#include "platform/window.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "base/error.hpp"
#include "platform/system.hpp"

namespace hangtime {
namespace {

constexpr Vec2i kOpeningSize{1280, 720};
constexpr Vec2i kSmallestSize{800, 540};

UserError no_display(std::string_view why) {
  return UserError{fmt::format(
      "can't open a window: {}. The game needs a display (is DISPLAY or WAYLAND_DISPLAY set?); "
      "sim, measure and export work without one",
      why)};
}

// With no display, SDL falls back on a driver that draws to nowhere.
bool is_invisible_fallback() {
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  return SDL_getenv("SDL_VIDEODRIVER") == nullptr &&
         (driver == "offscreen" || driver == "dummy" || driver == "evdev");
}

// X11 counts a 4K display in pixels, where the usual size would be tiny.
Vec2i opening_size() {
  SDL_Rect usable{0, 0, kOpeningSize.x, kOpeningSize.y};
  SDL_GetDisplayUsableBounds(0, &usable);
  const int times = usable.h >= 2000 ? 2 : 1;
  return {std::min(kOpeningSize.x * times, usable.w), std::min(kOpeningSize.y * times, usable.h)};
}

bool software_is_asked_for() {
  const char* driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
  return driver != nullptr && std::string_view(driver) == "software";
}

// With no graphics card, as in many virtual machines, Mesa runs OpenGL on the processor at
// several times the cost of SDL's own software renderer.
bool is_emulated(SDL_Renderer* renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(renderer, &info);
  if (!std::string_view(info.name).starts_with("opengl")) {
    return false;
  }
  constexpr unsigned kGlRenderer = 0x1F01;
  const auto get_string =
      reinterpret_cast<const char* (*)(unsigned)>(SDL_GL_GetProcAddress("glGetString"));
  const char* name = get_string == nullptr ? nullptr : get_string(kGlRenderer);
  return name != nullptr && std::string_view(name).starts_with("llvmpipe");
}

}  // namespace

Window::Library::Library() {
  // SDL's defaults suit a game that has the screen to itself, and this is a tool beside others.
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  // So "a" is the bottom button on every pad. The names in the hints depend on it.
  SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
  // On Windows, sizes are then in points and drawing is in pixels, as on the other systems.
  SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
  // The interface tells a finger on the panel from one on the on-screen controls by itself.
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    throw no_display(SDL_GetError());
  }
  if (is_invisible_fallback()) {
    SDL_Quit();
    throw no_display("no display was found");
  }
  // If gamepad support fails to start, the game can still be played with the keyboard.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Window::Window(bool software) {
  open(software || software_is_asked_for());
  // A canvas can't change its kind of drawing, so a page makes this choice before it starts us.
  if (!is_in_browser() && SDL_GetHint(SDL_HINT_RENDER_DRIVER) == nullptr &&
      is_emulated(renderer())) {
    open(true);
  }
  SDL_ShowWindow(handle());
}

void Window::open(bool software) {
  if (software) {
    SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
  }
  // SDL would load OpenGL, with its tens of megabytes, only to show the finished picture.
  if (software && std::string_view(SDL_GetCurrentVideoDriver()) == "x11") {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  renderer_.reset();
  const Vec2i size = opening_size();
  window_.reset(
      SDL_CreateWindow("Hangtime", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                       SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN));
  if (!window_) {
    throw no_display(SDL_GetError());
  }
  if (!is_in_browser()) {  // which sets the size and paces the frames itself
    SDL_SetWindowMinimumSize(handle(), kSmallestSize.x, kSmallestSize.y);
    renderer_.reset(SDL_CreateRenderer(handle(), -1, SDL_RENDERER_PRESENTVSYNC));
  }
  if (!renderer_) {
    renderer_.reset(SDL_CreateRenderer(handle(), -1, 0));
  }
  if (!renderer_) {
    throw no_display(SDL_GetError());
  }
}

double Window::display_hz() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(handle()), &mode);
  return mode.refresh_rate >= 20 ? mode.refresh_rate : 60;
}

Vec2i output_size(SDL_Renderer* renderer) {
  Vec2i size{};
  SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
  return size;
}

}  // namespace hangtime
