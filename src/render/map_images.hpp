// Loads and caches the images of an imported level.
#pragma once

#include <map>
#include <vector>

#include "levels/import/imported_map.hpp"
#include "render/art.hpp"

namespace hangtime {

class MapImages {
 public:
  // Reuses the textures of unchanged files. An image that exists but can't be loaded gets a
  // warning.
  void load(SDL_Renderer* renderer, const std::vector<MapImage>& images, Warnings& warnings);

  // Returns null if the image could not be loaded.
  [[nodiscard]] const Sheet* at(std::size_t image) const {
    return loaded_[image].sheet.texture ? &loaded_[image].sheet : nullptr;
  }

 private:
  struct Loaded {
    FileStamp file;
    std::optional<Colour> clear;
    Sheet sheet{};
  };

  std::vector<Loaded> loaded_;
};

}  // namespace hangtime
