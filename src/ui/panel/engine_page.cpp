#include "ui/panel/engine_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"
#include "ui/panel/script_rows.hpp"
#include "ui/panel/units_picker.hpp"

namespace hangtime {

void EnginePage::follow(const std::optional<EngineDialog>& dialog) {
  const int serial = dialog ? dialog->serial : 0;
  if (std::exchange(serial_, serial) != serial) {
    previewed_.reset();
    picker_.reset();
  }
  if (!dialog || dialog->request == previewed_) {
    return;
  }
  const bool same_engine = previewed_ && previewed_->engine == dialog->request->engine;
  previewed_ = dialog->request;
  const EngineExport& exported = dialog->exported;
  if (exported.files.empty()) {
    preview_.show("", "");
  } else {
    show_file(exported, same_engine ? std::min(shown_, exported.files.size() - 1) : 0);
  }
}

bool EnginePage::close_picker() {
  if (!picker_) {
    return false;
  }
  picker_.reset();
  widgets_.pad.move_to(0);
  return true;
}

void EnginePage::show_file(const EngineExport& exported, std::size_t index) {
  shown_ = index;
  preview_.show(exported.files[index].name.string(), exported.files[index].text);
}

void EnginePage::draw(const EngineDialog& dialog) {
  if (picker_) {
    return draw_picker();
  }
  ImGui::BeginChild(dialog.question ? "Replace your edits?" : "Export to an engine");
  if (dialog.question) {
    draw_question(*dialog.question, dialog.folder);
  } else {
    draw_choices(*dialog.request);
    draw_files(dialog);
    draw_paste_back(dialog);
    draw_buttons(dialog);
  }
  for (const Notice& notice : notices_.shown()) {  // the preview covers the HUD's notices
    Widgets::text(notice.text, colour_of(notice.tone));
  }
  ImGui::EndChild();
}

void EnginePage::draw_choices(const ExportRequest& request) {
  Widgets::text("Export to an engine", kAmber, widgets_.theme.large);
  widgets_.caption(
      "Your values, the motor that uses them, and a body script, so that it moves there as it does "
      "here.");
  if (const auto engine =
          static_cast<Engine>(widgets_.tabs(kEngineTitles, index_of(settings_.engine)));
      engine != settings_.engine) {
    commands_.issue(command::SetEngine{engine});
  }
  const Units& units = settings_.units;
  if (settings_.engine == Engine::unity && units.system == UnitSystem::tiles_second) {
    widgets_.caption("A tile is a unit, as the panel is in tiles/s.");
  } else if (settings_.engine == Engine::unity) {
    draw_scale_row(widgets_, units, request.tile_size.value_or(request.file.values.tile_size),
                   commands_);
  }
  if (!is_native_to(units.system, settings_.engine)) {
    const auto name_of = [](UnitSystem system) {
      return kUnitSystemNames.at(static_cast<std::size_t>(system));
    };
    widgets_.caption(fmt::format("The panel's {} are converted to {}.", name_of(units.system),
                                 name_of(units_of(settings_.engine))));
  }
}

void EnginePage::draw_files(const EngineDialog& dialog) {
  const EngineExport& exported = dialog.exported;
  for (std::size_t index = 0; index < exported.files.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = Widgets::choice(exported.files[index].name.string(), index == shown_,
                                         index == shown_ ? kAmber : kCream);
    widgets_.controls.name_last_item(exported.files[index].name.string());
    const PadResponse touch = widgets_.pad.last_item(true);
    if (clicked || touch.accept || (touch.nudge != 0 && index != shown_)) {
      show_file(exported, index);
    }
    preview_.turn_pages(std::clamp(touch.nudge, -1, 1));
    ImGui::PopID();
  }
  if (widgets_.pad.active()) {
    widgets_.caption("Left and right scroll a file.");
  }
  if (exported.files.empty()) {
    Widgets::text(dialog.refusal, colour_of(Tone::error));
  } else if (widgets_.button("Copy this file", -1)) {
    commands_.issue(command::CopyExportedFile{shown_});
  }
  if (!exported.not_carried.empty()) {
    ImGui::Spacing();
    Widgets::text("These tuned keys are not carried:", kAmber);
    widgets_.caption(fmt::format("{}", fmt::join(exported.not_carried, ", ")));
  }
}

void EnginePage::draw_paste_back(const EngineDialog& dialog) {
  if (dialog.numbers.code.empty()) {
    return;
  }
  constexpr const char* kTitle = "Numbers for your own script";
  ImGui::Spacing();
  if (widgets_.fold(kTitle, kTitle, shows_numbers_)) {
    shows_numbers_ = !shows_numbers_;
  }
  if (!shows_numbers_) {
    return;
  }
  draw_stepping_rows(widgets_, dialog.stepping,
                     [this, engine = dialog.request->engine](Stepping next) {
                       commands_.issue(command::SetStepping{engine, next});
                     });
  Widgets::text(trim(dialog.numbers.code), kTeal, widgets_.theme.small);
  if (!dialog.numbers.left_out.empty()) {
    widgets_.caption(dialog.numbers.left_out);
  }
  if (widgets_.button("Copy the numbers", -1)) {
    commands_.issue(command::CopyPasteBack{});
  }
}

void EnginePage::draw_buttons(const EngineDialog& dialog) {
  const ExportRequest& request = *dialog.request;
  ImGui::Spacing();
  ImGui::Separator();
  if (downloads_) {
    widgets_.caption(
        "Unpack the zip in your project. Over an earlier export, that replaces any script that you "
        "edited.");
  } else {
    Widgets::text(dialog.folder.string(), kTeal, widgets_.theme.small);
  }
  if (request.tile_size) {
    widgets_.caption(fmt::format("Pixels are this level's, {} to a tile.", *request.tile_size));
  }
  if (widgets_.main_button(downloads_ ? "Download zip" : "Export",
                           widgets_.theme.units(downloads_ ? 262 : 116))) {
    commands_.issue(command::ExportToEngine{});
  }
  ImGui::SameLine();
  if (!downloads_ && widgets_.button("Choose folder...", widgets_.theme.units(140))) {
    picker_.emplace(FilePurpose::folder, dialog.folder);
    widgets_.pad.move_to(0);
  }
  ImGui::SameLine();
  if (widgets_.button("Close", -1)) {
    commands_.issue(command::CloseDialog{});
  }
}

void EnginePage::draw_picker() {
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  if (outcome.picked) {
    commands_.issue(command::SetExportFolder{*outcome.picked});
  }
  if (outcome.picked || outcome.cancelled) {
    close_picker();
  }
}

// The safe answer comes first, because the pad's cursor starts there.
void EnginePage::draw_question(const EditedFiles& edited, const fs::path& folder) {
  Widgets::text("Replace your edits?", kAmber, widgets_.theme.large);
  Widgets::text(folder.string(), kTeal, widgets_.theme.small);
  Widgets::text("These files are not as an export left them, and what is in them would be lost:");
  for (const std::string& name : edited.conflicting) {
    Widgets::text(name, kAmber);
  }
  ImGui::Spacing();
  if (widgets_.main_button("Cancel", -1)) {
    commands_.issue(command::CloseDialog{});
  }
  if (widgets_.button("Replace them", -1)) {
    commands_.issue(command::ReplaceEditedFiles{});
  }
}

}  // namespace hangtime
