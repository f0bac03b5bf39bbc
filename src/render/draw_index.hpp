// A spatial index of the things in one of a map's layers, so that drawing skips those out of view.
#pragma once

#include <cstdint>
#include <map>
#include <utility>
#include <vector>

#include "sim/geometry.hpp"

namespace hangtime {

class DrawIndex {
 public:
  // Things are grouped into square chunks, whose side is in px.
  explicit DrawIndex(double side) : side_(side) {}

  void add(std::uint32_t thing, const Box& box);
  void add_everywhere(std::uint32_t thing) { everywhere_.push_back(thing); }

  // Returns the things that may show in `area`, in rising order.
  [[nodiscard]] std::vector<std::uint32_t> near(const Box& area) const;

 private:
  [[nodiscard]] int chunk_of(double position) const;

  double side_;
  std::map<std::pair<int, int>, std::vector<std::uint32_t>> chunks_;  // by row, then column
  std::vector<std::uint32_t> everywhere_;
  double reach_ = 0;  // px: the longest side of any thing in a chunk
};

}  // namespace hangtime
