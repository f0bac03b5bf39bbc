#include "render/draw_index.hpp"

#include <algorithm>
#include <cmath>

namespace hangtime {

int DrawIndex::chunk_of(double position) const {
  return static_cast<int>(std::clamp(std::floor(position / side_), -1e9, 1e9));
}

// A thing belongs to the chunk of its top-left corner. One huge thing must not widen every look-up.
void DrawIndex::add(std::uint32_t thing, const Box& box) {
  constexpr double kMostChunksAcross = 4;
  const double longest = std::max(size_of(box).x, size_of(box).y);
  if (longest > kMostChunksAcross * side_) {
    return add_everywhere(thing);
  }
  reach_ = std::max(reach_, longest);
  chunks_[{chunk_of(box.top), chunk_of(box.left)}].push_back(thing);
}

std::vector<std::uint32_t> DrawIndex::near(const Box& area) const {
  std::vector<std::uint32_t> found = everywhere_;
  const int left = chunk_of(area.left - reach_);
  const int right = chunk_of(area.right);
  auto chunk = chunks_.lower_bound({chunk_of(area.top - reach_), left});
  while (chunk != chunks_.end() && chunk->first.first <= chunk_of(area.bottom)) {
    const auto [row, column] = chunk->first;
    if (column < left || column > right) {
      chunk = chunks_.lower_bound({column < left ? row : row + 1, left});
    } else {
      found.insert(found.end(), chunk->second.begin(), chunk->second.end());
      ++chunk;
    }
  }
  std::sort(found.begin(), found.end());
  found.erase(std::unique(found.begin(), found.end()), found.end());
  return found;
}

}  // namespace hangtime
