#include "levels/loading/image_notes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace hangtime {

std::string first_of(const std::vector<fs::path>& paths) {
  constexpr std::size_t kMostNamed = 8;
  std::vector<std::string> names;
  for (std::size_t at = 0; at < std::min(paths.size(), kMostNamed); ++at) {
    names.push_back(printable_path(paths[at]));
  }
  return fmt::format("{}", fmt::join(names, ", "));
}

void note_missing_images(ImportedMap& imported) {
  const std::vector<MapImage>& images = imported.map.images;
  const auto is_missing = [](const MapImage& image) { return !stamp_of(image.path).size; };
  const bool lacks_art = imported.ground_images.empty() ||
                         std::ranges::any_of(imported.ground_images, [&](std::size_t at) {
                           return is_missing(images[at]);
                         });
  const std::string_view outcome =
      lacks_art ? ", so the ground is drawn with the built-in tiles" : "";
  std::vector<fs::path> missing;
  for (const MapImage& image : images) {
    if (is_missing(image)) {
      missing.push_back(image.path);
    }
  }
  if (missing.size() == 1) {
    imported.notes.push_back(fmt::format("the image {} is missing{}", first_of(missing), outcome));
  } else if (!missing.empty()) {
    imported.notes.push_back(fmt::format("{} images are missing, among them {}{}", missing.size(),
                                         first_of(missing), outcome));
  } else if (lacks_art) {
    imported.notes.push_back(fmt::format("the level has no tile images{}", outcome));
  }
}

}  // namespace hangtime
