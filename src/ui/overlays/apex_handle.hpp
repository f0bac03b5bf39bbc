// The handle on the arc's apex. Dragging it up asks for height, and along the run for time.
#pragma once

#include <optional>

#include "ui/overlays/hud.hpp"
#include "ui/widgets/control_index.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class ApexHandle {
 public:
  ApexHandle(const Session& session, const Previews& previews, const Document& document,
             CommandQueue& commands)
      : session_(session), previews_(previews), document_(document), commands_(commands) {}

  void draw(Hud& hud, ControlIndex& controls);
  [[nodiscard]] bool is_held() const { return drag_.has_value(); }

 private:
  // A drag is measured from its start, so it works the same when a ceiling stops the arc.
  struct Drag {
    ImVec2 mouse;
    Tuning tuning;
    double height = 0;  // px of the tuning
    double frames = 0;
    Targets targets{};  // the last one made
  };

  void follow_mouse(Drag& drag, const Hud& hud) const;

  const Session& session_;
  const Previews& previews_;
  const Document& document_;
  CommandQueue& commands_;
  std::optional<Drag> drag_;
};

}  // namespace hangtime
