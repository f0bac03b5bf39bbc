// Fields for typing a number. Text is applied when its field is left, never half-written.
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
  // Takes the text without the ~ that marks a rounded value. Throws UserError.
  using Apply = std::function<void(std::string_view)>;

  // The field follows `shown` until something is typed in it, even while it has the keyboard.
  void field(const char* id, const std::string& shown, float width, const Apply& apply);

  // On every frame, after any field, as one may also be left by leaving its page. Text that is
  // refused gets a notice.
  void apply_finished(CommandQueue& commands);

 private:
  struct Typing {
    ImGuiID field = 0;
    std::string original;  // as shown before the first key; it may be rounded, and is no edit
    std::string text;
    Apply apply;

    [[nodiscard]] bool is_edited() const { return text != original; }
  };

  void finish_typing();

  TextField field_;
  Typing typing_;
  bool still_typing_ = false;  // its field was drawn with the keyboard on this frame
  std::vector<Typing> finished_;
};

}  // namespace hangtime
