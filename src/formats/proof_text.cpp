#include "formats/proof_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace hangtime {
namespace {

std::string reason_with_length(proving::Reason reason, double length, std::string_view unit) {
  std::string words(key_of(reason));
  std::ranges::replace(words, '_', ' ');
  const int decimals = unit == "px" ? 1 : 2;
  const double steps = unit == "px" ? 10 : 100;
  const double least = std::floor(length * steps) / steps;
  return least > 0 ? fmt::format("{} by at least {:.{}f} {}", words, least, decimals, unit) : words;
}

}  // namespace

std::string_view key_of(proving::Reason reason) {
  if (reason == proving::Reason::walled_in) {
    return "walled_in";
  }
  return reason == proving::Reason::too_high ? "too_high" : "too_far";
}

std::string proof_text(const proving::Proof& proof, const Unit& length) {
  return reason_with_length(proof.reason, length.shown(proof.shortfall), length.name);
}

std::string proof_text_in_pixels(const proving::Proof& proof) {
  return reason_with_length(proof.reason, proof.shortfall, "px");
}

}  // namespace hangtime
