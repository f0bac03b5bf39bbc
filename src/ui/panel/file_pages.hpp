// The pages that take over the panel while the workbench has a question about a file.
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
            CommandQueue& commands, Widgets& widgets)
      : dialogs_(dialogs),
        commands_(commands),
        widgets_(widgets),
        engine_(settings, notices, commands, widgets) {}

  // Before each frame is drawn: starts a fresh page for each dialog that has opened.
  void follow_dialogs();

  [[nodiscard]] bool has_page() const { return dialogs_.any_open(); }
  [[nodiscard]] bool asks_for_text() const {
    return !dialogs_.question && (dialogs_.request || engine_.asks_for_text());
  }
  void go_back();
  void draw();
  // The page for an engine shows its files in place of the room.
  [[nodiscard]] bool has_preview() const { return dialogs_.engine.has_value(); }
  void draw_preview(float width) { engine_.draw_preview(width); }

 private:
  // Tells one page from another: the two dialogs' serials, and whether each has a question.
  using PageKey = std::tuple<int, int, bool, bool>;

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
