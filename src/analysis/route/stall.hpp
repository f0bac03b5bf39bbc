// Tells when a search has long got nowhere. It may still find a route, but is unlikely to.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "analysis/route/discoveries.hpp"

namespace hangtime::routing {

class StallWatch {
 public:
  // Call this after each slice. `steps` counts the search's simulation steps.
  void note(const Discoveries& discoveries, std::int64_t steps) {
    steps_ = steps;
    progressed_at_ = discoveries.progress() == progress_ ? progressed_at_ : steps;
    gained_at_ = discoveries.gains() == gains_ ? gained_at_ : steps;
    progress_ = discoveries.progress();
    gains_ = discoveries.gains();
  }

  // A search that still finds new floors gets longer, as the way may first lead off from the goal.
  [[nodiscard]] bool is_stalled() const {
    return steps_ - progressed_at_ > std::max(kIdleSteps, gained_at_ / 2) ||
           steps_ - gained_at_ > std::max(kDetourSteps, gained_at_);
  }

  // A much earlier sign, for a search that is known to have no route to find.
  [[nodiscard]] bool has_stopped_gaining() const {
    return steps_ - gained_at_ > std::max(kLastLookSteps, gained_at_ / 2);
  }

 private:
  static constexpr std::int64_t kLastLookSteps = 100'000;
  static constexpr std::int64_t kIdleSteps = 200'000;
  static constexpr std::int64_t kDetourSteps = 1'500'000;

  std::int64_t steps_ = 0;
  std::int64_t progressed_at_ = 0;
  std::int64_t gained_at_ = 0;
  std::size_t progress_ = 0;
  std::size_t gains_ = 0;
};

}  // namespace hangtime::routing
