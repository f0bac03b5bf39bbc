// The handle on the arc's apex. Dragging it up asks for height, and along the run for time.
#pragma once

#include <optional>

#include "ui/overlays/hud.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class ApexHandle {
 public:
  void draw(Hud& hud, const Workspace& workspace);
  [[nodiscard]] bool is_held() const { return drag_.has_value(); }

 private:
  // A drag is measured from its start, so it works the same when a ceiling stops the arc.
  struct Drag {
    ImVec2 mouse;
    Tuning tuning;
    double height = 0;  // px of the tuning
    double frames = 0;
    Wish wish{};  // the last one made
  };

  static void follow_mouse(Drag& drag, const Hud& hud, const Workspace& workspace);

  std::optional<Drag> drag_;
};

}  // namespace hangtime
