// Everything that differs by system. The folders posix, windows and web each implement this header,
// and the first two share what is in desktop. The build takes the ones that it needs.
#pragma once

#include <SDL.h>

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/files.hpp"
#include "workbench/browser.hpp"

namespace hangtime {

// Call this first. It connects the standard streams, and returns the arguments in UTF-8, starting
// with the program's name.
std::vector<std::string> start_process(int argc, const char* const* argv);

// Writes UTF-8 text to stdout or stderr, with line endings as they are. Returns false on failure.
bool write_to_stream(std::FILE* stream, std::string_view text);
// Shows the error that ends the program, to a user who has no terminal to read stderr in.
void show_fatal_error(const char* message) noexcept;

// These return an empty path if the folder is unknown. Asking for the preferences folder creates
// it.
fs::path program_folder();
fs::path preferences_folder();
fs::path home_folder();
// The roots that a file picker offers. The list is empty where there is only one.
std::vector<fs::path> drives();

// A page has one thread, and its window has whatever size the browser gives it.
bool is_in_browser();
// Returns null on the desktop.
std::unique_ptr<Browser> make_browser();
// Where the browser build is served, or an empty string if that is unknown.
std::string site_address();

// The processor time that the calling thread has used. A browser gives the time that has passed.
double seconds_of_this_thread();

void set_fullscreen(SDL_Window* window, bool full);

}  // namespace hangtime
