#include "base/shipped_files.hpp"

#include <fmt/format.h>

#include "base/error.hpp"

namespace hangtime {

ShippedFiles ShippedFiles::beside(const fs::path& program_folder) {
  const fs::path in_build = program_folder / "share" / "hangtime";
  const fs::path installed = full_path(program_folder / HANGTIME_DATA_FROM_PROGRAM);
  for (const fs::path& root : {in_build, installed}) {
    if (is_folder(root)) {
      return ShippedFiles(root);
    }
  }
  throw UserError(fmt::format("can't find Hangtime's assets and presets: expected them in {} or {}",
                              installed.string(), in_build.string()));
}

fs::path ShippedFiles::sprite(std::string_view name) const {
  return assets() / "sprites" / fmt::format("{}.png", name);
}

fs::path ShippedFiles::sound(std::string_view name) const {
  return assets() / "sounds" / fmt::format("{}.wav", name);
}

}  // namespace hangtime
