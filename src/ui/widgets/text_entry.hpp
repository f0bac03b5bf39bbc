// Text fields for numbers. The text is applied only when the user leaves the field, so a half-typed
// number never takes effect.
#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "ui/widgets/text_field.hpp"
#include "workbench/commands.hpp"

namespace hangtime {

class TextEntry {
 public:
  ImFont* small_font = nullptr;  // for a number that is too long for its field

  // Receives the typed text, without the ~ that prefixes a rounded value. Throws UserError to
  // reject the text.
  using Apply = std::function<void(std::string_view)>;

  // The field follows `shown` until something is typed in it, even while it has the keyboard.
  void field(const char* id, const std::string& shown, float width, const Apply& apply);

  // Call this on every frame after all fields are drawn, because a field can also be left by
  // switching pages. Rejected text gets a notice.
  void apply_finished(CommandQueue& commands);

 private:
  struct Typing {
    ImGuiID field = 0;
    // The text before the first keystroke. It may be rounded, so it must not be applied as an edit.
    std::string original;
    std::string text;
    Apply apply;

    [[nodiscard]] bool is_edited() const { return text != original; }
  };

  void finish_typing();

  TextField field_;
  Typing typing_;
  bool still_typing_ = false;  // the field being edited had the keyboard on this frame
  std::vector<Typing> finished_;
};

}  // namespace hangtime
