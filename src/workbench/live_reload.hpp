// Reloads the tuning, the level and the character when another program saves them.
#pragma once

#include "base/file_watch.hpp"
#include "workbench/character/characters.hpp"
#include "workbench/notices.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class LiveReload {
 public:
  // Call this a few times a second. A file that can't be loaded gets a notice and changes nothing.
  void poll(Document& document, Session& session, Notices& notices);
  void poll(Characters& characters, Notices& notices);

 private:
  FileWatch tuning_watch_;
  FileWatch level_watch_;
  FileWatch character_watch_;
};

}  // namespace hangtime
