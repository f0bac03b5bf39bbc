// Export, open and copy: their buttons, and the pages that take over the panel to ask something.
#pragma once

#include <cstdint>
#include <optional>

#include "io/document.hpp"
#include "ui/file_picker.hpp"
#include "ui/notices.hpp"
#include "ui/widgets.hpp"

namespace hangtime {

enum class FileCommand : std::uint8_t { save, save_as, open, copy };

class FileActions {
 public:
  FileActions(Document& document, Widgets& widgets, Notices& notices)
      : document_(document), widgets_(widgets), notices_(notices) {}

  void run(FileCommand command);

  // Returns the command whose button was pressed.
  std::optional<FileCommand> draw_buttons();

  [[nodiscard]] bool has_page() const { return picker_ || question_; }
  void close_page();

  // Returns a file that the user chose to open.
  std::optional<fs::path> draw_page();

 private:
  struct Question {
    fs::path path;
    Loss loss = Loss::nothing;
  };

  void show_picker(FilePicker::Purpose purpose, const fs::path& near);
  void export_or_ask(const fs::path& path);
  void export_now(const fs::path& path);
  void copy();
  void draw_question(const Question& question);

  Document& document_;
  Widgets& widgets_;
  Notices& notices_;
  std::optional<FilePicker> picker_;
  std::optional<Question> question_;
};

}  // namespace hangtime
