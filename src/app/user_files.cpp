#include "app/user_files.hpp"

#include <utility>

namespace hangtime {
namespace {

constexpr std::string_view kSettingsFile = "settings.json";

}  // namespace

UserFiles::UserFiles(fs::path folder, Bindings shipped, const std::optional<Bindings>& given,
                     Warnings& warnings)
    : folder_(std::move(folder)),
      bindings_path_(given ? "" : path_of("bindings.json")),
      shipped_(std::move(shipped)),
      bindings_(given.value_or(shipped_)) {
  warn_on_error(warnings, [&] { settings_ = read_settings(path_of(kSettingsFile), warnings); });
  if (is_file(bindings_path_)) {
    warn_on_error(warnings, [&] { bindings_ = read_bindings(bindings_path_, shipped_, warnings); });
  }
  saved_settings_ = settings_;
  saved_bindings_ = bindings_;
}

fs::path UserFiles::path_of(std::string_view name) const {
  return folder_.empty() ? folder_ : folder_ / name;
}

// A change that can't be saved is reported once, and is tried again along with the next.
void UserFiles::keep(const Settings& settings, const Bindings& bindings, Warnings& warnings) {
  if (std::exchange(settings_, settings) != settings && !folder_.empty()) {
    warn_on_error(warnings, [&] {
      save_settings(path_of(kSettingsFile), saved_settings_, settings, warnings);
      saved_settings_ = settings;
    });
  }
  if (std::exchange(bindings_, bindings) == bindings) {
    return;
  }
  if (bindings_path_.empty()) {
    warnings.emplace_back("These controls last until you quit, as no bindings file is being kept.");
    return;
  }
  warn_on_error(warnings, [&] { save_rebinding(warnings); });
}

void UserFiles::save_rebinding(Warnings& warnings) {
  const LockedPreference file(bindings_path_);
  Bindings stored = saved_bindings_;
  Warnings shown_at_the_start;
  warn_on_error(shown_at_the_start,
                [&] { stored = read_bindings(file.path(), shipped_, shown_at_the_start); });
  apply_rebinding(saved_bindings_, bindings_, stored);
  save_bindings(file, changes_from(shipped_, stored), warnings);
  saved_bindings_ = bindings_;
}

}  // namespace hangtime
