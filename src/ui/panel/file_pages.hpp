// The pages that replace the panel's tabs while a file dialog is open.
#pragma once

#include <optional>
#include <tuple>

#include "ui/panel/engine_page.hpp"
#include "ui/panel/file_picker.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/dialogs.hpp"

namespace hangtime {

class FilePages {
 public:
  FilePages(const Dialogs& dialogs, const Settings& settings, const Notices& notices,
            bool downloads, CommandQueue& commands, Widgets& widgets)
      : dialogs_(dialogs),
        commands_(commands),
        widgets_(widgets),
        engine_(settings, notices, downloads, commands, widgets) {}

  // Call this before drawing each frame. It starts a fresh page for each newly opened dialog.
  void follow_dialogs();

  [[nodiscard]] bool has_page() const { return dialogs_.any_open(); }
  [[nodiscard]] bool asks_for_text() const {
    return dialogs_.choices.empty() && !dialogs_.question &&
           (dialogs_.request || engine_.asks_for_text());
  }
  void go_back();
  void draw();
  // The engine export page previews its files in place of the room.
  [[nodiscard]] bool has_preview() const { return dialogs_.engine.has_value(); }
  void draw_preview(float width) { engine_.draw_preview(width); }

 private:
  // Identifies the current page: the two dialogs' serials, and whether each is asking a question.
  using PageKey = std::tuple<int, int, bool, bool>;

  void draw_choices();
  void draw_question(const ReplaceQuestion& question);

  const Dialogs& dialogs_;
  CommandQueue& commands_;
  Widgets& widgets_;
  EnginePage engine_;
  std::optional<FilePicker> picker_;  // for the open FileRequest
  int picker_serial_ = 0;
  PageKey page_{};
};

}  // namespace hangtime
