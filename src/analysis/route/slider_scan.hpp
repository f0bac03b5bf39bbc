// Runs the route search at many values of one parameter, to find those at which the level can be
// finished. Nothing is assumed about the values between those tried.
#pragma once

#include <map>
#include <optional>

#include "analysis/route/search.hpp"
#include "sim/parameters.hpp"

namespace hangtime::routing {

// The verdict at each value tried. A value that is `unfinished` has had only a coarse search.
using VerdictsByValue = std::map<double, Verdict>;

// The scan first runs coarse searches along the whole slider. It then bisects each edge between
// success and failure to within a notch, and last runs full searches wherever it found no route.
class SliderScan {
 public:
  // Each value is set in a copy of `tuning`, which then replaces the question's physics. The room
  // must outlive the scan.
  SliderScan(const Room& room, const Question& question, const Tuning& tuning,
             const Parameter& parameter);

  // Searches for a few milliseconds. Returns false once the scan is complete.
  bool run_slice();

  [[nodiscard]] const VerdictsByValue& verdicts() const { return verdicts_; }

 private:
  [[nodiscard]] double on_notch(double value) const;
  [[nodiscard]] std::optional<double> next_value() const;
  [[nodiscard]] std::optional<double> next_at_an_edge() const;

  const Room& room_;
  Question question_;
  Tuning tuning_;
  const Parameter& parameter_;
  Range range_;
  VerdictsByValue verdicts_;
  double value_ = 0;  // the value being searched
  std::optional<Search> search_;
};

}  // namespace hangtime::routing
