// Where a command's result goes, and what it may replace there.
#pragma once

#include <string_view>

#include "base/write_guard.hpp"
#include "cli/options.hpp"
#include "formats/tuning_file.hpp"
#include "levels/level.hpp"

namespace hangtime {

bool goes_to_stdout(const Options& options);

// Throws if writing to `path` would replace what was shipped or, without --force, a level, one of
// its files or a replay. `level` is the one that the command has read, if any.
void require_replaceable(const fs::path& path, const Options& options, const WriteGuard& guard,
                         const Level* level = nullptr);

// Atomically, with a warning if that drops a tuning's comments.
void write_output(const fs::path& path, std::string_view text);

// To the file that -o names, or else to stdout.
void output_tuning(const TuningFile& file, const Options& options);

}  // namespace hangtime
