// At which of a slider's values a route is still found. Nothing is assumed of the values between.
#pragma once

#include <map>
#include <optional>

#include "analysis/route/search.hpp"
#include "sim/parameters.hpp"

namespace hangtime::routing {

// By value. One that is `unfinished` has had only a rough look.
using VerdictsByValue = std::map<double, Verdict>;

// It looks roughly along the whole slider, closes in on each edge of what was found to within a
// notch, and then looks again, thoroughly, wherever it found nothing.
class SliderScan {
 public:
  // Each value is set in `tuning`, which then takes the place of the question's physics. The room
  // must outlive this.
  SliderScan(const Room& room, const Question& question, const Tuning& tuning,
             const Parameter& parameter);

  // Works for a few milliseconds. Says whether there is more to do.
  bool go_on();

  [[nodiscard]] const VerdictsByValue& verdicts() const { return verdicts_; }

 private:
  [[nodiscard]] double on_notch(double value) const;
  [[nodiscard]] std::optional<double> next_value() const;
  [[nodiscard]] std::optional<double> next_at_an_edge() const;

  const Room& room_;
  Question question_;
  Tuning tuning_;
  const Parameter& parameter_;
  VerdictsByValue verdicts_;
  double value_ = 0;  // being searched
  std::optional<Search> search_;
};

}  // namespace hangtime::routing
