// Parses the command line into Options.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "analysis/solve.hpp"
#include "formats/controller.hpp"
#include "formats/engine.hpp"
#include "levels/import/choices.hpp"

namespace hangtime {

enum class Subcommand : std::uint8_t {
  play,
  sim,
  measure,
  solve,
  adopt,
  export_tuning,
  level,
  check,
  parameters
};

constexpr double kDefaultCheckSeconds = 60;

struct CheckOptions {
  std::vector<std::string> levels;
  std::optional<int> threads;
  std::optional<double> seconds;
  std::optional<double> megabytes;
  bool own_presets = false;
  bool seeks_easiest = false;
  bool suggests = false;
};

// An empty string is an option that was not given.
struct Options {
  Subcommand command = Subcommand::play;
  std::string tuning;
  std::vector<std::string> assignments;  // key=value
  std::string level;
  MapFlags choices;
  std::string bindings;
  std::string inputs;  // a script or a replay
  std::string output;
  std::optional<Engine> engine;  // empty to export JSON
  std::optional<double> pixels_per_unit;
  Controller controller;
  std::optional<double> rate;  // of the user's own script, in steps a second
  std::optional<StepOrder> order;
  Targets targets;
  CheckOptions check;
  bool force = false;
  bool numbers = false;
  bool schema = false;
  bool software = false;
  bool all_events = false;
  bool json = false;
  bool save_choices = false;
};

// The answer to --help or --version.
struct Reply {
  std::string text;
};

// The first argument is the program's name. Throws UserError if the arguments are invalid.
std::variant<Options, Reply> parse_options(const std::vector<std::string>& arguments);

}  // namespace hangtime
