// Files in the user's preferences folder that Hangtime rewrites.
//
// Several copies may run at once. So a save reads the file again, applies only what this copy has
// changed, and writes the result, all under a lock.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/files.hpp"

namespace hangtime {

// The path of a file in the preferences folder. Empty if `folder` is, as nothing is kept then.
inline fs::path preference_path(const fs::path& folder, std::string_view name) {
  return folder.empty() ? folder : folder / name;
}

// Reads a file's text and writes it again as Hangtime would. Throws UserError if it can't.
using Rewriter = std::function<std::string(std::string_view)>;

// No other copy of Hangtime changes the file while this lives.
class LockedPreference {
 public:
  explicit LockedPreference(const fs::path& path)
      : path_(path), lock_(path.parent_path() / ".lock") {}

  [[nodiscard]] const fs::path& path() const { return path_; }

  // A file that `rewritten` would change was edited by hand, is damaged, or comes from a later
  // version. It is kept under another name first, and `warnings` says so.
  void save(std::string_view text, const Rewriter& rewritten, Warnings& warnings) const;

 private:
  fs::path path_;
  FileLock lock_;
};

// Applies one copy's change, if it made one, to the value that is stored by now.
template <class Value>
void apply_change(const Value& before, const Value& after, Value& stored) {
  if (before != after) {
    stored = after;
  }
}

}  // namespace hangtime
