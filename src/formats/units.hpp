// Converts values to and from the units that the user sees and types. Stored values are always in
// pixels and frames.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "sim/parameters.hpp"

namespace hangtime {

enum class UnitSystem : std::uint8_t { px_frame, px_second, tiles_second, metres_second };

// In the order of UnitSystem.
constexpr auto kUnitSystemNames =
    std::to_array<const char*>({"px/frame", "px/s", "tiles/s", "m/s"});

constexpr Range kPixelsPerUnitLimits{0.01, 100'000};

struct Units {
  UnitSystem system = UnitSystem::px_frame;
  double pixels_per_metre = 32;

  bool operator==(const Units&) const = default;
};

// A display unit. The multiplier and divisor are separate so that round numbers stay round.
struct Unit {
  std::string_view name;
  double times = 1;
  double over = 1;

  [[nodiscard]] double shown(double stored) const { return stored * times / over; }
  [[nodiscard]] double stored(double shown) const;
  [[nodiscard]] bool converts() const { return times != over; }
};

// `tile_size` must be in the same pixels as the values that will be converted.
Unit unit_for(Dimension dimension, const Units& units, double tile_size);
Unit unit_for(const Parameter& parameter, const Units& units, double tile_size);

// Returns the unit for a value in a room's pixels. pixels_per_metre is in the tuning's pixels, so
// it is rescaled by the ratio of the two tile sizes.
Unit unit_in_room(Dimension dimension, Units units, double tuning_tile, double room_tile);

// Converts text typed in `unit` to the stored value, rounding seconds to the nearest frame. Throws
// UserError if the value is invalid.
double parse_in_unit(const Parameter& parameter, std::string_view text, const Unit& unit);

// Formats a value for a text field: exactly if that fits in eight characters, and otherwise rounded
// with a tilde, as in "~0.1167".
std::string field_text(double stored, const Unit& unit);

// Rounds a number for display, with no trailing zeros: "57.15", "3.572", "0.617".
std::string figure_text(double number);

}  // namespace hangtime
