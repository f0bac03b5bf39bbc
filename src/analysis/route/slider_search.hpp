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
class SliderSearch {
 public:
  // `question.tuning` is as the user has it, and is scaled here. The room must outlive this.
  SliderSearch(const Room& room, const Question& question, const Parameter& parameter);

  // Works for a few milliseconds. Says whether there is more to do.
  bool go_on();

  [[nodiscard]] const VerdictsByValue& marks() const { return marks_; }

 private:
  [[nodiscard]] double on_notch(double value) const;
  [[nodiscard]] std::optional<double> next_value() const;
  [[nodiscard]] std::optional<double> next_at_an_edge() const;

  const Room& room_;
  Question question_;
  const Parameter& parameter_;
  VerdictsByValue marks_;
  double value_ = 0;  // being searched
  std::optional<Search> search_;
};

}  // namespace hangtime::routing
