// One line of editable text, which the program may also change while it is being edited.
//
// It keeps its own undo history. Dear ImGui's records positions in the text, and aborts when they
// no longer fit: after the program has changed the text, or on a redo of a long paste.
#pragma once

#include <imgui.h>

#include <string>

#include "base/undo.hpp"

namespace hangtime {

// Only one field has the keyboard at a time, so one of these can draw any number of them.
class TextField {
 public:
  struct Outcome {
    bool active = false;     // it has the keyboard
    bool entered = false;    // Enter was pressed
    bool cancelled = false;  // Esc was pressed
  };

  // `text` must be as typeable() leaves it. `hint` shows while it is empty.
  Outcome draw(const char* id, const char* hint, std::string& text);

 private:
  void undo_or_redo(std::string& text);

  ImGuiID active_ = 0;
  Undo<std::string> history_;  // of that field's text
};

}  // namespace hangtime
