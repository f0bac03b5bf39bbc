// The panel's page that picks a level.
#pragma once

#include <string>

#include "formats/saved_session.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/level_catalogue.hpp"
#include "workbench/play/session.hpp"
#include "workbench/sketch/sketch_pad.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class LevelList {
 public:
  LevelList(const LevelCatalogue& catalogue, const RecentFiles& recent, const Session& session,
            const Document& document, const SketchPad& sketch_pad, CommandQueue& commands,
            Widgets& widgets)
      : catalogue_(catalogue),
        recent_(recent),
        session_(session),
        document_(document),
        sketch_pad_(sketch_pad),
        commands_(commands),
        widgets_(widgets) {}

  void draw();
  // Offers the newest sketch that was left unsaved, if there is one.
  void draw_sketch_offer();

 private:
  using Entry = LevelCatalogue::Entry;

  [[nodiscard]] std::string record_of(const Entry& entry) const;
  void draw_own_levels();
  bool draw_entry(const Entry& entry, bool current);

  const LevelCatalogue& catalogue_;
  const RecentFiles& recent_;
  const Session& session_;
  const Document& document_;
  const SketchPad& sketch_pad_;
  CommandQueue& commands_;
  Widgets& widgets_;
};

}  // namespace hangtime
