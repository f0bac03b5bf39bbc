// Finds the nodes that came closest to a patch, berry or goal that the search has not reached.
// Merging states into cells can lose the last pixel of a jump, so these nodes go to the Refiner.
#pragma once

#include <cstddef>
#include <limits>
#include <map>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "analysis/route/discoveries.hpp"
#include "analysis/route/tree.hpp"

namespace hangtime::routing {

struct NearMiss {
  NodeId node = 0;
  Shape target;  // a patch, a berry or a goal

  // The distance from the body to the target, in px. For a patch it is measured from the feet.
  [[nodiscard]] double distance_of(const Body& body) const {
    Box box = body.box();
    box.top = target.is_surface() ? box.bottom : box.top;
    return distance_between(box, target.box);
  }
};

class NearMisses {
 public:
  NearMisses(const Problem& problem, const GoalField& field, const Discoveries& discoveries)
      : problem_(problem), field_(field), discoveries_(discoveries) {}

  // Examines the next batch of the tree's nodes. Returns false if all have been examined already.
  bool scan(const Tree& tree);

  // Removes and returns the next miss whose target is still unreached. Targets nearest the goal
  // come first. With `has_arrived`, misses of the goal are skipped.
  std::optional<NearMiss> take(bool has_arrived);

  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Tries {
    std::vector<std::pair<double, NearMiss>> closest;     // with their distances, closest last
    double refined = std::numeric_limits<double>::max();  // the least distance yet taken
  };

  // Identifies a target by its kind, and by its floor's number or its id.
  using Key = std::pair<ShapeKind, int>;

  void offer(const NearMiss& miss, int id, const Body& body);

  const Problem& problem_;
  const GoalField& field_;
  const Discoveries& discoveries_;
  NodeId scanned_ = 0;
  std::map<Key, Tries> tries_;
  std::set<std::pair<double, Key>> waiting_;  // ordered by the target's distance to the goal
};

}  // namespace hangtime::routing
