// The tour's lessons. Each mends one fault of a deliberately bad feel, in a room that shows it.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>

#include "sim/events.hpp"
#include "sim/parameters.hpp"

namespace hangtime {

// A slider that a lesson points at, and the values that mend the fault. Later rooms are made for
// those values.
struct Remedy {
  std::string_view key;
  Range good;
};

struct Lesson {
  std::string_view title;
  std::string_view room;           // a file of assets/tour; empty for the default level
  std::array<Remedy, 2> remedies;  // an unused one has no key
  std::optional<Event> proof;      // what shows that the aid was felt, besides reaching the goal
  // What to say at each Stage.
  std::string_view task;
  std::string_view advice;
  std::string_view moral;
};

// The last lesson is the export, and has no remedy.
std::span<const Lesson> lessons();

// The feel that the tour begins with.
Tuning bad_feel();

// Returns null if the lesson does not point at this parameter.
const Remedy* remedy_for(const Lesson& lesson, const Parameter& parameter);
// Moves each of the lesson's values to the nearest good one, or to the middle of the good ones if
// it was never touched.
Tuning mended(Tuning tuning, const Lesson& lesson);

}  // namespace hangtime
