#include "cli/output.hpp"

#include <fmt/format.h>

#include "base/limits.hpp"
#include "cli/console.hpp"
#include "formats/level_files.hpp"
#include "levels/loading/map_file.hpp"

namespace hangtime {
namespace {

bool is_a_tuning_with_comments(const fs::path& path) {
  try {
    return is_replaced_by_a_write(path) && has_comments(read_text(path, kMostJsonBytes));
  } catch (const UserError&) {
    return false;
  }
}

}  // namespace

bool goes_to_stdout(const Options& options) {
  return options.output.empty() || options.output == "-";
}

void require_replaceable(const fs::path& path, const Options& options, const WriteGuard& guard,
                         const Level* level) {
  guard.check(path);
  if (options.force) {
    return;
  }
  const auto kind = level != nullptr && is_made_from(*level, path)
                        ? "a file that the level is made from"
                        : level_file_kind(path);
  if (kind) {
    throw UserError(
        fmt::format("{}: nothing was written, as this would replace {}. Choose another name, or "
                    "give --force to replace it",
                    path.string(), *kind));
  }
}

void write_output(const fs::path& path, std::string_view text) {
  const bool drops_comments = is_a_tuning_with_comments(path);
  write_atomically(path, text);
  if (drops_comments) {
    print_warnings(
        {path.string() +
         R"(: its comments were dropped. Text under the key "notes" survives an export)"});
  }
}

void output_tuning(const TuningFile& file, const Options& options) {
  const std::string text = exported_json(file);
  goes_to_stdout(options) ? print(text) : write_output(options.output, text);
}

}  // namespace hangtime
