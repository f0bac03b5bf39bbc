// The rows that describe the user's own script, for the page that adopts it and the export page.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "formats/controller.hpp"
#include "ui/widgets/widgets.hpp"

namespace hangtime {

struct NumberRow {
  const char* label;
  std::optional<double> value;  // the field is blank without one
  std::string_view note;        // shown after the field
  std::string_view help;
};

// The pad changes the value by passing `apply` the text of a nearby round number. `apply` may be
// called on a later frame.
void draw_number_row(Widgets& widgets, const NumberRow& row, const TextEntry::Apply& apply);

// Throws UserError, which calls the number `label`, unless the text is a number within the limits.
double parse_within(std::string_view label, std::string_view text, Range limits);

// Draws the step rate and the step order. `change` may be called on a later frame.
void draw_stepping_rows(Widgets& widgets, const Stepping& stepping,
                        const std::function<void(Stepping)>& change);

}  // namespace hangtime
