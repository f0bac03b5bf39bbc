// Reloads the tuning file and the level file when another program saves them.
#pragma once

#include "base/file_watch.hpp"
#include "workbench/notices.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class LiveReload {
 public:
  // Call this a few times a second. A file that can't be loaded gets a notice and changes nothing.
  void poll(Document& document, Session& session, Notices& notices);

 private:
  FileWatch tuning_watch_;
  FileWatch level_watch_;
};

}  // namespace hangtime
