#include "cli/adopt_command.hpp"

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "export/paste_back.hpp"
#include "formats/parameter_text.hpp"

namespace hangtime {
namespace {

ScriptSetup script_setup_of(const Options& options) {
  if (!options.engine) {
    throw UserError("--numbers needs an engine, as in --to godot");
  }
  if (options.pixels_per_unit && options.engine != Engine::unity) {
    throw UserError("--pixels-per-unit is only for Unity; the other engines count in pixels");
  }
  const Stepping usual = kUsualStepping.at(index_of(*options.engine));
  return {*options.engine,
          {options.rate.value_or(usual.rate), options.order.value_or(usual.order)},
          options.pixels_per_unit};
}

}  // namespace

void run_adopt(const Options& options, const WriteGuard& guard, const Tuning& base) {
  TuningFile file = adopt(options.controller, script_setup_of(options), base);
  // Adopting turned the aids off, and --set has the last word.
  for (const std::string& assignment : options.assignments) {
    apply_assignment(file.values, assignment);
  }
  if (!goes_to_stdout(options)) {
    require_replaceable(options.output, options, guard);
  }
  output_tuning(file, options);
}

void print_numbers(const Options& options, ExportRequest request) {
  const ScriptSetup setup = script_setup_of(options);
  request.engine = setup.engine;
  const PasteBack numbers = paste_back(request, setup.stepping);
  print(numbers.code);
  if (!numbers.left_out.empty()) {
    print_warnings({numbers.left_out});
  }
}

}  // namespace hangtime
