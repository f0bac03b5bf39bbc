#include "analysis/route/slider_search.hpp"

#include <cmath>
#include <iterator>

namespace hangtime::routing {
namespace {

constexpr int kSliderParts = 16;

}  // namespace

SliderSearch::SliderSearch(const Room& room, const Question& question, const Parameter& parameter)
    : room_(room), question_(question), parameter_(parameter) {}

double SliderSearch::on_notch(double value) const {
  return hangtime::on_notch(value / parameter_.notch, parameter_);
}

std::optional<double> SliderSearch::next_at_an_edge() const {
  std::optional<double> unsure;
  for (auto low = marks_.begin(), high = std::next(low); high != marks_.end(); low = high++) {
    if ((low->second == Verdict::reachable) == (high->second == Verdict::reachable)) {
      continue;
    }
    if (const double middle = on_notch((low->first + high->first) / 2); !marks_.contains(middle)) {
      return middle;
    }
    for (const auto side : {low, high}) {
      unsure = side->second == Verdict::unfinished ? side->first : unsure;
    }
  }
  return unsure;
}

std::optional<double> SliderSearch::next_value() const {
  const auto [least, most] = parameter_.slider;
  for (int part = 0; part <= kSliderParts; ++part) {
    if (const double value = on_notch(least + (most - least) * part / kSliderParts);
        !marks_.contains(value)) {
      return value;
    }
  }
  if (const auto value = next_at_an_edge()) {
    return value;
  }
  for (const auto& [value, verdict] : marks_) {
    if (verdict == Verdict::unfinished) {
      return value;
    }
  }
  return std::nullopt;
}

bool SliderSearch::go_on() {
  if (!search_) {
    const auto value = next_value();
    if (!value) {
      return false;
    }
    value_ = *value;
    Question question = question_;
    set_value(question.tuning, parameter_, value_);
    question.tuning = scaled_to_tile(question.tuning, room_.tile_size);
    search_.emplace(room_, question);
  }
  const bool first_look = !marks_.contains(value_);
  if (!search_->go_on() || search_->has_route() ||
      (first_look && search_->has_seen_all_roughly())) {
    marks_[value_] = search_->answer().verdict;
    search_.reset();
  }
  return true;
}

}  // namespace hangtime::routing
