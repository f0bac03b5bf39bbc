// The sprites, loaded. Their source is in assets/art.
#pragma once

#include <cstdint>

#include "game/sdl.hpp"
#include "io/shipped.hpp"

namespace hangtime {

constexpr int kArtTile = 16;  // px

// The cells of the props sheet. Flags have three frames each.
enum class Prop : std::uint8_t {
  plank_alone,
  plank_left,
  plank_middle,
  plank_right,
  spikes,
  spring,
  spring_fired,
  sign,
  pole,
  pole_top,
  pole_base,
  flag_furled,
  checkpoint_flag,
  goal_flag = checkpoint_flag + 3,
  first_plant = goal_flag + 3,
  first_vine = first_plant + 6,
  end = first_vine + 2,
};

struct Sheet {
  Owned<SDL_Texture> texture;
  SDL_Point size{};
};

struct Art {
  Sheet fox;
  Sheet props;
  Sheet ground;
  Sheet sky;
  Sheet sun;
  Sheet clouds;
  Sheet peaks;
  Sheet hills;
  Sheet pines;
};

// These throw UserError, naming the file that is missing or damaged.
Owned<SDL_Surface> load_image(const fs::path& path);
Art load_art(SDL_Renderer* renderer, const Shipped& shipped);

}  // namespace hangtime
