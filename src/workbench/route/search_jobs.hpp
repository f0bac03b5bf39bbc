// The route check's searches, as jobs for a Worker.
#pragma once

#include <memory>

#include "analysis/route/slider_scan.hpp"
#include "levels/level.hpp"
#include "workbench/route/worker.hpp"

namespace hangtime {

// A search's results so far. A route search sets `answer` and `covers_level`, and a slider scan
// sets `verdicts`.
struct SearchReport {
  std::shared_ptr<const routing::Answer> answer{};
  bool covers_level = false;  // the search has explored the whole level, at least coarsely
  routing::VerdictsByValue verdicts{};
  bool last = false;
  bool has_accepted_route = false;  // later reports will have the same route
};

using SearchWorker = Worker<SearchReport>;

// The job reports a few times a second, and at once when it finds an easy route or has covered the
// level.
SearchWorker::Job route_search_job(std::shared_ptr<const Level> level,
                                   const routing::Question& question);

// The arguments are as for routing::SliderScan.
SearchWorker::Job slider_scan_job(std::shared_ptr<const Level> level,
                                  const routing::Question& question, const Tuning& tuning,
                                  const Parameter& parameter);

}  // namespace hangtime
