// The states that came closest to what a search has not reached. Merging loses the last pixel of a
// jump, so these are worth refiner.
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

  // In px. A patch has to be reached by the feet.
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

  // Looks at some of the nodes that it has not seen. Says whether there were any.
  bool scan(const Tree& tree);

  // Each is given once, those nearest the goal first.
  std::optional<NearMiss> take(bool has_arrived);

  [[nodiscard]] std::size_t bytes() const;

 private:
  struct Tries {
    std::vector<std::pair<double, NearMiss>> closest;     // with their distances, closest last
    double refined = std::numeric_limits<double>::max();  // the least distance given out
  };

  // A target's kind, and its floor or id.
  using Key = std::pair<ShapeKind, int>;

  void offer(const NearMiss& miss, int id, const Body& body);

  const Problem& problem_;
  const GoalField& field_;
  const Discoveries& discoveries_;
  NodeId scanned_ = 0;
  std::map<Key, Tries> tries_;
  std::set<std::pair<double, Key>> waiting_;  // by the way from the target to the goal
};

}  // namespace hangtime::routing
