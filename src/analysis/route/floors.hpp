// A room's standing surfaces, cut into patches, and joined into the floors that can be walked.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/world.hpp"

namespace hangtime::routing {

class Floors {
 public:
  // The patches are the same for any body. Its height decides only which of them are joined.
  Floors(const Room& room, double body_height);

  // Each is a top edge, a tile wide at most, that nothing covers. Its id is its place here.
  [[nodiscard]] std::span<const Shape> patches() const { return patches_.shapes(); }
  [[nodiscard]] const ShapeGrid& grid() const { return patches_; }

  // The same for all patches of one floor, and below the count of patches.
  [[nodiscard]] int floor_of(const Shape& patch) const {
    return floors_[static_cast<std::size_t>(patch.id)];
  }

  // Whether the body could stand there.
  [[nodiscard]] bool has_room_on(const Shape& patch) const {
    return roomy_[static_cast<std::size_t>(patch.id)];
  }

  [[nodiscard]] std::size_t bytes() const;

  // It may visit one more than once.
  template <class Visit>
  void for_each_under(const Body& body, Visit visit) const {
    const Box box = body.box();
    patches_.for_each_near({box.left, box.bottom, box.right, box.bottom}, [&](const Shape& patch) {
      if (overlap_x(box, patch.box) && bears(patch, box)) {
        visit(patch);
      }
    });
  }

 private:
  static bool bears(const Shape& patch, const Box& box) {
    const double top = patch.top_between(box.left, box.right);
    return !patch.is_sunk(box.bottom, top) && !patch.is_sunk(top, box.bottom);
  }

  ShapeGrid patches_;
  std::vector<int> floors_;  // by patch
  std::vector<bool> roomy_;  // likewise
};

// The two ends of a patch or a platform's top.
inline Vec2 left_end_of(const Shape& top) {
  return {top.box.left, top.top_between(top.box.left, top.box.left)};
}

inline Vec2 right_end_of(const Shape& top) {
  return {top.box.right, top.top_between(top.box.right, top.box.right)};
}

}  // namespace hangtime::routing
