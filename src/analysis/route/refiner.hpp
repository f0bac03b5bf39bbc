// Works on the last seconds before a near miss as a player would: small changes, tried over and
// over, of which those that come no less close are kept.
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

  // Tries one change. Whatever it finds goes to the explorer. Says whether to go on.
  bool refine();

 private:
  struct Moment {
    PlayerState player;
    double distance = 0;  // the least so far
  };

  bool play(const ButtonSequence& presses, std::size_t from, std::vector<Moment>& moments);
  [[nodiscard]] double score_of(const ButtonSequence& presses,
                                const std::vector<Moment>& moments) const;
  void adopt_trial(std::size_t same);

  Problem& problem_;
  Explorer& explorer_;
  Discoveries& discoveries_;
  NearMiss miss_;
  NodeId root_ = 0;
  ButtonSequence best_;
  std::vector<Moment> moments_;  // of the best, after each count of steps, until it dies
  ButtonSequence trial_;
  std::vector<Moment> tried_;
  Variation variation_;
  int fruitless_ = 0;
};

}  // namespace hangtime::routing
