#include "ui/overlays/apex_handle.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace hangtime {
namespace {

constexpr float kGrip = 12;      // the handle's hit radius, in layout units
constexpr float kClickSlop = 3;  // layout units that a click may move before it is a drag
// A drag is converted to frames at the run speed. This floor, in px/frame, stops a slow run from
// making the drag too sensitive.
constexpr double kLeastPixelsAFrame = 1;

bool is_within(ImVec2 point, ImVec2 centre, float reach) {
  return std::abs(point.x - centre.x) <= reach && std::abs(point.y - centre.y) <= reach;
}

}  // namespace

void ApexHandle::draw(Hud& hud, ControlIndex& controls) {
  const ImGuiIO& io = ImGui::GetIO();
  const std::vector<ShownArc>& arcs = previews_.arcs();
  if (!io.MouseDown[0]) {
    drag_.reset();
  }
  if (drag_) {
    follow_mouse(*drag_, hud);
  }
  if (arcs.empty() || (!session_.is_still() && !drag_)) {
    return;
  }
  const Theme& theme = hud.theme();
  const ImVec2 apex = hud.point_of(arcs.front().arc.points[arcs.front().arc.apex]);
  controls.add({"Apex handle", apex, apex});
  const bool hovered = !io.WantCaptureMouse && is_within(io.MousePos, apex, theme.units(kGrip));
  if (hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    const Tuning& tuning = shown_.values;
    const Measurements& measured = previews_.measurements();
    drag_ = Drag{io.MousePos, tuning, measured.jump_height.value_or(0),
                 measured.frames_to_apex.value_or(0)};
  }
  const float size = theme.units(hovered || drag_ ? 15 : 11);
  hud.draw_block(apex, {size, size}, kCream);
  hud.draw_block(apex, {size - theme.units(6), size - theme.units(6)}, kOrange);
  if (hovered || drag_) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  }
  if (hovered && !drag_) {
    hud.draw_tag("Drag: up for height, sideways for time", {apex.x, apex.y - theme.units(48)},
                 kAmber);
  }
}

// The target height is rounded to whole pixels, and the target time to whole frames.
void ApexHandle::follow_mouse(Drag& drag, const Hud& hud) const {
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  if (!ImGui::IsMousePosValid() ||
      (drag.targets == Targets{} && is_within(mouse, drag.mouse, hud.theme().units(kClickSlop)))) {
    return;
  }
  const double pixels_a_point =
      hud.room_pixels_a_point() * drag.tuning.tile_size / session_.play().level().room.tile_size;
  const double up = (drag.mouse.y - mouse.y) * pixels_a_point;
  const double ahead = (mouse.x - drag.mouse.x) * pixels_a_point * previews_.facing();
  const double frames = drag.frames + ahead / std::max(drag.tuning.max_speed, kLeastPixelsAFrame);
  const Targets targets{
      std::clamp(std::round(drag.height + up), 1.0, kMostTargetLength),
      static_cast<int>(std::clamp(std::round(frames), 1.0, 1.0 * kMostTargetFrames))};
  if (std::exchange(drag.targets, targets) != targets) {
    commands_.issue(command::SolveFrom{targets, drag.tuning});
  }
}

}  // namespace hangtime
