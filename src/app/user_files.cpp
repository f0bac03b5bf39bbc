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
}

fs::path UserFiles::path_of(std::string_view name) const {
  return folder_.empty() ? folder_ : folder_ / name;
}

// Each is noted first, so that a folder that can't be written is reported once a change.
void UserFiles::keep(const Settings& settings, const Bindings& bindings, Warnings& warnings) {
  if (std::exchange(settings_, settings) != settings && !folder_.empty()) {
    warn_on_error(warnings, [&] { save_settings(path_of(kSettingsFile), settings, warnings); });
  }
  if (std::exchange(bindings_, bindings) == bindings) {
    return;
  }
  if (bindings_path_.empty()) {
    warnings.emplace_back("These controls last until you quit, as no bindings file is being kept.");
    return;
  }
  warn_on_error(warnings,
                [&] { save_bindings(bindings_path_, changes_from(shipped_, bindings), warnings); });
}

}  // namespace hangtime
