#include "workbench/room_saving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"
#include "export/tiled_map.hpp"
#include "formats/level_files.hpp"
#include "levels/loading/map_file.hpp"
#include "workbench/sketch/sketch_draft.hpp"
#include "workbench/sketching.hpp"

namespace hangtime {
namespace {

// A save in the middle of a stroke leaves that stroke out.
OpenSketch& sketch_to_save(WorkbenchState& state) {
  cancel_stroke(state);
  return sketch_of_level(state);
}

// "Clover Run" gives "clover-run".
std::string file_stem_for(std::string_view title) {
  constexpr std::size_t kLongestStem = 40;
  std::string stem;
  for (const char letter : folded(title.substr(0, title.rfind(".txt")).substr(0, kLongestStem))) {
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
      stem += letter;
    } else if (!stem.empty() && stem.back() != '-') {
      stem += '-';
    }
  }
  stem.erase(stem.find_last_not_of('-') + 1);
  return stem.empty() ? "room" : stem;
}

void note_room_saved(WorkbenchState& state, const fs::path& path) {
  OpenSketch& open = *state.sketch_pad.open;
  open.saved_text = open.versions.present().text;
  open.file = open.source.path = full_path(path);
  open.source.name.clear();
  open.source.title = path.filename().string();
  if (state.level().info.path != open.file) {
    show_present_version(state);
  }
  keep_sketch_draft(state.sketch_pad);
}

}  // namespace

fs::path suggested_room_path(WorkbenchState& state, FilePurpose purpose) {
  fs::path path = sketch_to_save(state).file;
  if (path.empty()) {
    path = state.document.export_path().replace_filename(file_stem_for(state.level().info.title) +
                                                         ".txt");
  }
  return purpose == FilePurpose::save_room ? path : path.replace_extension(".tmx");
}

std::string warning_on_saving_room(WorkbenchState& state, FilePurpose purpose,
                                   const fs::path& path) {
  const OpenSketch& open = sketch_to_save(state);
  state.resources.guard.check(path);
  const bool is_room = purpose == FilePurpose::save_room;
  if (is_room ? looks_like_a_map(path, "") : folded(path.extension().string()) != ".tmx") {
    throw UserError(fmt::format("{}: it could not be opened again by that name; end it in {}",
                                path.string(), is_room ? ".txt" : ".tmx"));
  }
  if (!is_file(path)) {
    return "";
  }
  if (is_room && full_path(path) == open.file) {
    return room_text_on_disk(path) == open.saved_text
               ? ""
               : "Another program has changed this file since Hangtime last saw it. Those changes "
                 "would be lost.";
  }
  const auto kind = level_file_kind(path);
  return kind ? fmt::format("This is {}.", *kind) : "It is already there.";
}

std::string save_room(WorkbenchState& state, FilePurpose purpose, const fs::path& path) {
  const OpenSketch& open = sketch_to_save(state);
  state.resources.guard.check(path);
  if (purpose == FilePurpose::save_room) {
    write_atomically(path, open.versions.present().text);
    note_room_saved(state, path);
    return "Saved the room as " + full_path(path).string();
  }
  const std::string map = tiled_map_of(state.level());
  // Maps in one folder share the picture, and the user may have repainted it.
  if (const fs::path image = full_path(path).replace_filename(kTiledImageName); !is_file(image)) {
    write_atomically(image, tiled_image(state.resources.shipped));
  }
  write_atomically(path, map);
  return fmt::format("Saved the Tiled map as {}, beside {}", full_path(path).string(),
                     kTiledImageName);
}

// A page can't know that a download was kept, so the sketch stays unsaved and keeps its draft.
void download_room(WorkbenchState& state, Browser& browser, FilePurpose purpose) {
  fs::path name = suggested_room_path(state, purpose).filename();
  if (purpose == FilePurpose::save_room) {
    browser.download(name.string(), state.sketch_pad.open->versions.present().text);
  } else {
    const std::array files{ExportedFile{name, tiled_map_of(state.level())},
                           ExportedFile{kTiledImageName, tiled_image(state.resources.shipped)}};
    browser.download_as_zip(name.stem().string(), files);
    name.replace_extension(".zip");
  }
  state.notices.add(Tone::done, "Downloading " + name.string());
}

}  // namespace hangtime
