// The folders, clocks and signals of the system that the program runs on. None needs a window.
#pragma once

#include "base/files.hpp"

namespace hangtime {

// Each is empty if the system can't say. Asking for the preferences folder creates it.
fs::path program_folder();
fs::path preferences_folder();

// From any origin. It never runs backward.
double seconds_now();
// The processor time that the calling thread has used.
double seconds_of_this_thread();
void sleep_for(double seconds);

// Makes a write past the file size limit fail with a reason, instead of ending the program.
void survive_oversized_writes();
// Makes the closing of the game's terminal an orderly quit, which saves unexported edits.
void quit_on_hang_up();

}  // namespace hangtime
