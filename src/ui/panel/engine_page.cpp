#include "ui/panel/engine_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "io/text.hpp"

namespace hangtime {

void EnginePage::open() {
  open_ = true;
  request_.reset();
  stop_asking();
}

void EnginePage::go_back() {
  open_ = picker_ || question_;
  stop_asking();
}

void EnginePage::stop_asking() {
  picker_.reset();
  question_.reset();
  widgets_.pad.move_to(0);
}

// The tuning can still change here, by undo or by a reload.
void EnginePage::refresh() {
  const Document& document = workspace_.document;
  const ExportRequest request{settings_.engine, document.file(), document.base().title,
                              workspace_.export_tile_size(), settings_.pixels_per_unit};
  if (request == request_) {
    return;
  }
  const bool same_engine = request_ && request_->engine == request.engine;
  request_ = request;
  question_.reset();
  try {
    exported_ = export_for_engine(request, workspace_.shipped.export_templates());
    show_file(same_engine ? std::min(shown_, exported_.files.size() - 1) : 0);
  } catch (const UserError& error) {
    exported_ = {};
    refusal_ = error.what();
    preview_.show("", "");
  }
}

void EnginePage::show_file(std::size_t index) {
  shown_ = index;
  preview_.show(exported_.files[index].name.string(), exported_.files[index].text);
}

fs::path EnginePage::folder() const {
  const std::size_t engine = index_of(settings_.engine);
  const std::string& chosen = settings_.engine_folders[engine];
  return chosen.empty() ? workspace_.document.export_path().parent_path() /
                              fmt::format("hangtime-{}", kEngineNames[engine])
                        : fs::path(chosen);
}

void EnginePage::export_or_ask() {
  const EditedFiles edited = edited_files(exported_, folder(), workspace_.shipped);
  if (edited.in_the_way.empty()) {
    export_sparing(edited.current);
  } else {
    question_ = edited;
    widgets_.pad.move_to(0);
  }
}

void EnginePage::export_sparing(const std::vector<std::string>& spared) {
  const std::size_t count = write_export(exported_, folder(), spared).size();
  const std::string kept = fmt::format(" Kept your edits to {}.", fmt::join(spared, ", "));
  workspace_.notices.add(Tone::done, fmt::format("Exported {} to {}.{}", counted(count, "file"),
                                                 folder().string(), spared.empty() ? "" : kept));
}

void EnginePage::draw() {
  refresh();
  if (picker_) {
    return draw_picker();
  }
  ImGui::BeginChild(question_ ? "Replace your edits?" : "Export to an engine");
  if (question_) {
    draw_question(EditedFiles(*question_));  // a copy, since answering closes it
  } else {
    draw_choices();
    draw_files();
    draw_buttons();
  }
  for (const Notice& notice : workspace_.notices.shown()) {  // the preview hides their usual place
    Widgets::text(notice.text, colour_of(notice.tone));
  }
  ImGui::EndChild();
}

void EnginePage::draw_choices() {
  Widgets::text("Export to an engine", kAmber, widgets_.theme.large);
  widgets_.caption(
      "Your values, the motor that uses them, and a body script, so that it moves there as it does "
      "here.");
  settings_.engine = static_cast<Engine>(widgets_.tabs(kEngineTitles, index_of(settings_.engine)));
  if (settings_.engine == Engine::unity) {
    widgets_.pixels_row("Pixels per unit", exported_.pixels_per_unit,
                        [this](double pixels) { settings_.pixels_per_unit = pixels; });
  }
}

void EnginePage::draw_files() {
  for (std::size_t index = 0; index < exported_.files.size(); ++index) {
    ImGui::PushID(static_cast<int>(index));
    const bool clicked = Widgets::choice(exported_.files[index].name.string(), index == shown_,
                                         index == shown_ ? kAmber : kCream);
    const PadTouch touch = widgets_.pad.last_item(true);
    if (clicked || touch.accept || (touch.nudge != 0 && index != shown_)) {
      show_file(index);
    }
    preview_.turn_pages(std::clamp(touch.nudge, -1, 1));
    ImGui::PopID();
  }
  if (widgets_.pad.active()) {
    widgets_.caption("Left and right scroll a file.");
  }
  if (exported_.files.empty()) {
    Widgets::text(refusal_, colour_of(Tone::error));
  } else if (widgets_.button("Copy this file", -1)) {
    const ExportedFile& file = exported_.files[shown_];
    workspace_.copy(file.text, file.name.string());
  }
  if (!exported_.not_carried.empty()) {
    ImGui::Spacing();
    Widgets::text("These tuned keys are not carried:", kAmber);
    widgets_.caption(fmt::format("{}", fmt::join(exported_.not_carried, ", ")));
  }
}

void EnginePage::draw_buttons() {
  ImGui::Spacing();
  ImGui::Separator();
  Widgets::text(folder().string(), kTeal, widgets_.theme.small);
  if (request_->tile_size.value_or(request_->file.values.tile_size) !=
      request_->file.values.tile_size) {
    widgets_.caption(fmt::format("Scaled to this level's {} px tiles", *request_->tile_size));
  }
  if (widgets_.main_button("Export", widgets_.theme.units(116)) && !exported_.files.empty()) {
    workspace_.notices.attempt([&] { export_or_ask(); });
  }
  ImGui::SameLine();
  if (widgets_.button("Choose folder...", widgets_.theme.units(140))) {
    picker_.emplace(FilePicker::Purpose::folder, folder());
    widgets_.pad.move_to(0);
  }
  ImGui::SameLine();
  if (widgets_.button("Close", -1)) {
    go_back();
  }
}

void EnginePage::draw_picker() {
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  if (outcome.picked) {
    settings_.engine_folders[index_of(settings_.engine)] = full_path(*outcome.picked).string();
  }
  if (outcome.picked || outcome.cancelled) {
    go_back();
  }
}

// The harmless answer comes first, where the pad's cursor starts.
void EnginePage::draw_question(const EditedFiles& edited) {
  Widgets::text("Replace your edits?", kAmber, widgets_.theme.large);
  Widgets::text(folder().string(), kTeal, widgets_.theme.small);
  Widgets::text("These files are not as an export left them, and what is in them would be lost:");
  for (const std::string& name : edited.in_the_way) {
    Widgets::text(name, kAmber);
  }
  ImGui::Spacing();
  if (widgets_.main_button("Cancel", -1)) {
    go_back();
  }
  if (widgets_.button("Replace them", -1)) {
    go_back();
    workspace_.notices.attempt([&] {
      // More may have been edited while the question stood.
      const EditedFiles now = edited_files(exported_, folder(), workspace_.shipped);
      now.in_the_way == edited.in_the_way ? export_sparing(now.current) : export_or_ask();
    });
  }
}

}  // namespace hangtime
