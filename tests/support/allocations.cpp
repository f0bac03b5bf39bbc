#include "support/allocations.hpp"

#include <cstdlib>
#include <new>

namespace {

std::size_t& count() {
  thread_local std::size_t allocations = 0;
  return allocations;
}

}  // namespace

std::size_t hangtime::allocation_count() {
  return count();
}

void* operator new(std::size_t size) {
  ++count();
  if (void* memory = std::malloc(size)) {
    return memory;
  }
  throw std::bad_alloc();
}

void operator delete(void* memory) noexcept {
  std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
  std::free(memory);
}
