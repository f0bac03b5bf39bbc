// Seeded choices. The standard distributions are left out, as they differ between libraries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <random>

namespace hangtime {

class Dice {
 public:
  explicit Dice(std::uint64_t seed) : generator_(seed) {}

  // Both ends are included.
  int between(int least, int most) {
    return least + static_cast<int>(generator_() % static_cast<std::uint64_t>(most - least + 1));
  }

  bool one_in(int count) { return between(1, count) == 1; }

  template <class List>
  const auto& one_of(const List& list) {
    return list[static_cast<std::size_t>(generator_() % std::size(list))];
  }

 private:
  std::mt19937_64 generator_;
};

}  // namespace hangtime
