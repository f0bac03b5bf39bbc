// Takes in the tuning's file and the level's when another program saves them.
#pragma once

#include "io/file_watch.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class LiveReload {
 public:
  explicit LiveReload(const Workspace& workspace) : workspace_(workspace) {}

  // A few times a second. A file that can't be used gets a warning and changes nothing.
  void poll();

 private:
  void reload_tuning(Warnings& warnings) const;
  void reload_level() const;

  const Workspace& workspace_;
  FileWatch tuning_watch_;
  FileWatch level_watch_;
};

}  // namespace hangtime
