// One line of editable text, which the program may also change while it is being edited.
//
// The field keeps its own undo history. ImGui's history stores positions in the text, and aborts
// when they no longer fit: after the program has changed the text, or on a redo of a long paste.
#pragma once

#include <imgui.h>

#include <string>

#include "base/undo.hpp"

namespace hangtime {

// Only one field has the keyboard at a time, so one TextField can draw any number of fields.
class TextField {
 public:
  struct Outcome {
    bool active = false;     // the field has the keyboard
    bool entered = false;    // Enter was pressed
    bool cancelled = false;  // Esc was pressed
  };

  // `text` must have passed through typeable(). `hint` is shown while the text is empty.
  Outcome draw(const char* id, const char* hint, std::string& text);

 private:
  void undo_or_redo(std::string& text);

  ImGuiID active_ = 0;
  Undo<std::string> history_;  // the undo history of the active field
};

}  // namespace hangtime
