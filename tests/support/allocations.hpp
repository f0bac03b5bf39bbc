// Counts what operator new hands out, in a program that links allocations.cpp.
#pragma once

#include <cstddef>

namespace hangtime {

// These are of this thread.
std::size_t allocation_count();

// The most bytes held at once since the restart, over those held then.
void restart_peak_bytes();
std::size_t peak_bytes();

}  // namespace hangtime
