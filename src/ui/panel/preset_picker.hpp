// Chooses where the numbers start from: a preset, or a draft of unexported changes.
#pragma once

#include <vector>

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class PresetPicker {
 public:
  PresetPicker(const Workspace& workspace, Widgets& widgets);

  void draw();

 private:
  [[nodiscard]] const Preset* current() const;
  void draw_list();
  void step_through(int direction);
  void draw_draft_offer();

  const Workspace& workspace_;
  Document& document_;
  Widgets& widgets_;
  std::vector<Preset> presets_;
  std::string title_;  // of the document when they were listed
};

}  // namespace hangtime
