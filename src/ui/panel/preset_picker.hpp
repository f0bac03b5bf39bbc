// The panel's preset drop-down, and its offer to restore a draft of unexported changes.
#pragma once

#include <vector>

#include "formats/preset_library.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

// Offers the newest of `drafts`, which is the last. Returns true if the user chose to restore it,
// and false if to discard it.
std::optional<bool> ask_about_drafts(Widgets& widgets, std::string_view what,
                                     std::span<const fs::path> drafts);

class PresetPicker {
 public:
  PresetPicker(const PresetLibrary& library, const Document& document, const ShownTuning& shown,
               CommandQueue& commands, Widgets& widgets)
      : library_(library),
        document_(document),
        shown_(shown),
        commands_(commands),
        widgets_(widgets) {}

  // Returns true if the user asked to start from their own game instead.
  bool draw();

 private:
  [[nodiscard]] const Preset* current() const;
  bool draw_list();
  void step_through(int direction);
  void draw_draft_offer();

  const PresetLibrary& library_;
  const Document& document_;
  const ShownTuning& shown_;
  CommandQueue& commands_;
  Widgets& widgets_;
  std::vector<Preset> presets_;
  std::string title_;  // the document's title when `presets_` was last listed
};

}  // namespace hangtime
