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
  if (dialogs_.request || dialogs_.question || !engine_.close_picker()) {
    commands_.issue(command::CloseDialog{});
  }
}

void FilePages::draw() {
  if (dialogs_.question) {
    return draw_question(*dialogs_.question);
  }
  if (!picker_) {
    return engine_.draw(*dialogs_.engine);
  }
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  if (outcome.picked) {
    commands_.issue(command::PickFile{*outcome.picked});
  } else if (outcome.cancelled) {
    commands_.issue(command::CloseDialog{});
  }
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
