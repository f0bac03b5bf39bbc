#include "ui/file_actions.hpp"

#include <fmt/format.h>

namespace hangtime {
namespace {

std::string_view warning_for(Loss loss) {
  switch (loss) {
    case Loss::outside_edits:
      return "Another program has changed this file since Hangtime last saw it. Those changes "
             "would be lost.";
    case Loss::comments:
      return "This file has comments, which an export leaves out.";
    case Loss::foreign_file:
    case Loss::nothing:
      break;
  }
  return "This file is already there, and was not opened or written since Hangtime started.";
}

}  // namespace

void FileActions::run(FileCommand command) {
  switch (command) {
    case FileCommand::save:
      return export_or_ask(document_.export_path());
    case FileCommand::save_as:
      return show_picker(FilePicker::Purpose::save, document_.export_path());
    case FileCommand::open:
      return show_picker(FilePicker::Purpose::open, document_.export_path());
    case FileCommand::copy:
      return copy();
  }
}

std::optional<FileCommand> FileActions::draw_buttons() {
  std::optional<FileCommand> command;
  if (widgets_.main_button("Export JSON", widgets_.theme.units(116))) {
    command = FileCommand::save;
  }
  const auto add = [&](const char* label, float width, FileCommand meaning) {
    ImGui::SameLine();
    command = widgets_.button(label, width) ? meaning : command;
  };
  add("Export as...", widgets_.theme.units(98), FileCommand::save_as);
  add("Open...", widgets_.theme.units(68), FileCommand::open);
  add("Copy", -1, FileCommand::copy);
  widgets_.caption("Ctrl+S exports to " + document_.export_path().string());
  return command;
}

void FileActions::close_page() {
  if (has_page()) {
    widgets_.pad.move_to(0);
  }
  picker_.reset();
  question_.reset();
}

std::optional<fs::path> FileActions::draw_page() {
  if (question_) {
    draw_question(Question(*question_));  // a copy, since answering closes the page
    return std::nullopt;
  }
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  if (outcome.picked && picker_->purpose() == FilePicker::Purpose::save) {
    export_or_ask(*outcome.picked);
    return std::nullopt;
  }
  if (outcome.picked || outcome.cancelled) {
    close_page();
  }
  return outcome.picked;
}

void FileActions::show_picker(FilePicker::Purpose purpose, const fs::path& near) {
  question_.reset();
  picker_.emplace(purpose, near);
  widgets_.pad.move_to(0);
}

void FileActions::export_or_ask(const fs::path& path) {
  notices_.attempt([&] {
    const Loss loss = document_.loss_on_export(path);
    if (loss == Loss::nothing) {
      export_now(path);
    } else {
      question_ = Question{full_path(path), loss};
      widgets_.pad.move_to(0);
    }
  });
}

void FileActions::export_now(const fs::path& path) {
  document_.export_to(path);
  notices_.add(Tone::done, "Exported to " + document_.base().path.string());
  close_page();
}

void FileActions::copy() {
  if (SDL_SetClipboardText(document_.json().c_str()) == 0) {
    notices_.add(Tone::done, "Copied the tuning as JSON.");
  } else {
    notices_.add(Tone::error, fmt::format("Can't copy: {}", SDL_GetError()));
  }
}

// The harmless answer comes first, where the pad's cursor starts.
void FileActions::draw_question(const Question& question) {
  Widgets::text("Replace this file?", kAmber, widgets_.theme.large);
  Widgets::text(question.path.string(), kTeal);
  Widgets::text(warning_for(question.loss));
  ImGui::Spacing();
  if (widgets_.main_button("Choose another name", -1)) {
    show_picker(FilePicker::Purpose::save, question.path);
  }
  if (widgets_.button("Replace it", -1)) {
    notices_.attempt([&] { export_now(question.path); });
  }
  if (widgets_.button("Cancel", -1)) {
    close_page();
  }
}

}  // namespace hangtime
