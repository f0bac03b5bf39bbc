// Chooses where the numbers start from: a preset, or a draft of unexported changes.
#pragma once

#include <vector>

#include "io/document.hpp"
#include "ui/notices.hpp"
#include "ui/widgets.hpp"

namespace hangtime {

class PresetPicker {
 public:
  PresetPicker(const Shipped& shipped, Document& document, Widgets& widgets, Notices& notices);

  void draw();

 private:
  [[nodiscard]] const Preset* current() const;
  void draw_list();
  void step_through(int direction);
  void open(const Preset& preset);
  void draw_draft_offer();

  const Shipped& shipped_;
  Document& document_;
  Widgets& widgets_;
  Notices& notices_;
  std::vector<Preset> presets_;
};

}  // namespace hangtime
