// Looks in the background for changes to the tuning that would give the level a route.
#pragma once

#include <memory>
#include <optional>

#include "analysis/route/remedies.hpp"
#include "formats/units.hpp"
#include "levels/level.hpp"
#include "workbench/route/worker.hpp"

namespace hangtime {

class RemedyFinder {
 public:
  explicit RemedyFinder(std::unique_ptr<JobRunner> runner) : worker_(std::move(runner)) {}

  // The values that it tries are round numbers in `units`.
  void start(std::shared_ptr<const Level> level, const routing::Question& question,
             const Tuning& tuning, const Units& units);
  void stop();

  // Collects the latest results, without blocking.
  void update();

  // The results so far. Empty unless it has been started.
  [[nodiscard]] const std::optional<routing::Remedies>& remedies() const { return remedies_; }

 private:
  Worker<routing::Remedies> worker_;
  std::optional<routing::Remedies> remedies_;
};

}  // namespace hangtime
