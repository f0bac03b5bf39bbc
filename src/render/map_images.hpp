// The images of a Tiled or LDtk level, loaded.
#pragma once

#include <map>
#include <vector>

#include "levels/import/imported_map.hpp"
#include "render/art.hpp"

namespace hangtime {

class MapImages {
 public:
  // Keeps those whose files have not changed. One that is there but can't be used gets a warning.
  void load(SDL_Renderer* renderer, const std::vector<MapImage>& images, Warnings& warnings);

  // Null if it could not be loaded.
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
