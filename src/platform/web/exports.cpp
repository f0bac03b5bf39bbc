// The functions that the page calls. None may let an exception out, as the page could not read it.
#include <exception>
#include <string_view>
#include <vector>

#include "base/text.hpp"
#include "platform/web/page.hpp"
#include "platform/web/zip.hpp"

namespace hangtime {
namespace {

// Under Emscripten, SDL's clipboard is only a string in memory.
void pass_on_clipboard() {
  if (SDL_HasClipboardText() == SDL_TRUE) {
    const Owned<char> text(SDL_GetClipboardText());
    page_copy(text.get());
    SDL_SetClipboardText("");
  }
}

template <class Work>
void notify_on_error(Game& game, Work work) {
  try {
    work();
  } catch (const std::exception& error) {
    game.issue(command::Notify{Tone::error, error.what()});
  }
}

std::vector<fs::path> with_zips_unpacked(std::string_view lines) {
  std::vector<fs::path> paths;
  for (LineReader reader(lines, ""); const auto line = reader.next();) {
    const fs::path path(*line);
    paths.push_back(folded(path.extension().string()) == ".zip" && is_file(path) ? unpack_zip(path)
                                                                                 : path);
  }
  return paths;
}

void push_key(const Game& game, SDL_Scancode key) {
  for (const SDL_EventType type : {SDL_KEYDOWN, SDL_KEYUP}) {
    SDL_Event event{};
    event.key.type = type;
    event.key.windowID = SDL_GetWindowID(game.window().handle());
    event.key.keysym = {key, SDL_GetKeyFromScancode(key), 0, 0};
    SDL_PushEvent(&event);
  }
}

}  // namespace
}  // namespace hangtime

using hangtime::Game;
namespace command = hangtime::command;

bool game_frame(Game* game, double now, double display_hz) {
  try {
    game->frame(now, display_hz);
    hangtime::pass_on_clipboard();
  } catch (const std::exception& error) {
    page_show_failure(error.what());
  }
  return game->is_typing();
}

bool game_is_sketching(Game* game) {
  return game->is_sketching();
}

// A browser reports a pinch as Ctrl and the wheel, but SDL never sees that key go down.
void game_zoom(Game* /*game*/, double notches) {
  SDL_Event event{};
  event.mgesture.type = SDL_MULTIGESTURE;
  event.mgesture.touchId = SDL_MOUSE_TOUCHID;
  event.mgesture.dDist = static_cast<float>(notches);
  SDL_PushEvent(&event);
}

void game_save(Game* game) {
  hangtime::notify_on_error(*game, [&] { game->save(); });
}

void game_open_files(Game* game, const char* paths) {
  hangtime::notify_on_error(
      *game, [&] { game->issue(command::OpenFiles{hangtime::with_zips_unpacked(paths)}); });
}

void game_open_text(Game* game, const char* text) {
  game->issue(command::OpenText{text});
}

void game_resume(Game* game, const char* text) {
  game->issue(command::ResumeTab{text});
}

void game_notify(Game* game, const char* text, bool is_error) {
  game->issue(command::Notify{is_error ? hangtime::Tone::error : hangtime::Tone::warning, text});
}

void game_left_fullscreen(Game* game) {
  game->issue(command::SetFlag{&hangtime::Settings::fullscreen, false});
}

// An event holds only a few letters. SDL_utf8strlcpy never splits one.
void game_type(Game* game, const char* text) {
  for (std::size_t copied = 1; copied > 0 && *text != '\0'; text += copied) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    event.text.windowID = SDL_GetWindowID(game->window().handle());
    copied = SDL_utf8strlcpy(event.text.text, text, sizeof event.text.text);
    SDL_PushEvent(&event);
  }
}

void game_end_typing(Game* game, bool accepted) {
  hangtime::push_key(*game, accepted ? SDL_SCANCODE_RETURN : SDL_SCANCODE_ESCAPE);
}

// A finger that lifts without having landed does nothing else.
void game_expect_touch(Game* /*game*/) {
  SDL_Event event{.type = SDL_FINGERUP};
  SDL_PushEvent(&event);
}
