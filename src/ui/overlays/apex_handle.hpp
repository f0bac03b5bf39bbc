// The draggable handle on the jump arc's apex. Dragging vertically sets the jump's height, and
// dragging horizontally sets its time to apex.
#pragma once

#include <optional>

#include "ui/overlays/hud.hpp"
#include "ui/widgets/control_index.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

class ApexHandle {
 public:
  ApexHandle(const Session& session, const Previews& previews, const ShownTuning& shown,
             CommandQueue& commands)
      : session_(session), previews_(previews), shown_(shown), commands_(commands) {}

  void draw(Hud& hud, ControlIndex& controls);
  [[nodiscard]] bool is_held() const { return drag_.has_value(); }

 private:
  // The state when the drag began. Measuring from there makes a drag work the same when a ceiling
  // cuts the arc short.
  struct Drag {
    ImVec2 mouse;
    Tuning tuning;
    double height = 0;  // in the tuning's pixels
    double frames = 0;
    Targets targets{};  // the targets last sent to the solver
  };

  void follow_mouse(Drag& drag, const Hud& hud) const;

  const Session& session_;
  const Previews& previews_;
  const ShownTuning& shown_;
  CommandQueue& commands_;
  std::optional<Drag> drag_;
};

}  // namespace hangtime
