// The units that numbers are shown and typed in. What is stored is always in pixels and frames.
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

// The two factors stay apart so that round numbers convert to round numbers.
struct Unit {
  std::string_view name;
  double times = 1;
  double over = 1;

  [[nodiscard]] double shown(double stored) const { return stored * times / over; }
  [[nodiscard]] double stored(double shown) const;
  [[nodiscard]] bool converts() const { return times != over; }
};

// `tile_size` is in the pixels that the value is in.
Unit unit_for(Dimension dimension, const Units& units, double tile_size);
Unit unit_for(const Parameter& parameter, const Units& units, double tile_size);

// For a value in a room's pixels. A metre is so many of the tuning's pixels, whatever the room.
Unit unit_in_room(Dimension dimension, Units units, double tuning_tile, double room_tile);

// The stored value for text typed in `unit`. Seconds go to the nearest frame. Throws UserError.
double parse_in_unit(const Parameter& parameter, std::string_view text, const Unit& unit);

// Exact if that takes at most eight characters, else marked as rounded: "~0.1167".
std::string field_text(double stored, const Unit& unit);

// Rounded for reading, with no trailing zeros: "57.15", "3.572", "0.617".
std::string figure_text(double number);

}  // namespace hangtime
