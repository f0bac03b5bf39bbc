// Converts values to and from the units that the user sees and types. Stored values are always in
// pixels and frames.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "formats/engine.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

enum class UnitSystem : std::uint8_t {
  px_frame,
  px_second,
  units_second,
  tiles_second,
  metres_second
};

// Both are in the order of UnitSystem. A name is as the settings file has it.
constexpr auto kUnitSystemNames =
    std::to_array<const char*>({"px/frame", "px/s", "units/s", "tiles/s", "m/s"});
constexpr auto kUnitSystemTitles = std::to_array<const char*>(
    {"px/frame (GameMaker)", "px/s (Godot)", "units/s (Unity)", "tiles/s", "m/s"});

constexpr Range kPixelsPerUnitLimits{0.01, 100'000};

// The one choice of units, which the panel and its exports share.
struct Units {
  UnitSystem system = UnitSystem::px_frame;
  double pixels_per_metre = 32;
  std::optional<double> pixels_per_unit{};  // by default a tile is a unit

  // The pixels in one of Unity's units. While tiles or metres are shown, it is one of those.
  [[nodiscard]] double unity_scale(double tile_size) const;

  bool operator==(const Units&) const = default;
};

// The units that an engine's scripts are in.
UnitSystem units_of(Engine engine);
// Whether numbers that are shown in `system` arrive in the engine as they are.
bool is_native_to(UnitSystem system, Engine engine);

// A display unit. The multiplier and divisor are separate so that round numbers stay round.
struct Unit {
  std::string_view name;
  double times = 1;
  double over = 1;

  // Both remove the conversion's rounding error, so a typed number comes back as it was.
  [[nodiscard]] double shown(double stored) const;
  [[nodiscard]] double stored(double shown) const;
  [[nodiscard]] bool converts() const { return times != over; }
};

// `tile_size` must be in the same pixels as the values that will be converted.
Unit unit_for(Dimension dimension, const Units& units, double tile_size);
// A parameter's time is always in frames, as it is in every export.
Unit unit_for(const Parameter& parameter, const Units& units, double tile_size);

// Returns the unit for a value in a room's pixels, to show beside a tuning with another tile size.
Unit unit_in_room(Dimension dimension, const Units& units, double tuning_tile, double room_tile);

// Converts text typed in `unit` to the stored value. Throws UserError if the value is invalid.
double parse_in_unit(const Parameter& parameter, std::string_view text, const Unit& unit);

// Formats a value for a text field. One with more digits than anyone types is rounded, with a
// tilde, as in "~0.1167".
std::string field_text(double stored, const Unit& unit);

// Returns the value with its unit, such as "390 px/s", or "on" or "off" for a flag.
std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units);

// Rounds a number for display, with no trailing zeros: "57.15", "3.572", "0.617".
std::string figure_text(double number);
// The same for a measured outcome, less the thousandth of a pixel by which the solver may
// overshoot.
std::string outcome_text(double stored, const Unit& unit);

// The least of 0.1, 0.2, 0.5, 1, 2, 5 and so on that is at least `least`.
double round_step(double least);

// Moves a stored value by some notches of its slider, to a number that is round in `unit`.
double on_round_notch(const Parameter& parameter, double stored, int notches, const Unit& unit);

}  // namespace hangtime
