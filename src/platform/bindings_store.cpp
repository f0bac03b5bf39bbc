#include "platform/bindings_store.hpp"

#include <utility>

#include "base/preferences.hpp"

namespace hangtime {

BindingsStore::BindingsStore(const fs::path& preferences, Bindings shipped,
                             const std::optional<Bindings>& given, Warnings& warnings)
    : path_(given ? "" : preference_path(preferences, "bindings.json")),
      shipped_(std::move(shipped)),
      bindings_(given.value_or(shipped_)) {
  if (is_file(path_)) {
    warn_on_error(warnings, [&] { bindings_ = read_bindings(path_, shipped_, warnings); });
  }
  saved_ = bindings_;
}

// A change that can't be saved is reported once, and is retried with the next change.
void BindingsStore::save_changes(const Bindings& bindings, Warnings& warnings) {
  if (bindings_ == bindings) {
    return;
  }
  bindings_ = bindings;
  if (path_.empty()) {
    warnings.emplace_back("These controls last until you quit, as no bindings file is being kept.");
    return;
  }
  warn_on_error(warnings, [&] { save(warnings); });
}

void BindingsStore::save(Warnings& warnings) {
  const LockedPreference file(path_);
  Bindings stored = saved_;
  Warnings shown_at_the_start;
  warn_on_error(shown_at_the_start,
                [&] { stored = read_bindings(file.path(), shipped_, shown_at_the_start); });
  apply_rebinding(saved_, bindings_, stored);
  save_bindings(file, changes_from(shipped_, stored), warnings);
  saved_ = bindings_;
}

}  // namespace hangtime
