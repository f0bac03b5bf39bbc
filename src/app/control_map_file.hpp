// Lets a program outside the game, such as a test, find the interface's controls by name.
#pragma once

#include <optional>
#include <string>

#include "base/files.hpp"
#include "ui/widgets/control_index.hpp"

namespace hangtime {

// Does nothing unless the environment variable HANGTIME_CONTROL_MAP names a file. That file then
// has a line for each control on screen: its left, top, right and bottom in points, and its name.
class ControlMapFile {
 public:
  ControlMapFile();

  // Rewrites the file if the controls have changed. Throws UserError if it can't.
  void update(const ControlIndex& index, std::optional<int> tick);

 private:
  fs::path path_;
  std::string written_;
};

}  // namespace hangtime
