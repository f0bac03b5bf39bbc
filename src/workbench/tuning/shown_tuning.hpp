// The tuning as the panel shows it and as an export has it: in the level's own pixels, if it has
// any.
#pragma once

#include <optional>

#include "workbench/tuning/document.hpp"

namespace hangtime {

// All three tunings are at one scale, so their numbers can be compared.
struct ShownTuning {
  Tuning values;
  Tuning base;                    // what a reset goes back to
  std::optional<Tuning> other{};  // the other side of A and B
  bool is_in_level_pixels = false;

  [[nodiscard]] const Tuning* other_values() const { return other ? &*other : nullptr; }
};

// `level_tile` is the tile size of an imported level, in px. A tuning that would pass its
// limits at that size is shown as it is.
ShownTuning shown_tuning(const Document& document, std::optional<double> level_tile);

}  // namespace hangtime
