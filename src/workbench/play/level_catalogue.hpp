// The built-in levels, with what a list of them needs to show.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "levels/loading/level_library.hpp"

namespace hangtime {

struct LevelCatalogue {
  struct Entry {
    LevelInfo info;
    std::string room_fingerprint;  // by which its best times are found
    std::size_t berry_count = 0;
  };

  std::vector<Entry> campaign;     // in the order of play
  std::vector<fs::path> examples;  // made in Tiled or LDtk
};

LevelCatalogue catalogue_of(const LevelLibrary& levels, Warnings& warnings);

}  // namespace hangtime
