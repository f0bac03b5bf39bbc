// The calls between the game and the page around it. All text is UTF-8 and ends in a zero byte.
#pragma once

#include <cstddef>

#include "platform/loop.hpp"

extern "C" {

// The page implements these: imports.js passes each to the Page object in page/page.js.

// The page starts to call game_frame with `game`.
void page_start(hangtime::Game* game);
void page_show_failure(const char* message);
void page_download(const char* name, const char* bytes, std::size_t size);
void page_pick_files();
void page_ask_for_clipboard();
void page_keep_for_reload(const char* text);
void page_copy(const char* text);
void page_set_fullscreen(bool full);
// Returns the page's address without its fragment, in memory from malloc.
char* page_address();

// The game implements these, in exports.cpp.

// Returns true if a text field has the keyboard. `now` is in seconds.
bool game_frame(hangtime::Game* game, double now, double display_hz);
bool game_is_sketching(hangtime::Game* game);
// Zooms the sketch pad by this many notches of a wheel, for a pinch or Ctrl and the wheel.
void game_zoom(hangtime::Game* game, double notches);
void game_save(hangtime::Game* game);
// `paths` has one on each line. The page has already written those files, under /opened.
void game_open_files(hangtime::Game* game, const char* paths);
void game_open_text(hangtime::Game* game, const char* text);
void game_resume(hangtime::Game* game, const char* text);
void game_notify(hangtime::Game* game, const char* text, bool is_error);
void game_left_fullscreen(hangtime::Game* game);
// Types into the field that has the keyboard.
void game_type(hangtime::Game* game, const char* text);
// Presses Enter or Esc in that field.
void game_end_typing(hangtime::Game* game, bool accepted);
// Shows the on-screen controls before the first touch.
void game_expect_touch(hangtime::Game* game);
}
