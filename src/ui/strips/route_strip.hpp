// The route check's strip under the room: its answer, its buttons, and a map of the whole level.
#pragma once

#include <memory>
#include <optional>

#include "game/sdl.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class RouteStrip {
 public:
  RouteStrip(const Workspace& workspace, Widgets& widgets, SDL_Renderer* renderer)
      : workspace_(workspace), widgets_(widgets), renderer_(renderer) {}

  // In points; 0 while the check is off. It leaves out its map when the timeline takes `below`.
  [[nodiscard]] float height(float below) const;

  // Sizes are in points.
  void draw(float width, float below, float pixels_per_point);

  // The room is shown at the place on the map that the mouse is over.
  [[nodiscard]] View view_for(const View& usual);

  // A click on the room sets a target, where the level takes one.
  void take_click(const Hud& hud) const;

 private:
  void draw_buttons(float width);
  void draw_legend(float width) const;
  void draw_map(float pixels_per_point);
  void draw_on_map(ImVec2 corner, double points_a_pixel) const;
  void upload(const std::shared_ptr<const ReachPicture>& picture);

  const Workspace& workspace_;
  Widgets& widgets_;
  SDL_Renderer* renderer_;
  std::shared_ptr<const ReachPicture> shown_;
  Owned<SDL_Texture> texture_;      // of that
  std::optional<Vec2> pointed_at_;  // in the room
  Box in_view_;
};

}  // namespace hangtime
