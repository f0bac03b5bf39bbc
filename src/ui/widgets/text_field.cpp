#include "ui/widgets/text_field.hpp"

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kFieldBytes = 4096;  // room for the longest path

constexpr ImGuiInputTextFlags kFieldFlags =
    ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_EnterReturnsTrue |
    ImGuiInputTextFlags_NoUndoRedo | ImGuiInputTextFlags_CallbackAlways;

// While a field has the keyboard ImGui edits a copy of its text, which only a callback can change.
struct Replacement {
  std::string from;
  std::string to;
  bool selected = false;  // select the new text, so that typing replaces it
};

// The replacement is skipped if the user typed something on this same frame.
int replace_text(ImGuiInputTextCallbackData* field) {
  const auto& replacement = *static_cast<std::optional<Replacement>*>(field->UserData);
  if (replacement && replacement->from == field->Buf) {
    const std::size_t length = replacement->to.copy(field->Buf, kFieldBytes - 1);
    field->Buf[length] = '\0';
    field->BufTextLen = field->CursorPos = field->SelectionEnd = static_cast<int>(length);
    field->SelectionStart = replacement->selected ? 0 : field->SelectionEnd;
    field->BufDirty = true;
  }
  return 0;
}

}  // namespace

TextField::Outcome TextField::draw(const char* id, const char* hint, std::string& text) {
  const ImGuiID field = ImGui::GetID(id);
  const bool was_active = field == active_;
  std::optional<Replacement> replacement;
  if (was_active && text != history_.present()) {
    replacement = {history_.present(), text, true};
    history_ = Undo(text);
  } else if (was_active) {
    const std::string before = text;
    undo_or_redo(text);
    replacement = text == before ? std::nullopt : std::optional(Replacement{before, text});
  }

  std::array<char, kFieldBytes> buffer{};
  text.copy(buffer.data(), buffer.size() - 1);
  const bool entered = ImGui::InputTextWithHint(id, hint, buffer.data(), buffer.size(), kFieldFlags,
                                                replace_text, &replacement);
  const bool active = ImGui::IsItemActive();
  if (active && !was_active) {
    active_ = field;
    history_ = Undo(text);
  }
  if (field == active_) {
    text = buffer.data();
    if (text != history_.present()) {
      history_.note(text);
    }
    active_ = active ? field : 0;
  }
  return {active, entered, was_active && key_is_pressed(ImGuiKey_Escape)};
}

void TextField::undo_or_redo(std::string& text) {
  const ImGuiIO& io = ImGui::GetIO();
  if (!io.KeyCtrl || io.KeyAlt) {  // both are down for AltGr, which types a letter
    return;
  }
  const bool z = key_is_pressed(ImGuiKey_Z);
  if (z && !io.KeyShift && history_.can_undo()) {
    text = history_.undo();
  } else if (((z && io.KeyShift) || key_is_pressed(ImGuiKey_Y)) && history_.can_redo()) {
    text = history_.redo();
  }
}

}  // namespace hangtime
