// Decides what the search does next, and when it gives up. The cheap passes always run to their
// end. Every other kind of work has a budget of steps, which any progress refills.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>

#include "analysis/route/explorer.hpp"
#include "analysis/route/near_misses.hpp"
#include "analysis/route/refiner.hpp"

namespace hangtime::routing {

class Schedule {
 public:
  Schedule(Problem& problem, const GoalField& field, Discoveries& discoveries, Explorer& explorer);

  // Does one job. Returns false if there was none left to do.
  bool work();

  [[nodiscard]] std::size_t bytes() const { return misses_.bytes(); }

 private:
  // Each of these does one job, and returns false if there was none to do.
  bool explore(std::initializer_list<Pass> passes);
  bool explore_within(Pass pass, std::int64_t budget);
  bool refine_within(std::int64_t budget);
  bool work_in_round();

  void start_round(std::size_t round);

  [[nodiscard]] std::int64_t spent_on(Pass pass) const {
    return spent_.at(static_cast<std::size_t>(pass));
  }

  Problem& problem_;
  Discoveries& discoveries_;
  Explorer& explorer_;
  NearMisses misses_;
  std::optional<Refiner> refiner_;
  std::size_t progress_ = 0;
  // The steps that have been spent since the last progress.
  std::array<std::int64_t, kPassCount> spent_{};
  std::int64_t spent_refining_ = 0;
  std::size_t round_ = 0;
};

}  // namespace hangtime::routing
