// A page of the panel that picks a file to open or to write, a folder, or a name for a preset.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"
#include "ui/widgets/text_field.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/dialogs.hpp"

namespace hangtime {

class FilePicker {
 public:
  struct Outcome {
    bool cancelled = false;
    std::optional<fs::path> picked{};  // for a preset or a download, its name
    bool pastes = false;               // a link was pasted, which may be too long for the field
  };

  // Starts in the folder that holds `near`. For saving, it suggests an unused name, because a pad
  // can't type.
  FilePicker(FilePurpose purpose, const fs::path& near);

  Outcome draw(Widgets& widgets);

 private:
  struct Entry {
    fs::path path;
    std::string label;
    bool folder = false;
  };

  [[nodiscard]] bool asks_only_for_a_name() const;
  void enter(const fs::path& folder);
  void set_name(const std::string& name);
  TextField::Outcome draw_name();
  std::optional<fs::path> draw_entries(Widgets& widgets, const char* title);
  [[nodiscard]] fs::path typed_path() const;

  FilePurpose purpose_;
  fs::path folder_;
  std::vector<Entry> entries_;
  TextField field_;
  std::string name_;
  std::string offered_name_;  // the suggested name's exact bytes, which the field may not show
};

}  // namespace hangtime
