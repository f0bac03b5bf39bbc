// Parses and formats parameter values. Files, --set and the panel's text fields share these rules.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sim/parameters.hpp"

namespace hangtime {

// Returns nothing unless the text is a valid value within the parameter's hard limits.
std::optional<double> parse_value(const Parameter& parameter, std::string_view text);

// Formats the value as a JSON literal, in the shortest exact form.
std::string format_value(const Parameter& parameter, double value);

// Describes what parse_value accepts, for error messages: "a number from 0 to 1".
std::string accepted_values(const Parameter& parameter);

std::vector<std::string_view> parameter_keys();

// Applies "key=value", as given to --set, and returns the key's parameter. Throws UserError.
const Parameter& apply_assignment(Tuning& tuning, std::string_view assignment);

// Every parameter as Markdown tables: the body of docs/parameters.md.
std::string parameter_reference();

}  // namespace hangtime
