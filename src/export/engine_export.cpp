#include "export/engine_export.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "analysis/measure.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "export/engine_values.hpp"
#include "export/export_stamp.hpp"
#include "formats/units.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kCommentWidth = 92;

// Reads every template under `folder`, with the Markdown instructions first.
std::vector<ExportedFile> read_templates(const fs::path& folder) {
  std::vector<ExportedFile> files;
  std::vector<fs::path> paths = entries_of(folder);
  for (std::size_t next = 0; next < paths.size(); ++next) {
    const fs::path path = paths[next];
    if (is_folder(path)) {
      std::ranges::copy(entries_of(path), std::back_inserter(paths));
    } else if (can_be_stamped(path)) {
      files.push_back({path.lexically_relative(folder), read_text(path, kMostExportBytes)});
    }
  }
  if (files.empty()) {
    throw UserError(fmt::format("{}: can't find the templates of this export", folder.string()));
  }
  std::stable_partition(files.begin(), files.end(),
                        [](const ExportedFile& file) { return file.name.extension() == ".md"; });
  return files;
}

// Collects each identifier that follows "tuning." in the templates. The warning about unsupported
// keys is derived from this set, so it can't drift from the templates.
std::set<std::string, std::less<>> keys_read_by(const std::vector<ExportedFile>& templates) {
  constexpr std::string_view kOwner = "tuning.";
  constexpr std::string_view kLetters =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_";
  std::set<std::string, std::less<>> keys;
  for (const ExportedFile& file : templates) {
    std::string_view rest = file.text;
    while (rest.find(kOwner) != std::string_view::npos) {
      rest.remove_prefix(rest.find(kOwner) + kOwner.size());
      keys.emplace(rest.substr(0, rest.find_first_not_of(kLetters)));
    }
  }
  return keys;
}

// tile_size never counts as tuned: it is not a movement rule, and the exported header states it.
bool is_tuned(const Tuning& tuning, const Parameter& parameter) {
  return parameter.key != "tile_size" &&
         value_of(tuning, parameter) != value_of(Tuning{}, parameter);
}

// Each line of the user's text is prefixed with "> ", so that an engine's editor can't read it as a
// directive.
std::string about_text(const ExportRequest& request, const Tuning& tuning) {
  const std::string name =
      request.file.name.empty() ? "Based on " + request.title : request.file.name;
  std::string text =
      fmt::format("Tuned in Hangtime, for a tile_size of {} px.\n", tuning.tile_size);
  const std::string own = comment_lines(name + '\n' + request.file.notes, kCommentWidth);
  LineReader reader(own, "");
  while (const auto line = reader.next()) {
    text += fmt::format("> {}\n", *line);
  }
  return text;
}

std::string outcomes_text(const Tuning& tuning, Engine engine, double pixels_per_unit) {
  const Measurements measured = measure(tuning);
  if (!measured.jump_height || measured.air_frames.value_or(0) == 0) {
    return "With these values a held jump never lands, or never leaves the floor.";
  }
  const double height = *measured.jump_height;
  return fmt::format(
      "To check it: a held jump from rest should rise {} px{} and take {} steps{}.",
      figure_text(height),
      engine == Engine::unity ? fmt::format(" ({:.4g} units)", height / pixels_per_unit) : "",
      *measured.air_frames, measured.has_glide ? " if you let go before it glides" : "");
}

}  // namespace

EngineExport export_for_engine(const ExportRequest& request, const fs::path& templates) {
  const Engine engine = request.engine;
  const Tuning& given = request.file.values;
  const Tuning tuning = request.tile_size ? in_level_pixels(given, *request.tile_size) : given;
  EngineExport exported{read_templates(templates / kEngineNames[index_of(engine)]),
                        {},
                        request.pixels_per_unit.value_or(tuning.tile_size)};

  const auto read = keys_read_by(exported.files);
  std::vector<const Parameter*> carried;
  for (const Parameter& parameter : parameters()) {
    if (read.contains(key_in(engine, parameter))) {
      carried.push_back(&parameter);
    } else if (is_tuned(given, parameter)) {
      exported.not_carried.emplace_back(parameter.key);
    }
  }
  for (const auto& [key, value] : request.file.unknown) {
    if (key != kSchemaKey) {
      exported.not_carried.push_back(excerpt(key));
    }
  }

  TemplateValues values = template_values(engine, tuning, exported.pixels_per_unit, carried);
  values.texts = {
      {"about", about_text(request, tuning)},
      {"outcomes", outcomes_text(tuning, engine, exported.pixels_per_unit)},
      {"body", fmt::format("{} by {} px", tuning.body_width, tuning.body_height)},
      {"pixels_per_unit", format_number(exported.pixels_per_unit)},
  };
  const std::string keys = fmt::format("{}", fmt::join(exported.not_carried, ", "));
  values.lists["warning"].resize(keys.empty() ? 0 : 1,
                                 {{{"keys", comment_lines(keys, kCommentWidth)}}});
  for (ExportedFile& file : exported.files) {
    file.text = stamped(file.name, render_template(file.text, values, file.name.string()));
  }
  return exported;
}

}  // namespace hangtime
