// A sketch's draft is its text room, below one line that says which file the changes are to.
#pragma once

#include <string>
#include <string_view>

#include "workbench/sketch/sketch_pad.hpp"

namespace hangtime {

struct SketchDraft {
  std::string text;
  std::string title;
  fs::path file;
  // The file's text, if it is still what the sketch began from. Otherwise it is empty, so that
  // saving asks first.
  std::string saved_text;
};

std::string sketch_draft_text(const OpenSketch& open);
SketchDraft read_sketch_draft(const fs::path& path);

// A room file's text with any byte-order mark, or nothing if there is no such file to read.
std::optional<std::string> room_text_on_disk(const fs::path& path);

}  // namespace hangtime
