#include "formats/parameter_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "base/error.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

bool is_whole(const Parameter& parameter) {
  return !std::holds_alternative<double Tuning::*>(parameter.field);
}

}  // namespace

std::optional<double> parse_value(const Parameter& parameter, std::string_view text) {
  const auto number =
      parameter.dimension == Dimension::flag ? parse_flag(text) : parse_number(text);
  if (!number) {
    return std::nullopt;
  }
  const double value = parameter.dimension == Dimension::upward_speed ? std::abs(*number) : *number;
  if (value < parameter.limits.min || value > parameter.limits.max ||
      (is_whole(parameter) && value != std::floor(value))) {
    return std::nullopt;
  }
  return value + 0.0;  // −0 would be exported as 0, and so would not come back bit for bit
}

std::string format_value(const Parameter& parameter, double value) {
  if (parameter.dimension == Dimension::flag) {
    return value != 0 ? "true" : "false";
  }
  return format_number(value);
}

std::string accepted_values(const Parameter& parameter) {
  if (parameter.dimension == Dimension::flag) {
    return "true or false";
  }
  return fmt::format("a {} from {} to {}{}", is_whole(parameter) ? "whole number" : "number",
                     parameter.limits.min, parameter.limits.max,
                     is_whole(parameter) ? "" : " (decimals after a point)");
}

std::vector<std::string_view> parameter_keys() {
  std::vector<std::string_view> keys;
  for (const Parameter& parameter : parameters()) {
    keys.push_back(parameter.key);
  }
  return keys;
}

const Parameter& apply_assignment(Tuning& tuning, std::string_view assignment) {
  const auto refusal = [&](const std::string& why) {
    return UserError(fmt::format("--set {}: {}", excerpt(assignment), why));
  };
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw refusal("expected key=value, such as grav=0.5");
  }
  const std::string key = folded(assignment.substr(0, equals));
  const Parameter* parameter = find_parameter(key);
  if (parameter == nullptr) {
    throw refusal(fmt::format("unknown key; the nearest known key is \"{}\"",
                              nearest_word(key, parameter_keys())));
  }
  const auto value = parse_value(*parameter, assignment.substr(equals + 1));
  if (!value) {
    throw refusal("expected " + accepted_values(*parameter));
  }
  set_value(tuning, *parameter, *value);
  return *parameter;
}

std::string parameter_reference() {
  std::string page;
  std::string_view group;
  for (const Parameter& parameter : parameters()) {
    if (parameter.group != group) {
      page += fmt::format(
          "{}## {}\n\n| Key | In the panel | Default | Unit | Limits | Effect |\n"
          "|---|---|---|---|---|---|\n",
          group.empty() ? "" : "\n", parameter.group);
      group = parameter.group;
    }
    page += fmt::format("| `{}` | {} | {} | {} | {} to {} | {} |\n", parameter.key, parameter.label,
                        format_value(parameter, value_of(Tuning{}, parameter)),
                        unit_of(parameter.dimension), format_value(parameter, parameter.limits.min),
                        format_value(parameter, parameter.limits.max), parameter.help);
  }
  return page;
}

}  // namespace hangtime
