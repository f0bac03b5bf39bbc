#include "export/engine_values.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "base/text.hpp"
#include "formats/parameter_text.hpp"
#include "formats/units.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kHelpWidth = 88;

// A dimension whose unit depends on the engine: its template list, and its unit in each engine.
struct Conversion {
  const char* list;
  std::array<const char*, kEngineNames.size()> units;
};

constexpr Conversion kAccelerations{"accelerations", {"px/step^2", "px/s^2", "units/s^2"}};
constexpr Conversion kSpeeds{"speeds", {"px/step", "px/s", "units/s"}};
constexpr Conversion kLengths{"lengths", {"px", "px", "units"}};

const Conversion* conversion_of(Dimension dimension) {
  switch (dimension) {
    case Dimension::acceleration:
      return &kAccelerations;
    case Dimension::speed:
    case Dimension::upward_speed:
      return &kSpeeds;
    case Dimension::length:
      return &kLengths;
    default:
      return nullptr;
  }
}

// GameMaker's language has no exponent notation.
std::string without_exponent(double number) {
  std::array<char, 400> digits{};
  char* const first = digits.data();
  return {first, std::to_chars(first, first + digits.size(), number, std::chars_format::fixed).ptr};
}

std::string literal_of(Engine engine, const Parameter& parameter, double value,
                       double pixels_per_unit) {
  if (!std::holds_alternative<double Tuning::*>(parameter.field)) {
    return format_value(parameter, value);
  }
  if (engine == Engine::gamemaker) {
    return without_exponent(value);
  }
  const Unit unit = unit_for(parameter.dimension, {units_of(engine)}, pixels_per_unit);
  const std::string text = format_number(unit.shown(value));
  // GDScript takes a variable's type from its first value.
  return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

std::string_view unit_in(Engine engine, Dimension dimension) {
  if (const Conversion* conversion = conversion_of(dimension)) {
    return conversion->units[index_of(engine)];
  }
  if (dimension == Dimension::frames && engine == Engine::gamemaker) {
    return "steps";
  }
  return dimension == Dimension::flag ? "on or off" : unit_of(dimension);
}

TemplateValues key_fillings(Engine engine, const Parameter& parameter, double value,
                            double pixels_per_unit) {
  constexpr std::array kTypes{"double", "int", "bool"};  // in the order of Parameter::field
  const std::string unit(unit_in(engine, parameter.dimension));
  const bool has_unit =
      conversion_of(parameter.dimension) != nullptr || parameter.dimension == Dimension::frames;
  const std::string help =
      has_unit ? fmt::format("{} In {}.", parameter.help, unit) : std::string(parameter.help);
  return {{{"key", key_in(engine, parameter)},
           {"type", kTypes[parameter.field.index()]},
           {"value", literal_of(engine, parameter, value, pixels_per_unit)},
           {"unit", unit},
           {"help", comment_lines(parameter.help, kHelpWidth)},
           {"tooltip", help},
           {"tooltip_lines", comment_lines(help, kHelpWidth)}}};
}

}  // namespace

std::string key_in(Engine engine, const Parameter& parameter) {
  std::string_view rest = parameter.key;
  if (engine != Engine::unity) {
    return std::string(rest);
  }
  std::string name(take_word(rest, "_"));
  for (auto word = take_word(rest, "_"); !word.empty(); word = take_word(rest, "_")) {
    name += capital(word.front());
    name += word.substr(1);
  }
  return name;
}

TemplateValues template_values(Engine engine, const Tuning& tuning, double pixels_per_unit,
                               const std::vector<const Parameter*>& carried) {
  TemplateValues all;
  std::vector<TemplateValues>& groups = all.lists["groups"];
  for (const Parameter* parameter : carried) {
    if (groups.empty() || groups.back().texts["group"] != parameter->group) {
      groups.emplace_back().texts["group"] = parameter->group;
    }
    const TemplateValues key =
        key_fillings(engine, *parameter, value_of(tuning, *parameter), pixels_per_unit);
    const Conversion* conversion = conversion_of(parameter->dimension);
    groups.back().lists["keys"].push_back(key);
    all.lists[conversion != nullptr ? conversion->list : "others"].push_back(key);
  }
  return all;
}

}  // namespace hangtime
