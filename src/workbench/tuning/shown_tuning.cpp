#include "workbench/tuning/shown_tuning.hpp"

#include "sim/parameters.hpp"

namespace hangtime {
namespace {

// The two tile sizes differ either because the numbers were rescaled or because the user changed
// only the tile size. The reading with fewer edits tells which.
Tuning base_at_the_scale_of(const Tuning& values, const Tuning& base) {
  if (values.tile_size == base.tile_size) {
    return base;
  }
  const Tuning scaled = scaled_to_tile(base, values.tile_size);
  const bool is_nearer = edits_between(scaled, values).size() < edits_between(base, values).size();
  return is_nearer && is_within_limits(scaled) ? scaled : base;
}

}  // namespace

ShownTuning shown_tuning(const Document& document, std::optional<double> level_tile) {
  ShownTuning shown{document.values(), {}};
  if (level_tile) {
    const Tuning scaled = scaled_to_tile(shown.values, *level_tile);
    shown.is_in_level_pixels = is_within_limits(scaled);
    shown.values = shown.is_in_level_pixels ? scaled : shown.values;
  }
  shown.base = base_at_the_scale_of(shown.values, document.base().file.values);
  if (const Tuning* other = document.other_values()) {
    shown.other = scaled_to_tile(*other, shown.values.tile_size);
  }
  return shown;
}

}  // namespace hangtime
