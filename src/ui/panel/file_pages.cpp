#include "ui/panel/file_pages.hpp"

#include <utility>

namespace hangtime {

void FilePages::follow_dialogs() {
  const auto& request = dialogs_.request;
  const auto& engine = dialogs_.engine;
  if (!request) {
    picker_.reset();
  } else if (std::exchange(picker_serial_, request->serial) != request->serial) {
    picker_.emplace(request->purpose, request->near);
  }
  engine_.follow(engine);
  const PageKey page{request ? request->serial : 0, engine ? engine->serial : 0,
                     dialogs_.question.has_value(), engine && engine->question};
  if (std::exchange(page_, page) != page) {
    widgets_.pad.move_to(0);
  }
}

void FilePages::go_back() {
  if (!dialogs_.choices.empty() || dialogs_.request || dialogs_.question ||
      !engine_.close_picker()) {
    commands_.issue(command::CloseDialog{});
  }
}

void FilePages::draw() {
  if (!dialogs_.choices.empty()) {
    return draw_choices();
  }
  if (dialogs_.question) {
    return draw_question(*dialogs_.question);
  }
  if (!picker_) {
    return engine_.draw(*dialogs_.engine);
  }
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  if (outcome.pastes) {
    commands_.issue(command::BeginFileTask{FileTask::paste});
  } else if (outcome.picked) {
    commands_.issue(command::PickFile{*outcome.picked});
  } else if (outcome.cancelled) {
    commands_.issue(command::CloseDialog{});
  }
}

void FilePages::draw_choices() {
  constexpr const char* kTitle = "Open which one?";
  Widgets::text(kTitle, kAmber, widgets_.theme.large);
  widgets_.caption("There are several among the files that you dropped.");
  if (widgets_.button("Cancel", -1)) {
    commands_.issue(command::CloseDialog{});
  }
  fs::path shared = dialogs_.choices.front().parent_path();
  for (const fs::path& path : dialogs_.choices) {
    while (shared.has_relative_path() && !path.native().starts_with((shared / "").native())) {
      shared = shared.parent_path();
    }
  }
  ImGui::BeginChild(kTitle);
  for (const fs::path& path : dialogs_.choices) {
    ImGui::PushID(&path);
    const std::string label = path.lexically_proximate(shared).generic_string();
    const bool clicked = Widgets::choice(label, false);
    widgets_.controls.name_last_item(label);
    if (widgets_.pad.last_item().accept || clicked) {
      commands_.issue(command::PickFile{path});
    }
    ImGui::PopID();
  }
  ImGui::EndChild();
}

// The safe answer comes first, because the pad's cursor starts there.
void FilePages::draw_question(const ReplaceQuestion& question) {
  constexpr const char* kTitle = "Replace this file?";
  ImGui::BeginChild(kTitle);
  Widgets::text(kTitle, kAmber, widgets_.theme.large);
  Widgets::text(question.path.string(), kTeal);
  Widgets::text(question.warning);
  ImGui::Spacing();
  if (widgets_.main_button("Choose another name", -1)) {
    commands_.issue(command::ChooseAnotherName{});
  }
  if (widgets_.button("Replace it", -1)) {
    commands_.issue(command::ConfirmReplace{});
  }
  if (widgets_.button("Cancel", -1)) {
    commands_.issue(command::CloseDialog{});
  }
  ImGui::EndChild();
}

}  // namespace hangtime
