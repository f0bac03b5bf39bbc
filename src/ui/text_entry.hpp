// Fields for typing a number. Text is applied when its field is left, never half-written.
#pragma once

#include <imgui.h>

#include <functional>
#include <string>
#include <string_view>

#include "ui/notices.hpp"

namespace hangtime {

class TextEntry {
 public:
  // Takes the text without the ~ that marks a rounded value. Throws UserError.
  using Apply = std::function<void(std::string_view)>;

  void field(const char* id, const std::string& shown, float width, const Apply& apply);

  // On every frame, after any field, as one may also be left by leaving its page.
  void apply_finished(Notices& notices);

 private:
  struct Typing {
    ImGuiID field = 0;
    std::string text;
    Apply apply;
    bool finished = false;
  };

  Typing typing_;
};

}  // namespace hangtime
