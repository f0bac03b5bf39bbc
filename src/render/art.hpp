// Loads the built-in sprite sheets. The source art is in assets/art.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/error.hpp"
#include "base/pixels.hpp"
#include "base/shipped_files.hpp"
#include "formats/picture.hpp"
#include "levels/level.hpp"
#include "platform/sdl.hpp"
#include "workbench/look/art_scale.hpp"
#include "workbench/look/props.hpp"

namespace hangtime {

struct Sheet {
  Owned<SDL_Texture> texture;
  Vec2i size{};
};

// The player's picture, and the same again with every pixel one colour, for tinting.
struct CharacterArt {
  Sheet colours;
  Sheet silhouette;
};

struct Art {
  Sheet creature;
  Sheet props;
  Sheet blocks;
  std::array<Sheet, kGroundNames.size()> grounds;
  // The background layers. Each sheet has one horizontal band for each Sky.
  Sheet sky;
  Sheet sun;
  Sheet clouds;
  Sheet peaks;
  Sheet hills;
  Sheet pines;
};

inline const Sheet& ground_sheet(const Art& art, const Level& level) {
  return art.grounds[static_cast<std::size_t>(level.info.ground)];
}

// These throw UserError, naming the file that is missing or damaged.
Owned<SDL_Surface> load_image(const fs::path& path);
Sheet sheet_of(SDL_Renderer* renderer, SDL_Surface& surface, const fs::path& path);
Art load_art(SDL_Renderer* renderer, const ShippedFiles& shipped);
CharacterArt art_of(SDL_Renderer* renderer, Picture picture, const fs::path& path);

}  // namespace hangtime
