// Loads the built-in sprite sheets, and names their cells. The source art is in assets/art.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "base/error.hpp"
#include "base/pixels.hpp"
#include "base/shipped_files.hpp"
#include "levels/level.hpp"
#include "platform/sdl.hpp"
#include "workbench/look/art_scale.hpp"

namespace hangtime {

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
  ladder = first_vine + 2,
  berry,
  bumper,
  bumper_fired,
  spikes_down,
  spikes_left,
  spikes_right,
  spring_left,
  spring_left_fired,
  spring_right,
  spring_right_fired,
  end,
};

// The rows of the blocks sheet.
enum class Block : std::uint8_t { ice, solid_mover, plank_mover };

struct Sheet {
  Owned<SDL_Texture> texture;
  Vec2i size{};
};

struct Art {
  Sheet fox;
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

}  // namespace hangtime
