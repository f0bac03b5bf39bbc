// The panel's page that picks a level.
#pragma once

#include <string>
#include <vector>

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class LevelList {
 public:
  LevelList(const Workspace& workspace, Widgets& widgets);

  void draw();

 private:
  struct Entry {
    LevelInfo info;
    std::string room_print;
    std::size_t berry_count = 0;
  };

  [[nodiscard]] std::string record_of(const Entry& entry) const;
  bool draw_entry(const Entry& entry, bool current);

  const Workspace& workspace_;
  Widgets& widgets_;
  std::vector<Entry> entries_;
  std::vector<fs::path> examples_;
};

}  // namespace hangtime
