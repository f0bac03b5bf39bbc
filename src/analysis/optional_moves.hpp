// The optional moves, which the panel shows as switches with their sliders under them.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "sim/parameters.hpp"

namespace hangtime {

struct OptionalMove {
  std::string_view label;
  std::string_view help;
  // The move is on while any of these differs from its default. Unused places are empty.
  std::array<std::string_view, 5> switch_keys;
  std::array<std::string_view, 7> other_keys;
  // Sets values that suit the tuning's run and jump. They are rounded to notches afterwards.
  void (*suggest)(Movement& movement);
  bool starts_group = false;  // the panel draws a line above it

  [[nodiscard]] bool has(const Parameter& parameter) const;
  [[nodiscard]] bool is_on(const Tuning& tuning) const;
};

std::span<const OptionalMove> optional_moves();

// Changes only the move's switch keys, so that its other values are there when it is next on.
Tuning with_move_off(Tuning tuning, const OptionalMove& move);

// Takes the switch keys from `earlier` if the move was on there. Otherwise each of the move's keys
// that is at its default gets a suggested value.
Tuning with_move_on(Tuning tuning, const OptionalMove& move, const Tuning& earlier);

}  // namespace hangtime
