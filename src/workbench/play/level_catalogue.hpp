// The list of built-in levels, with the details that the Levels tab shows.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "levels/loading/level_library.hpp"

namespace hangtime {

struct LevelCatalogue {
  struct Entry {
    LevelInfo info;
    std::string room_fingerprint;  // the key for the level's best times
    std::size_t berry_count = 0;
  };

  std::vector<Entry> campaign;     // in the order of play
  std::vector<fs::path> examples;  // made in Tiled or LDtk
};

LevelCatalogue catalogue_of(const LevelLibrary& levels, Warnings& warnings);

}  // namespace hangtime
