#include "workbench/sketch/sketch_pad.hpp"

#include <utility>

#include "base/limits.hpp"

namespace hangtime {

void OpenSketch::note_version() {
  SketchVersion version{sketch.text(), sketch.bounds().first};
  if (version != versions.present()) {
    versions.note(std::move(version));
    versions.keep_within(kMostSketchUndoBytes,
                         [](const SketchVersion& old) { return old.text.size(); });
  }
}

}  // namespace hangtime
