// What the workbench is asking the user before it writes or opens a file. The panel shows each as a
// page, and answers with a command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "export/export_folder.hpp"
#include "formats/replay.hpp"

namespace hangtime {

enum class FilePurpose : std::uint8_t { open, save, save_replay, save_preset, folder };

// A file has to be chosen.
struct FileRequest {
  FilePurpose purpose = FilePurpose::open;
  fs::path near;   // where to start looking, and the name to suggest
  int serial = 0;  // tells this request from the one before
};

// Saving would destroy something.
struct ReplaceQuestion {
  FilePurpose purpose = FilePurpose::save;
  fs::path path;
  std::string warning;
};

// An export to an engine is being prepared. It follows the tuning until it is closed.
struct EngineDialog {
  int serial = 0;
  std::optional<ExportRequest> request{};  // that the next two were made for
  EngineExport exported{};
  std::string refusal{};  // why there are no files
  fs::path folder{};
  std::optional<EditedFiles> question{};  // set while the user is asked whether to replace these
};

// Where several are open, the first is on top.
struct Dialogs {
  std::optional<ReplaceQuestion> question;
  std::optional<FileRequest> request;
  std::optional<EngineDialog> engine;

  int last_serial = 0;
  Replay replay;         // that is waiting for a name
  fs::path replay_path;  // where the last one was saved

  [[nodiscard]] bool any_open() const { return question || request || engine; }
};

}  // namespace hangtime
