// Safe saving of the files in the user's preferences folder.
//
// Several copies of Hangtime may run at once. A save therefore rereads the file, applies only the
// changes that this copy made, and writes the result, all under a lock.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "base/error.hpp"
#include "base/file_lock.hpp"
#include "base/files.hpp"

namespace hangtime {

// Returns the path of a preferences file. An empty `folder` means that preferences are not saved,
// and gives an empty path.
inline fs::path preference_path(const fs::path& folder, std::string_view name) {
  return folder.empty() ? folder : folder / name;
}

// Parses a file's text and serialises it again. Throws UserError if the text doesn't parse.
using Rewriter = std::function<std::string(std::string_view)>;

// Holds the preferences lock for its lifetime, so no other copy of Hangtime can change the file.
class LockedPreference {
 public:
  explicit LockedPreference(const fs::path& path)
      : path_(path), lock_(path.parent_path() / ".lock") {}

  [[nodiscard]] const fs::path& path() const { return path_; }

  // Replaces the file with `text`. If `rewritten` does not reproduce the old contents, the file was
  // edited by hand, is damaged or comes from a later version, so it is first backed up under
  // another name, with a warning.
  void save(std::string_view text, const Rewriter& rewritten, Warnings& warnings) const;

 private:
  fs::path path_;
  FileLock lock_;
};

// A three-way merge of one value: `stored` takes `after` only if this copy changed the value.
template <class Value>
void apply_change(const Value& before, const Value& after, Value& stored) {
  if (before != after) {
    stored = after;
  }
}

}  // namespace hangtime
