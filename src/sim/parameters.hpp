// The one table that describes every field of Tuning. Sliders, JSON, validation, rescaling and
// the reference page all read it.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "sim/tuning.hpp"

namespace hangtime {

enum class Dimension {
  length,
  speed,
  upward_speed,  // may be written negative, as engines with y down have it
  acceleration,
  tiles,
  frames,
  count,
  factor,
  flag,
};

struct Range {
  double min = 0;
  double max = 0;
};

struct Parameter {
  std::string_view key;
  std::string_view label;
  std::string_view group;
  std::variant<double Tuning::*, int Tuning::*, bool Tuning::*> field;
  Dimension dimension = Dimension::factor;
  Range slider;
  double notch = 1;  // the slider's smallest move
  Range limits;      // what a file or typed entry may hold
  std::string_view help;
};

// The group that the panel opens on.
constexpr std::string_view kEssentials = "Essentials";

constexpr std::string_view kJuice = "Juice";
constexpr std::string_view kCamera = "Camera";

// Whether the step reads the parameter. The others affect only presentation.
constexpr bool is_physics(const Parameter& parameter) {
  return parameter.group != kJuice && parameter.group != kCamera;
}

// In the order shown and exported, with each group's rows together.
std::span<const Parameter> parameters();

// Null when no parameter has this key.
const Parameter* find_parameter(std::string_view key);

// Counts and flags pass through double exactly. `value` must be within the parameter's limits.
double value_of(const Tuning& tuning, const Parameter& parameter);
void set_value(Tuning& tuning, const Parameter& parameter, double value);

// Rounds `notches` to a whole number, and returns the parameter's value at that many notches from
// 0.
double on_notch(double notches, const Parameter& parameter);

// The unit to show after a value, which is empty for a flag.
std::string_view unit_of(Dimension dimension);

// The slider's ends. The table's suit tiles of up to 16 px, and lengths grow with larger ones.
Range slider_range(const Parameter& parameter, double tile_size);

bool is_within_limits(const Tuning& tuning);

// Rescales a tuning to another tile size, so that a three-tile jump stays three tiles high.
Tuning scaled_to_tile(const Tuning& tuning, double tile_size);

// What the step needs to play `tuning` in a room with tiles of this size.
Physics physics_for(const Tuning& tuning, double tile_size);

// One parameter's new value.
struct Edit {
  const Parameter* parameter = nullptr;
  double value = 0;

  bool operator==(const Edit&) const = default;
};

// The edits that turn `from` into `to`, in the table's order.
std::vector<Edit> edits_between(const Tuning& from, const Tuning& to);

}  // namespace hangtime
