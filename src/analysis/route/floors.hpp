// Finds where a body can stand in a room. Surfaces are cut into patches of at most a tile, and
// patches that a body can walk between are joined into floors.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "sim/world.hpp"

namespace hangtime::routing {

class Floors {
 public:
  // The patches are the same for any tuning. `physics` decides only which of them can be stood on,
  // and so can be joined.
  Floors(const Room& room, const Physics& physics);

  // A patch is a piece of a top edge that nothing covers. Its id is its index in this list.
  [[nodiscard]] std::span<const Shape> patches() const { return patches_.shapes(); }
  [[nodiscard]] const ShapeGrid& grid() const { return patches_; }

  // The number of the patch's floor, which is less than the count of patches.
  [[nodiscard]] int floor_of(const Shape& patch) const {
    return floors_[static_cast<std::size_t>(patch.id)];
  }

  // Whether the patch has the headroom for the body, and is not too steep.
  [[nodiscard]] bool can_stand_on(const Shape& patch) const {
    return can_stand_[static_cast<std::size_t>(patch.id)];
  }

  [[nodiscard]] std::size_t bytes() const;

  // Visits the patches that the body stands on. A patch may be visited more than once.
  template <class Visit>
  void for_each_under(const Body& body, Visit visit) const {
    const Box box = body.box();
    patches_.for_each_near({box.left, box.bottom, box.right, box.bottom}, [&](const Shape& patch) {
      if (overlap_x(box, patch.box) && supports(patch, box)) {
        visit(patch);
      }
    });
  }

 private:
  static bool supports(const Shape& patch, const Box& box) {
    const double top = patch.top_between(box.left, box.right);
    return !patch.is_sunk(box.bottom, top) && !patch.is_sunk(top, box.bottom);
  }

  ShapeGrid patches_;
  std::vector<int> floors_;      // by patch
  std::vector<bool> can_stand_;  // by patch
};

// Whether a body slides off the patch.
bool is_too_steep(const Shape& patch, const Physics& physics);

// The two ends of a patch or a platform's top.
inline Vec2 left_end_of(const Shape& top) {
  return {top.box.left, top.top_between(top.box.left, top.box.left)};
}

inline Vec2 right_end_of(const Shape& top) {
  return {top.box.right, top.top_between(top.box.right, top.box.right)};
}

}  // namespace hangtime::routing
