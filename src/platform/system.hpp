// The folders, clocks and signals of the system that the program runs on. None needs a window.
#pragma once

#include "base/files.hpp"

namespace hangtime {

// Both return an empty path if the folder is unknown. Asking for the preferences folder creates it.
fs::path program_folder();
fs::path preferences_folder();

// Returns a monotonic time in seconds, from an arbitrary origin.
double seconds_now();
// The processor time that the calling thread has used.
double seconds_of_this_thread();
void sleep_for(double seconds);

// Makes a write past the file size limit fail with a reason, instead of ending the program.
void survive_oversized_writes();
// Turns SIGHUP, sent when the terminal closes, into a normal quit that saves unexported edits.
void quit_on_hang_up();

}  // namespace hangtime
