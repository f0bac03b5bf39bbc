#include "ui/text_entry.hpp"

#include <array>
#include <utility>

namespace hangtime {

void TextEntry::field(const char* id, const std::string& shown, float width, const Apply& apply) {
  const ImGuiID field = ImGui::GetID(id);
  std::array<char, 64> buffer{};
  (typing_.field == field ? typing_.text : shown).copy(buffer.data(), buffer.size() - 1);
  ImGui::SetNextItemWidth(width);
  if (ImGui::InputText(id, buffer.data(), buffer.size(), ImGuiInputTextFlags_AutoSelectAll)) {
    // Escape puts back the text that was shown, which may be rounded and is no edit.
    typing_ = shown == buffer.data() ? Typing{} : Typing{field, buffer.data(), apply, true};
  }
  if (typing_.field == field && ImGui::IsItemActive()) {
    typing_.finished = false;
  }
}

void TextEntry::apply_finished(Notices& notices) {
  // It counts as finished from here on, unless the next draw finds its field still active.
  if (std::exchange(typing_.finished, true) && typing_.field != 0) {
    const Typing done = std::exchange(typing_, {});
    notices.attempt([&] {
      done.apply(std::string_view(done.text).substr(done.text.starts_with('~') ? 1 : 0));
    });
  }
}

}  // namespace hangtime
