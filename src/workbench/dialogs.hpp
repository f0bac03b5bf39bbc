// The state of the dialogs that ask the user about opening or writing a file. The panel shows each
// dialog as a page, and sends the user's answer back as a command.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "export/export_folder.hpp"
#include "export/paste_back.hpp"
#include "formats/replay.hpp"

namespace hangtime {

enum class FilePurpose : std::uint8_t {
  open,
  save,
  save_replay,
  save_sheet,
  save_room,       // a .txt
  save_tiled_map,  // a .tmx
  save_preset,
  folder,
  download
};

// Asks the user to choose a file.
struct FileRequest {
  FilePurpose purpose = FilePurpose::open;
  fs::path near;   // where to start looking, and the name to suggest
  int serial = 0;  // differs for each request, so the panel can tell that a new one has opened
};

// Asks the user to confirm a save that would overwrite something.
struct ReplaceQuestion {
  FilePurpose purpose = FilePurpose::save;
  fs::path path;
  std::string warning;
};

// The export to an engine. Its files are regenerated whenever the tuning changes.
struct EngineDialog {
  int serial = 0;
  std::optional<ExportRequest> request{};  // the input that produced `exported` or `refusal`
  EngineExport exported{};
  Stepping stepping{};  // of the user's own script, which `numbers` are for
  PasteBack numbers{};
  std::string refusal{};  // the error message, if the export produced no files
  fs::path folder{};
  std::optional<EditedFiles> question{};  // set while the user is asked whether to replace these
};

// The open dialogs. When several are open, the one declared first here is on top.
struct Dialogs {
  std::vector<fs::path> choices;  // dropped files that could each be opened; the user picks one
  std::optional<ReplaceQuestion> question;
  std::optional<FileRequest> request;
  std::optional<EngineDialog> engine;

  int last_serial = 0;
  Replay replay;              // the replay to save once the user has named its file
  fs::path replay_path;       // where the last replay was saved
  fs::path last_map;          // the last map that the user tried to open
  std::string download_name;  // for the tuning, once the user has chosen one

  [[nodiscard]] bool any_open() const { return !choices.empty() || question || request || engine; }
};

}  // namespace hangtime
