// The page of the panel that exports to an engine, with a preview of each file over the room.
#pragma once

#include <optional>
#include <string>

#include "io/engines/export_folder.hpp"
#include "ui/panel/code_view.hpp"
#include "ui/panel/file_picker.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class EnginePage {
 public:
  EnginePage(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace), widgets_(widgets), settings_(workspace.settings) {}

  void open();
  [[nodiscard]] bool is_open() const { return open_; }
  [[nodiscard]] bool asks_for_text() const { return picker_.has_value(); }

  // Closes the folder's picker or the question, or else the page.
  void go_back();

  void draw();  // inside the panel
  void draw_preview(float width) { preview_.draw(widgets_.theme, width); }

 private:
  void stop_asking();
  void refresh();
  void show_file(std::size_t index);
  [[nodiscard]] fs::path folder() const;
  void export_or_ask();
  void export_sparing(const std::vector<std::string>& spared);

  void draw_choices();
  void draw_files();
  void draw_buttons();
  void draw_picker();
  void draw_question(const EditedFiles& edited);

  const Workspace& workspace_;
  Widgets& widgets_;
  Settings& settings_;
  bool open_ = false;
  std::optional<ExportRequest> request_;  // that the next three are for
  EngineExport exported_;
  std::string refusal_;  // why there are no files
  std::size_t shown_ = 0;
  CodeView preview_;
  std::optional<FilePicker> picker_;
  std::optional<EditedFiles> question_;
};

}  // namespace hangtime
