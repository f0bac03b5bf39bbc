// Writes a command's result to stdout or a file, and guards against overwriting the wrong file.
#pragma once

#include <string_view>

#include "base/write_guard.hpp"
#include "cli/options.hpp"
#include "formats/tuning_file.hpp"
#include "levels/level.hpp"

namespace hangtime {

bool goes_to_stdout(const Options& options);

// Throws UserError if `path` is a shipped file or, without --force, a level, a file that a level
// uses, or a replay. `level` is the level that the command has loaded, if any.
void require_replaceable(const fs::path& path, const Options& options, const WriteGuard& guard,
                         const Level* level = nullptr);

// Writes the file atomically, and warns if that overwrites a tuning that had comments.
void write_output(const fs::path& path, std::string_view text);

// Writes the tuning to the file that -o names, or else to stdout.
void output_tuning(const TuningFile& file, const Options& options);

}  // namespace hangtime
