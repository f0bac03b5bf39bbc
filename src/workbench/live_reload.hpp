// Takes in the tuning's file and the level's when another program saves them.
#pragma once

#include "base/file_watch.hpp"
#include "workbench/notices.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class LiveReload {
 public:
  // A few times a second. A file that can't be used gets a warning and changes nothing.
  void poll(Document& document, Session& session, Notices& notices);

 private:
  FileWatch tuning_watch_;
  FileWatch level_watch_;
};

}  // namespace hangtime
