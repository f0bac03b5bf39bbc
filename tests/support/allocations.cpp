#include "support/allocations.hpp"

#include <malloc.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

struct Tally {
  std::size_t allocations = 0;
  std::ptrdiff_t bytes = 0;
  std::ptrdiff_t peak = 0;
};

Tally& tally() {
  thread_local Tally of_this_thread;
  return of_this_thread;
}

}  // namespace

std::size_t hangtime::allocation_count() {
  return tally().allocations;
}

void hangtime::restart_peak_bytes() {
  tally().bytes = tally().peak = 0;
}

std::size_t hangtime::peak_bytes() {
  return static_cast<std::size_t>(tally().peak);
}

void* operator new(std::size_t size) {
  void* memory = std::malloc(size);
  if (memory == nullptr) {
    throw std::bad_alloc();
  }
  ++tally().allocations;
  tally().bytes += static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  tally().peak = std::max(tally().peak, tally().bytes);
  return memory;
}

void operator delete(void* memory) noexcept {
  tally().bytes -= static_cast<std::ptrdiff_t>(malloc_usable_size(memory));
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  operator delete(memory);
}
