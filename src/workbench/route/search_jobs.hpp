// The route check's searches, as jobs for a Worker.
#pragma once

#include <memory>

#include "analysis/route/slider_scan.hpp"
#include "levels/level.hpp"
#include "workbench/route/worker.hpp"

namespace hangtime {

// What a search has found so far. A route search fills in the first two, and a scan the third.
struct SearchReport {
  std::shared_ptr<const routing::Answer> answer{};
  bool covers_level = false;  // it has been all over the level, at least coarsely
  routing::VerdictsByValue verdicts{};
  bool last = false;
};

using SearchWorker = Worker<SearchReport>;

// Reports a few times a second, and at once when it finds an easy route or has covered the level.
SearchWorker::Job route_search_job(std::shared_ptr<const Level> level,
                                   const routing::Question& question);

// The arguments are as for routing::SliderScan.
SearchWorker::Job slider_scan_job(std::shared_ptr<const Level> level,
                                  const routing::Question& question, const Tuning& tuning,
                                  const Parameter& parameter);

}  // namespace hangtime
