// Counts calls of operator new, in a program that links allocations.cpp.
#pragma once

#include <cstddef>

namespace hangtime {

// On this thread, so far.
std::size_t allocation_count();

}  // namespace hangtime
