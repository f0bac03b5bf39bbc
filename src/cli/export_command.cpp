#include "cli/export_command.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/console.hpp"
#include "cli/output.hpp"
#include "export/export_folder.hpp"

namespace hangtime {
namespace {

void export_json(const Options& options, ExportRequest request) {
  if (request.tile_size) {
    request.file.values = in_level_pixels(request.file.values, *request.tile_size);
  }
  output_tuning(request.file, options);
}

// Names every file that --force would replace.
UserError refusal_to_replace(const fs::path& folder, const EditedFiles& edited) {
  return UserError{fmt::format(
      "{}: nothing was written, as this would replace files that you wrote or edited: {}. Move "
      "them away, or give --force to replace them{}",
      folder.string(), fmt::join(edited.conflicting, ", "),
      edited.current.empty()
          ? ""
          : fmt::format(", which also replaces {}", fmt::join(edited.current, ", ")))};
}

void export_scripts(const Options& options, const Resources& resources,
                    const ExportRequest& request) {
  if (goes_to_stdout(options)) {
    throw UserError("an export for an engine is several files, and needs -o FOLDER");
  }
  const EngineExport exported = export_for_engine(request, resources.shipped.export_templates());
  EditedFiles edited = edited_files(exported, options.output, resources.guard);
  if (options.force) {
    edited = {};
  }
  if (!edited.conflicting.empty()) {
    throw refusal_to_replace(options.output, edited);
  }
  for (const fs::path& path : write_export(exported, options.output, edited.current)) {
    print(path.string() + '\n');
  }
  for (const std::string& name : edited.current) {
    print_warnings(
        {fmt::format("{}: kept with your edits, as it works with this export; --force replaces it",
                     (fs::path(options.output) / name).string())});
  }
  if (!exported.not_carried.empty()) {
    print_warnings({fmt::format("this export does not carry these tuned keys: {}",
                                fmt::join(exported.not_carried, ", "))});
  }
}

}  // namespace

void run_export(const Options& options, const Resources& resources, ExportRequest request) {
  if (options.pixels_per_unit && options.engine != Engine::unity) {
    throw UserError("--pixels-per-unit is for --to unity");
  }
  if (options.engine) {
    request.engine = *options.engine;
    export_scripts(options, resources, request);
  } else {
    export_json(options, std::move(request));
  }
}

}  // namespace hangtime
