// The page of the panel that exports to an engine, with a preview of each file over the room.
#pragma once

#include <cstddef>
#include <optional>

#include "ui/panel/code_view.hpp"
#include "ui/panel/file_picker.hpp"
#include "workbench/commands.hpp"
#include "workbench/dialogs.hpp"

namespace hangtime {

class EnginePage {
 public:
  // If `downloads` is true, the export is a zip, and there is no folder to choose.
  EnginePage(const Settings& settings, const Notices& notices, bool downloads,
             CommandQueue& commands, Widgets& widgets)
      : settings_(settings),
        notices_(notices),
        downloads_(downloads),
        commands_(commands),
        widgets_(widgets) {}

  // Call this before drawing each frame, to keep the preview in step with the dialog's files.
  void follow(const std::optional<EngineDialog>& dialog);

  [[nodiscard]] bool asks_for_text() const { return picker_.has_value(); }
  // Closes the folder picker. Returns true if it was open.
  bool close_picker();

  void draw(const EngineDialog& dialog);  // inside the panel
  void draw_preview(float width) { preview_.draw(widgets_.theme, width); }

 private:
  void show_file(const EngineExport& exported, std::size_t index);
  void draw_choices(const ExportRequest& request);
  void draw_files(const EngineDialog& dialog);
  void draw_paste_back(const EngineDialog& dialog);
  void draw_buttons(const EngineDialog& dialog);
  void draw_picker();
  void draw_question(const EditedFiles& edited, const fs::path& folder);

  const Settings& settings_;
  const Notices& notices_;
  bool downloads_;
  CommandQueue& commands_;
  Widgets& widgets_;
  int serial_ = 0;                          // the serial of the dialog being shown
  std::optional<ExportRequest> previewed_;  // the request that the preview was made from
  std::size_t shown_ = 0;
  bool shows_numbers_ = false;
  CodeView preview_;
  std::optional<FilePicker> picker_;
};

}  // namespace hangtime
