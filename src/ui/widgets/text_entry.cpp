#include "ui/widgets/text_entry.hpp"

#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// Pushes the font and a narrow padding that keeps the field's height.
void make_room_for_long_text(ImFont* font) {
  const float height = ImGui::GetFrameHeight();
  push_font(font);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {2, (height - ImGui::GetFontSize()) / 2});
}

}  // namespace

void TextEntry::field(const char* id, const std::string& shown, float width, const Apply& apply) {
  const ImGuiID field = ImGui::GetID(id);
  const bool was_typing = typing_.field == field;
  const bool edited = was_typing && typing_.is_edited();
  std::string text = edited ? typing_.text : shown;
  ImGui::SetNextItemWidth(width);
  const bool is_long = ImGui::CalcTextSize(shown.c_str()).x > width - ImGui::GetFontSize() * 0.7F;
  if (is_long) {
    make_room_for_long_text(small_font);
  }
  const TextField::Outcome outcome = field_.draw(id, "", text);
  if (is_long) {
    ImGui::PopStyleVar();
    ImGui::PopFont();
  }
  if (!was_typing && !outcome.active) {
    return;
  }
  if (!was_typing) {
    finish_typing();
  }
  typing_ =
      outcome.cancelled ? Typing{} : Typing{field, edited ? typing_.original : shown, text, apply};
  still_typing_ = outcome.active;
}

void TextEntry::finish_typing() {
  if (Typing left = std::exchange(typing_, {}); left.is_edited()) {
    finished_.push_back(std::move(left));
  }
}

void TextEntry::apply_finished(CommandQueue& commands) {
  if (!std::exchange(still_typing_, false)) {
    finish_typing();
  }
  for (const Typing& done : std::exchange(finished_, {})) {
    try {
      done.apply(std::string_view(done.text).substr(done.text.starts_with('~') ? 1 : 0));
    } catch (const UserError& error) {
      commands.issue(command::Notify{Tone::error, error.what()});
    }
  }
}

}  // namespace hangtime
