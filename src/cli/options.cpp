#include "cli/options.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <array>
#include <cmath>
#include <type_traits>

#include "analysis/route/search.hpp"
#include "base/error.hpp"
#include "base/text.hpp"
#include "formats/units.hpp"
#include "sim/parameters.hpp"

namespace hangtime {
namespace {

// An empty value is most often an unset shell variable, and must not pass for the default.
std::string is_given(const std::string& text) {
  return text.empty() ? "expected a value, found none" : "";
}

CLI::Option* add_text(CLI::App& command, const std::string& flags, std::string& target,
                      const std::string& kind, const std::string& help) {
  return command.add_option(flags, target, help)->type_name(kind)->check(is_given);
}

void add_tuning_options(CLI::App& command, Options& options) {
  add_text(command, "--tuning", options.tuning, "T", "A tuning file, or a preset's name");
  command.add_option("--set", "Change one value, as in grav=0.5; may be repeated")
      ->type_name("KEY=VALUE")
      ->expected(1)
      ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
      ->each([&options](const std::string& text) { options.assignments.push_back(text); });
}

Vec2 parse_place(std::string_view flag, std::string_view text) {
  const std::size_t comma = text.find(',');
  const auto x = parse_number(text.substr(0, comma));
  const auto y = parse_number(text.substr(comma + 1));
  if (comma == std::string_view::npos || !x || !y) {
    throw UserError(
        fmt::format("{}: expected X,Y in the level's pixels, found {}", flag, excerpt(text)));
  }
  return {*x, *y};
}

// --spawn and --goal take a place or a thing. Text with no letter in it is meant as a place.
void add_role(MapFlags& flags, Role role, const std::string& text) {
  const std::size_t comma = text.find(',');
  const bool is_a_place = text.find_first_not_of("0123456789+-., ") == std::string::npos ||
                          (comma != std::string::npos && parse_number(text.substr(0, comma)));
  if (is_a_place && (role == Role::spawn || role == Role::goal)) {
    (role == Role::spawn ? flags.spawn : flags.goal) =
        parse_place(fmt::format("--{}", name_of(role)), text);
  } else {
    flags.roles.emplace_back(text, role);
  }
}

constexpr const char* kThingHelp =
    "A THING is a LAYER, LAYER:VALUE, class:CLASS, name:NAME, tile:ID, object:ID or\n"
    "cell:LAYER:COLUMN,ROW. hangtime level L --json lists them. Choices may be repeated.";

// In the order of Role.
constexpr std::array<const char*, kRoleNames.size()> kRoleHelp{
    "Make it solid",
    "Make it a platform to jump up through",
    "Make it deadly",
    "Make it climbable",
    "Make it do nothing",
    "Make it a spring",
    "Make it a checkpoint",
    "Make it the goal, or stand one at X,Y in pixels",
    "Start the player there, or at X,Y in pixels",
    "Make it something to collect"};

void add_choice_options(CLI::App& command, MapFlags& flags) {
  const std::string group = "Choices for an imported level";
  const auto add_repeated = [&](std::string_view name, const std::string& help) {
    return command.add_option(fmt::format("--{}", name), help)
        ->type_name("THING")
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
        ->trigger_on_parse()  // in the order typed, so that the last flag for a thing wins
        ->group(group);
  };
  for (const Role role : kChosenRoles) {
    add_repeated(name_of(role), kRoleHelp.at(static_cast<std::size_t>(role)))
        ->each([&flags, role](const std::string& text) { add_role(flags, role, text); });
  }
  add_repeated("automatic", "Drop the choice for it, and let the rules decide")
      ->each([&flags](const std::string& name) { flags.automatic.push_back(name); });
  add_text(command, "--pick", flags.pick, "NAME",
           "A level of a project, or an LDtk world; LEVEL+ joins its neighbours")
      ->group(group);
  command
      .add_flag("--forget", flags.forget,
                "Start from only the project's choices; the game and level erase your own")
      ->group(group);
}

CLI::Option* add_level_option(CLI::App& command, Options& options,
                              const std::string& flags = "--level") {
  add_choice_options(command, options.choices);
  return add_text(command, flags, options.level, "L",
                  "A Tiled, LDtk, Godot or GameMaker level, a text room, or a built-in's name");
}

CLI::App& add_command(CLI::App& program, Options& options, Subcommand meaning,
                      const std::string& name, const std::string& help) {
  CLI::App& command = *program.add_subcommand(name, help);
  command.callback([&options, meaning] { options.command = meaning; });
  add_tuning_options(command, options);
  return command;
}

// Numbers are parsed here because CLI11 would accept "nan" and "0x10", and depends on the locale.
template <class Number>
CLI::Option* add_number(CLI::App& command, const std::string& flag, std::optional<Number>& target,
                        Range range, const std::string& help) {
  constexpr bool kWhole = std::is_integral_v<Number>;
  const auto read = [&target, flag, range](const std::string& text) {
    const double number = parse_number(text).value_or(-1);
    if (number < range.min || number > range.max || (kWhole && number != std::floor(number))) {
      throw UserError(fmt::format("{}: expected a {} from {} to {}, found {}", flag,
                                  kWhole ? "whole number" : "number", range.min, range.max,
                                  excerpt(text)));
    }
    target = static_cast<Number>(number);
  };
  return command.add_option_function<std::string>(flag, read, help)->type_name(kWhole ? "N" : "PX");
}

constexpr const char* kForceHelp = "Replace even a level, one of its files or a replay";

void describe_solve(CLI::App& command, Options& options) {
  Targets& targets = options.targets;
  constexpr Range kFrames{1, kMostTargetFrames};
  constexpr Range kHeight{kLeastTargetHeight, kMostTargetLength};
  add_number(command, "--jump-height", targets.jump_height, kHeight, "The rise of a held jump");
  add_number(command, "--frames-to-apex", targets.frames_to_apex, kFrames, "The steps to its top");
  add_number(command, "--short-hop-height", targets.short_hop_height, kHeight,
             "The rise of a jump held for one step");
  add_number(command, "--jump-distance", targets.jump_distance, kHeight,
             "The length of a held jump from top speed")
      ->excludes(add_number(command, "--widest-gap", targets.widest_gap, kHeight,
                            "The widest level gap that this jump clears"));
  add_number(command, "--frames-to-top-speed", targets.frames_to_top_speed, kFrames,
             "The steps from rest to top speed");
  add_number(command, "--stop-distance", targets.stop_distance, {0, kMostTargetLength},
             "The slide from top speed");
  add_text(command, "-o,--output", options.output, "FILE", "A file to write in place of stdout");
  command.add_flag("--force", options.force, kForceHelp);
}

std::array<CLI::Option*, 2> add_stepping_options(CLI::App& command, Options& options) {
  const auto choose = [&options](const std::string& name) {
    options.order = name == kStepOrderNames[0] ? StepOrder::gravity_first : StepOrder::jump_first;
  };
  const std::vector<std::string> orders(kStepOrderNames.begin(), kStepOrderNames.end());
  return {add_number(command, "--rate", options.rate, kStepRateLimits,
                     "Your script's steps a second; by default 60, or 50 in Unity")
              ->type_name("HZ"),
          command
              .add_option_function<std::string>(
                  "--order", choose,
                  "Which comes first in its step; by default gravity, or in Unity the jump")
              ->type_name("ORDER")
              ->check(CLI::IsMember(orders))};
}

void add_unity_scale(CLI::App& command, Options& options) {
  add_number(command, "--pixels-per-unit", options.pixels_per_unit, kPixelsPerUnitLimits,
             "For Unity; by default a tile is a unit")
      ->type_name("N");
}

void describe_adopt(CLI::App& command, Options& options) {
  const std::vector<std::string> engines(kEngineNames.begin(), kEngineNames.end());
  const auto choose = [&options](const std::string& name) {
    options.engine = engine_named(folded(name));
  };
  command.add_option_function<std::string>("--from", choose, "The engine that the script is for")
      ->type_name("ENGINE")
      ->check(CLI::IsMember(engines, CLI::ignore_case))
      ->required();
  for (const ControllerField& field : kControllerFields) {
    const auto read = [&options, &field](const std::string& text) {
      options.controller.*field.number = parse_controller_number(field, field.flag, text);
    };
    command.add_option_function<std::string>(field.flag, read, field.help)
        ->type_name("N")
        ->required(field.if_absent == nullptr);
  }
  add_stepping_options(command, options);
  add_unity_scale(command, options);
  add_text(command, "-o,--output", options.output, "FILE", "A file to write in place of stdout");
  command.add_flag("--force", options.force, kForceHelp);
  command.footer(
      "Speeds are in px/s for Godot, units/s for Unity and px/step for GameMaker. Accelerations "
      "are per second or per step again. If your tiles are not 16 px, add --set tile_size=N.");
}

void describe_export(CLI::App& command, Options& options) {
  std::vector<std::string> formats{"json"};
  formats.insert(formats.end(), kEngineNames.begin(), kEngineNames.end());
  const auto choose = [&options](const std::string& name) {
    options.engine = engine_named(folded(name));
  };
  command.add_option_function<std::string>("--to", choose, "The format; json by default")
      ->type_name("FORMAT")
      ->check(CLI::IsMember(formats, CLI::ignore_case));
  add_text(command, "-o,--output", options.output, "PATH",
           "A file to write in place of stdout, or the folder for an engine's scripts");
  command.add_flag("--force", options.force,
                   "Replace even a level, one of its files, a replay, or scripts that you edited");
  add_unity_scale(command, options);
  CLI::Option* numbers = command.add_flag("--numbers", options.numbers,
                                          "Print only the numbers to paste into your own script");
  numbers->excludes("--output");
  for (CLI::Option* option : add_stepping_options(command, options)) {
    option->needs(numbers);
  }
  add_level_option(command, options)->description("A level, whose pixels the numbers are then in");
}

void describe_check(CLI::App& command, Options& options) {
  CheckOptions& check = options.check;
  command
      .add_option("levels,--level", check.levels, "One level or many, as files or built-in names")
      ->type_name("L")
      ->check(is_given);
  add_text(command, "--route", options.output, "PATH",
           "Write the route as an input script; for many levels, a folder");
  command.add_flag("--force", options.force, kForceHelp);
  command.add_flag("--json", options.json, "Print JSON, with each jump's window");
  command.add_flag("--own-preset", check.own_presets, "Use the preset that a level was made for");
  command.add_flag("--easiest", check.seeks_easiest,
                   "Go on to the route whose tightest press is widest; takes seconds");
  command.add_flag("--suggest", check.suggests,
                   "With no route, find small changes to the tuning that give one");
  add_number(command, "--time-limit", check.seconds, {0.001, 1e6},
             fmt::format("Processor time for each level; {} by default", kDefaultCheckSeconds))
      ->type_name("SECONDS");
  add_number(command, "--memory-limit", check.megabytes, {0.1, 64'000},
             fmt::format("For the searches together; {} by default",
                         routing::kDefaultSearchBytes / 1'000'000))
      ->type_name("MB");
  add_number(command, "--threads", check.threads, {1, 256}, "How many levels to search at once");
  add_choice_options(command, options.choices);
  command.footer(kThingHelp);
}

void describe(CLI::App& program, Options& options) {
  program.set_version_flag("--version", "hangtime " HANGTIME_VERSION);
  program.require_subcommand(0, 1);
  add_level_option(program, options);
  add_tuning_options(program, options);
  add_text(program, "--bindings", options.bindings, "FILE", "Keys and buttons to use");
  add_text(program, "--replay", options.inputs, "FILE", "A replay to watch");
  program.add_flag("--software", options.software, "Draw without the graphics card");

  CLI::App& sim = add_command(program, options, Subcommand::sim, "sim",
                              "Play an input script or a replay, and print each step as CSV");
  add_level_option(sim, options);
  add_text(sim, "--inputs,--replay", options.inputs, "FILE",
           "A replay, or lines such as: 12 right jump")
      ->required();
  sim.add_flag("--all-events", options.all_events, "Also list coyote, buffer, cut and berry");

  CLI::App& measure = add_command(program, options, Subcommand::measure, "measure",
                                  "Print jump height, air time and more, as JSON");
  add_text(measure, "--sheet", options.output, "FILE.svg",
           "Also write the reach chart and the key figures, as a page to print");
  measure.add_flag("--force", options.force, kForceHelp);

  describe_solve(add_command(program, options, Subcommand::solve, "solve",
                             "Find the tuning that has the outcomes asked for, as JSON"),
                 options);

  describe_adopt(add_command(program, options, Subcommand::adopt, "adopt",
                             "Make the tuning that moves as your own script does, as JSON"),
                 options);

  describe_export(add_command(program, options, Subcommand::export_tuning, "export",
                              "Write the tuning as JSON, or as scripts for an engine"),
                  options);

  CLI::App& level = add_command(program, options, Subcommand::level, "level",
                                "Show what was understood of a level, and remember choices for it");
  add_level_option(level, options, "level,--level")->required();
  level.footer(kThingHelp);
  level.add_flag("--json", options.json, "Print JSON in place of the picture");
  level.add_flag("--save-choices", options.save_choices,
                 "Save the choices in the project's hangtime-choices.json, for every level there");

  describe_check(add_command(program, options, Subcommand::check, "check",
                             "Search for a route to the goal of each level"),
                 options);

  add_command(program, options, Subcommand::parameters, "parameters",
              "List every key with its default, unit and limits")
      .add_flag("--schema", options.schema, "Print the JSON Schema of a tuning file");

  // The footer is set last, because subcommands added after it would inherit it.
  program.footer(std::string(kThingHelp) +
                 "\n\nWith no command, plays the game. Exit status: 0 done, 1 the answer is no, "
                 "2 bad input or a failed write.");
}

}  // namespace

std::variant<Options, Reply> parse_options(const std::vector<std::string>& arguments) {
  Options options;
  CLI::App program("Play a platformer, tune how it feels, and take the numbers with you.",
                   "hangtime");
  describe(program, options);
  try {
    // CLI11 takes them last first, and without the program's name.
    program.parse(std::vector(arguments.rbegin(), arguments.rend() - (arguments.empty() ? 0 : 1)));
  } catch (const CLI::CallForHelp&) {
    return Reply{program.help()};
  } catch (const CLI::CallForVersion& version) {
    return Reply{std::string(version.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    const auto commands = program.get_subcommands();
    throw UserError(fmt::format("{} (see hangtime {}--help)", error.what(),
                                commands.empty() ? "" : commands.front()->get_name() + " "));
  }
  return options;
}

}  // namespace hangtime
