#include "ui/panel/file_actions.hpp"

#include <fmt/format.h>

#include "io/level_files.hpp"
#include "io/maps/map_file.hpp"
#include "io/replay_file.hpp"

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
  workspace_.notices.attempt([&] {
    switch (command) {
      case FileCommand::save:
        return save_or_ask(Purpose::save, document_.export_path());
      case FileCommand::save_as:
        return show_picker(Purpose::save, document_.export_path());
      case FileCommand::open:
        return show_picker(Purpose::open, document_.export_path());
      case FileCommand::copy:
        return workspace_.copy(document_.json(workspace_.export_tile_size()), "the tuning as JSON");
      case FileCommand::to_engine:
        close_page();
        return engine_.open();
      case FileCommand::save_preset:
        return show_picker(Purpose::save_preset, workspace_.shipped.own_preset_path("my-feel"));
      case FileCommand::save_replay:
        return begin_replay();
    }
  });
}

std::optional<FileCommand> FileActions::draw_buttons() {
  std::optional<FileCommand> command;
  if (widgets_.button("Export to GameMaker, Godot or Unity...", -1)) {
    command = FileCommand::to_engine;
  }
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
  const double tile = workspace_.export_tile_size().value_or(document_.values().tile_size);
  widgets_.caption(fmt::format("Ctrl+S exports to {}{}", document_.export_path().string(),
                               tile == document_.values().tile_size
                                   ? ""
                                   : fmt::format(", scaled to this level's {} px tiles", tile)));
  return command;
}

void FileActions::go_back() {
  picker_ || question_ ? close_page() : engine_.go_back();
}

void FileActions::close_page() {
  if (has_page()) {
    widgets_.pad.move_to(0);
  }
  picker_.reset();
  question_.reset();
}

void FileActions::draw_page() {
  if (question_) {
    return draw_question(Question(*question_));  // a copy, since answering closes the page
  }
  if (!picker_) {
    return engine_.draw();
  }
  const FilePicker::Outcome outcome = picker_->draw(widgets_);
  const Purpose purpose = picker_->purpose();
  if (outcome.cancelled || (outcome.picked && purpose == Purpose::open)) {
    close_page();
  }
  if (outcome.picked && purpose == Purpose::open) {
    workspace_.open_file(*outcome.picked);
  } else if (outcome.picked) {
    workspace_.notices.attempt([&] {
      save_or_ask(purpose, purpose == Purpose::save_preset
                               ? workspace_.shipped.own_preset_path(outcome.picked->string())
                               : *outcome.picked);
    });
  }
}

void FileActions::show_picker(Purpose purpose, const fs::path& near) {
  question_.reset();
  picker_.emplace(purpose, near);
  widgets_.pad.move_to(0);
}

void FileActions::begin_replay() {
  replay_ = replay_of(workspace_.play().history(), workspace_.play().level());
  const fs::path beside = replay_path_.empty() ? document_.export_path() : replay_path_;
  show_picker(Purpose::save_replay, beside.parent_path() / "replay.json");
}

void FileActions::save_or_ask(Purpose purpose, const fs::path& path) {
  if (is_made_from(workspace_.play().level(), path)) {
    throw UserError(fmt::format(
        "{}: the level is made from this file, so it is never written to; choose another name",
        path.string()));
  }
  const Loss loss = document_.loss_on_export(path);
  if (purpose == Purpose::save ? loss == Loss::nothing : !is_file(path)) {
    return save_now(purpose, path);
  }
  std::string warning(purpose == Purpose::save ? warning_for(loss) : "It is already there.");
  if (const auto kind = level_file_kind(path)) {
    warning = fmt::format("This is {}.", *kind);
  }
  question_ = Question{purpose, purpose == Purpose::save_preset ? path : full_path(path), warning};
  widgets_.pad.move_to(0);
}

void FileActions::save_now(Purpose purpose, const fs::path& path) {
  std::string news;
  if (purpose == Purpose::save) {
    document_.export_to(path, workspace_.export_tile_size());
    news = "Exported to " + document_.base().path.string();
  } else if (purpose == Purpose::save_preset) {
    document_.save_as_preset(path.stem().string());
    news = "Saved the preset " + path.stem().string();
  } else {
    write_atomically(path, replay_json(path, replay_));
    replay_path_ = full_path(path);
    news = "Saved the replay as " + replay_path_.string();
  }
  workspace_.notices.add(Tone::done, news);
  close_page();
}

// The harmless answer comes first, where the pad's cursor starts.
void FileActions::draw_question(const Question& question) {
  constexpr const char* kTitle = "Replace this file?";
  ImGui::BeginChild(kTitle);
  Widgets::text(kTitle, kAmber, widgets_.theme.large);
  Widgets::text(question.path.string(), kTeal);
  Widgets::text(question.warning);
  ImGui::Spacing();
  if (widgets_.main_button("Choose another name", -1)) {
    show_picker(question.purpose, question.path);
  }
  if (widgets_.button("Replace it", -1)) {
    workspace_.notices.attempt([&] { save_now(question.purpose, question.path); });
  }
  if (widgets_.button("Cancel", -1)) {
    close_page();
  }
  ImGui::EndChild();
}

}  // namespace hangtime
