// Export, save, open and copy: their buttons, and the pages that take over the panel to ask.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "ui/panel/engine_page.hpp"
#include "ui/panel/file_picker.hpp"
#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

enum class FileCommand : std::uint8_t {
  save,
  save_as,
  open,
  copy,
  save_preset,
  save_replay,
  to_engine
};

class FileActions {
 public:
  FileActions(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace),
        document_(workspace.document),
        widgets_(widgets),
        engine_(workspace, widgets) {}

  void run(FileCommand command);

  // Returns the command whose button was pressed.
  std::optional<FileCommand> draw_buttons();

  [[nodiscard]] bool has_page() const { return picker_ || question_ || engine_.is_open(); }
  [[nodiscard]] bool asks_for_text() const {
    return !question_ && (picker_ || engine_.asks_for_text());
  }
  void go_back();
  void draw_page();

  // An engine's page shows its files in place of the room.
  [[nodiscard]] bool has_preview() const { return engine_.is_open(); }
  void draw_preview(float width) { engine_.draw_preview(width); }

 private:
  using Purpose = FilePicker::Purpose;

  struct Question {
    Purpose purpose = Purpose::save;
    fs::path path;
    std::string warning;
  };

  void close_page();
  void show_picker(Purpose purpose, const fs::path& near);
  void begin_replay();
  void save_or_ask(Purpose purpose, const fs::path& path);
  void save_now(Purpose purpose, const fs::path& path);
  void draw_question(const Question& question);

  const Workspace& workspace_;
  Document& document_;
  Widgets& widgets_;
  EnginePage engine_;
  std::optional<FilePicker> picker_;
  std::optional<Question> question_;
  Replay replay_;         // that is being saved
  fs::path replay_path_;  // where the last one went
};

}  // namespace hangtime
