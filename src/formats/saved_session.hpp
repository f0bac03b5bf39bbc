// What was open when Hangtime last ran, and the files that were used lately. docs/formats.md
// describes the file.
#pragma once

#include <array>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "formats/link.hpp"

namespace hangtime {

// Each list has the latest file first.
struct RecentFiles {
  static constexpr std::size_t kMost = 8;  // in each list

  std::vector<fs::path> tunings;
  std::vector<fs::path> levels;

  bool operator==(const RecentFiles&) const = default;
};

// Moves the path to the front of one of those lists, or adds it there.
void note_recent(std::vector<fs::path>& list, const fs::path& path);

struct SavedSession {
  Link open;  // the tunings, and a level that is built in or has no file
  // For sides A and B. A side with no edits follows its file, even if that has changed since.
  std::array<bool, 2> has_edits{};
  fs::path level_file{};
  RecentFiles recent{};

  bool operator==(const SavedSession&) const = default;
};

std::string session_json(const SavedSession& session);
SavedSession parse_session(std::string_view text, std::string_view source);

// Keeps the recent files that other windows have saved, after this one's own.
void save_session(const fs::path& path, SavedSession session, Warnings& warnings);

}  // namespace hangtime
