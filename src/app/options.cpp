#include "app/options.hpp"

#include <CLI/CLI.hpp>

#include "io/error.hpp"

namespace hangtime {
namespace {

// An empty value is most often an unset shell variable, and must not pass for the default.
CLI::Option* add_text(CLI::App& command, const std::string& flags, std::string& target,
                      const std::string& kind, const std::string& help) {
  const auto is_given = [](const std::string& text) {
    return text.empty() ? "expected a value, found none" : "";
  };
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

void add_level_option(CLI::App& command, Options& options) {
  add_text(command, "--level", options.level, "L", "A text room, or a built-in level's name");
}

CLI::App& add_command(CLI::App& program, Options& options, Command meaning, const std::string& name,
                      const std::string& help) {
  CLI::App& command = *program.add_subcommand(name, help);
  command.callback([&options, meaning] { options.command = meaning; });
  add_tuning_options(command, options);
  return command;
}

void describe(CLI::App& program, Options& options) {
  program.set_version_flag("--version", "hangtime " HANGTIME_VERSION);
  program.require_subcommand(0, 1);
  add_level_option(program, options);
  add_tuning_options(program, options);
  add_text(program, "--bindings", options.bindings, "FILE", "Keys and buttons to use");
  program.add_flag("--software", options.software, "Draw without the graphics card");

  CLI::App& sim = add_command(program, options, Command::sim, "sim",
                              "Play an input script, and print each step as CSV");
  add_level_option(sim, options);
  add_text(sim, "--inputs", options.inputs, "FILE", "Lines such as: 12 right jump")->required();
  sim.add_flag("--all-events", options.all_events, "Also list coyote, buffer, cut and berry");

  add_command(program, options, Command::measure, "measure",
              "Print jump height, air time and more, as JSON");

  CLI::App& exporter = add_command(program, options, Command::export_tuning, "export",
                                   "Write the tuning as JSON, with every key");
  exporter.add_option("--to", "The format")
      ->type_name("FORMAT")
      ->expected(1)
      ->check(CLI::IsMember({"json"}, CLI::ignore_case));
  add_text(exporter, "-o,--output", options.output, "PATH", "A file to write, in place of stdout");

  add_command(program, options, Command::parameters, "parameters",
              "List every key with its default, unit and limits");

  // Set last, as commands would inherit it.
  program.footer(
      "With no command, plays the game. Exit status: 0 done, 2 bad input or a failed write.");
}

}  // namespace

std::variant<Options, Reply> parse_options(int argc, const char* const* argv) {
  Options options;
  CLI::App program("Play a platformer, tune how it feels, and take the numbers with you.",
                   "hangtime");
  describe(program, options);
  try {
    program.parse(argc, argv);
  } catch (const CLI::CallForHelp&) {
    return Reply{program.help()};
  } catch (const CLI::CallForVersion& version) {
    return Reply{std::string(version.what()) + "\n"};
  } catch (const CLI::ParseError& error) {
    throw UserError(std::string(error.what()) + " (see hangtime --help)");
  }
  return options;
}

}  // namespace hangtime
