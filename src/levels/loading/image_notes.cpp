#include "levels/loading/image_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "base/text.hpp"
#include "levels/import/image_size.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostPathsNamed = 8;

// A long list would not help to fetch them, so one stands for all.
std::string missing_note(const std::vector<fs::path>& missing) {
  return missing.size() == 1
             ? fmt::format("the image {} is missing", first_of(missing))
             : fmt::format("{} images are missing, among them {}", missing.size(),
                           missing.size() > kMostPathsNamed ? printable_path(missing.front())
                                                            : first_of(missing));
}

std::string unreadable_note(const std::vector<fs::path>& unreadable) {
  const std::string ending = folded(unreadable.front().extension().string());
  return fmt::format(
      "the image {} is {}{}", printable_path(unreadable.front()),
      ending == ".ase" || ending == ".aseprite"
          ? "an Aseprite file, which can't be shown"
          : "no PNG, WebP, JPEG, GIF or BMP, and can't be shown",
      unreadable.size() == 1 ? "" : fmt::format(" (nor can {} more)", unreadable.size() - 1));
}

}  // namespace

std::string first_of(const std::vector<fs::path>& paths) {
  std::vector<std::string> names;
  for (std::size_t at = 0; at < std::min(paths.size(), kMostPathsNamed); ++at) {
    names.push_back(printable_path(paths[at]));
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

void note_missing_images(ImportedMap& imported) {
  std::vector<fs::path> missing;
  std::vector<fs::path> unreadable;
  std::vector<bool> is_shown;
  for (const MapImage& image : imported.map.images) {
    is_shown.push_back(image_size(image.path).has_value());
    if (!is_shown.back()) {
      (stamp_of(image.path).size ? unreadable : missing).push_back(image.path);
    }
  }
  const bool lacks_art =
      imported.ground_images.empty() ||
      !std::ranges::all_of(imported.ground_images, [&](std::size_t at) { return is_shown[at]; });
  const std::string_view outcome =
      lacks_art ? ", so the ground is drawn with the built-in tiles" : "";
  if (!missing.empty()) {
    imported.notes.push_back(fmt::format("{}{}", missing_note(missing), outcome));
  }
  if (!unreadable.empty()) {
    imported.notes.push_back(fmt::format("{}{}. Export it as a PNG, and use that in the editor",
                                         unreadable_note(unreadable),
                                         missing.empty() ? outcome : ""));
  }
  if (lacks_art && missing.empty() && unreadable.empty()) {
    imported.notes.push_back(fmt::format("the level has no tile images{}", outcome));
  }
}

}  // namespace hangtime
