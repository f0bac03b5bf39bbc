// Generates a game engine's source files for a tuning, from the templates in assets/exports.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formats/engine.hpp"
#include "formats/tuning_file.hpp"

namespace hangtime {

struct ExportRequest {
  Engine engine = Engine::godot;
  TuningFile file{};
  std::string title{};                      // the name of the original preset or file
  std::optional<double> tile_size{};        // px; if set, values are rescaled to this tile
  std::optional<double> pixels_per_unit{};  // for Unity; by default a tile is a unit

  bool operator==(const ExportRequest&) const = default;
};

struct ExportedFile {
  fs::path name;  // relative to the export folder
  std::string text;
};

struct EngineExport {
  std::vector<ExportedFile> files;       // the instructions first
  std::vector<std::string> not_carried;  // tuned keys that none of the files reads
  double pixels_per_unit = 1;
};

// `templates` is assets/exports. Throws UserError.
EngineExport export_for_engine(const ExportRequest& request, const fs::path& templates);

}  // namespace hangtime
