#include "analysis/route/slider_scan.hpp"

#include <cmath>
#include <iterator>

namespace hangtime::routing {
namespace {

constexpr int kSliderParts = 16;

}  // namespace

SliderScan::SliderScan(const Room& room, const Question& question, const Tuning& tuning,
                       const Parameter& parameter)
    : room_(room),
      question_(question),
      tuning_(tuning),
      parameter_(parameter),
      range_(slider_range(parameter, tuning.tile_size)) {}

double SliderScan::on_notch(double value) const {
  return hangtime::on_notch(value / parameter_.notch, parameter_);
}

std::optional<double> SliderScan::next_at_an_edge() const {
  std::optional<double> unsure;
  for (auto low = verdicts_.begin(), high = std::next(low); high != verdicts_.end(); low = high++) {
    if ((low->second == Verdict::reachable) == (high->second == Verdict::reachable)) {
      continue;
    }
    if (const double middle = on_notch((low->first + high->first) / 2);
        !verdicts_.contains(middle)) {
      return middle;
    }
    for (const auto side : {low, high}) {
      unsure = side->second == Verdict::unfinished ? side->first : unsure;
    }
  }
  return unsure;
}

std::optional<double> SliderScan::next_value() const {
  const auto [least, most] = range_;
  for (int part = 0; part <= kSliderParts; ++part) {
    if (const double value = on_notch(least + (most - least) * part / kSliderParts);
        !verdicts_.contains(value)) {
      return value;
    }
  }
  if (const auto value = next_at_an_edge()) {
    return value;
  }
  for (const auto& [value, verdict] : verdicts_) {
    if (verdict == Verdict::unfinished) {
      return value;
    }
  }
  return std::nullopt;
}

bool SliderScan::run_slice() {
  if (!search_) {
    const auto value = next_value();
    if (!value) {
      return false;
    }
    value_ = *value;
    set_value(tuning_, parameter_, value_);
    question_.physics = physics_for(tuning_, room_.tile_size);
    search_.emplace(room_, question_);
  }
  const bool first_look = !verdicts_.contains(value_);
  if (!search_->run_slice() || search_->has_route() || search_->is_disproven() ||
      (first_look && search_->has_finished_coarse_pass())) {
    verdicts_[value_] = search_->answer().verdict;
    search_.reset();
  }
  return true;
}

}  // namespace hangtime::routing
