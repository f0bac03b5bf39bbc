// The panel's page that picks a level.
#pragma once

#include <string>

#include "formats/saved_session.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/level_catalogue.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class LevelList {
 public:
  LevelList(const LevelCatalogue& catalogue, const RecentFiles& recent, const Session& session,
            const Document& document, CommandQueue& commands, Widgets& widgets)
      : catalogue_(catalogue),
        recent_(recent),
        session_(session),
        document_(document),
        commands_(commands),
        widgets_(widgets) {}

  void draw();

 private:
  using Entry = LevelCatalogue::Entry;

  [[nodiscard]] std::string record_of(const Entry& entry) const;
  void draw_own_levels();
  bool draw_entry(const Entry& entry, bool current);

  const LevelCatalogue& catalogue_;
  const RecentFiles& recent_;
  const Session& session_;
  const Document& document_;
  CommandQueue& commands_;
  Widgets& widgets_;
};

}  // namespace hangtime
