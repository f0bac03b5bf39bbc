// Stochastic hill climbing on the last two seconds before a near miss. It tries small random
// changes to the presses, and keeps those that come at least as close to the target.
#pragma once

#include <cstddef>
#include <vector>

#include "analysis/route/explorer.hpp"
#include "analysis/route/near_misses.hpp"
#include "analysis/route/variation.hpp"

namespace hangtime::routing {

class Refiner {
 public:
  Refiner(Problem& problem, Explorer& explorer, Discoveries& discoveries, const NearMiss& miss);

  // Tries one variation. Returns false once it has reached something new, which is grafted onto the
  // explorer's tree, or has given up.
  bool refine();

 private:
  struct Snapshot {
    PlayerState player;
    double distance = 0;  // px: the closest approach to the target so far
  };

  bool play(const ButtonSequence& presses, std::size_t from, std::vector<Snapshot>& snapshots);
  [[nodiscard]] double score_of(const ButtonSequence& presses,
                                const std::vector<Snapshot>& snapshots) const;
  void adopt_trial(std::size_t same);

  Problem& problem_;
  Explorer& explorer_;
  Discoveries& discoveries_;
  NearMiss miss_;
  NodeId root_ = 0;
  ButtonSequence best_;
  // The state after each count of steps of `best_`, up to any death. A trial resumes from the last
  // state that it shares with `best_`.
  std::vector<Snapshot> snapshots_;
  ButtonSequence trial_;
  std::vector<Snapshot> trial_snapshots_;
  Variation variation_;
  int fruitless_ = 0;
};

}  // namespace hangtime::routing
