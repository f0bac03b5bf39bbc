#include "levels/import/gamemaker/slope_guess.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "levels/import/placement.hpp"

namespace hangtime::gamemaker {
namespace {

// Each voter looks at every block, so these keep the time in step with the room's size.
constexpr std::size_t kMostVotersOfAKind = 24;
constexpr std::size_t kMostVotingKinds = 16;

// Returns 1 if there is a block just outside the middle of that side. Side 0 is the top.
int support_at(const MaskCorners& corners, std::size_t side, const std::vector<Box>& blocks) {
  const Vec2 middle = (corners[side] + corners[(side + 1) % 4]) * 0.5;
  const Vec2 way = middle - (corners[0] + corners[2]) * 0.5;
  const Vec2 probe = middle + way * (1 / std::max(1.0, std::abs(way.x) + std::abs(way.y)));
  const auto holds_probe = [&](const Box& block) {
    return probe.x >= block.left && probe.x < block.right && probe.y >= block.top &&
           probe.y < block.bottom;
  };
  return std::ranges::any_of(blocks, holds_probe) ? 1 : 0;
}

std::optional<std::ptrdiff_t> lacking_corner(std::span<const MaskCorners> instances,
                                             const std::vector<Box>& blocks) {
  int rightward = 0;
  int downward = 0;
  for (const MaskCorners& one : instances.first(std::min(instances.size(), kMostVotersOfAKind))) {
    rightward += support_at(one, 1, blocks) - support_at(one, 3, blocks);
    downward += support_at(one, 2, blocks) - support_at(one, 0, blocks);
  }
  if (rightward == 0) {
    return std::nullopt;
  }
  if (downward >= 0) {
    return rightward > 0 ? 0 : 1;
  }
  return rightward > 0 ? 3 : 2;
}

}  // namespace

void guess_slopes(const UntracedSlopes& slopes, std::vector<MapLayer>& layers) {
  std::vector<Box> blocks;
  std::map<std::string, std::vector<Outline*>> outlines;
  for (MapLayer& layer : layers) {
    for (MapObject& object : layer.objects) {
      if (object.collision == Collision::none) {
        continue;
      }
      if (slopes.contains(object.labels.kind)) {
        outlines[object.labels.kind].push_back(&object.outline);
      }
      // Slopes count too, as a thin diagonal is built of two kinds, back to back.
      if (object.outline.form == Outline::Form::box) {
        blocks.push_back(bounds_of(object.outline.points));
      }
    }
  }
  std::size_t kinds = 0;
  for (const auto& [kind, instances] : slopes) {
    // The counts differ if only some of the sprite's frames lack their images.
    const bool votes = outlines[kind].size() == instances.size() && ++kinds <= kMostVotingKinds;
    const auto corner = votes ? lacking_corner(instances, blocks) : std::nullopt;
    for (std::size_t at = 0; corner && at < instances.size(); ++at) {
      Outline& outline = *outlines[kind][at];
      outline = {Outline::Form::polygon, {instances[at].begin(), instances[at].end()}};
      outline.points.erase(outline.points.begin() + *corner);
    }
  }
}

}  // namespace hangtime::gamemaker
