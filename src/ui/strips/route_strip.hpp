// The route check's strip under the room: its answer, its buttons, and a map of the whole level.
#pragma once

#include <memory>
#include <optional>

#include "formats/settings.hpp"
#include "platform/sdl.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/session.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class RouteStrip {
 public:
  RouteStrip(const RouteCheck& routes, const Session& session, const Document& document,
             const Settings& settings, CommandQueue& commands, Widgets& widgets,
             SDL_Renderer* renderer)
      : routes_(routes),
        session_(session),
        document_(document),
        settings_(settings),
        commands_(commands),
        widgets_(widgets),
        renderer_(renderer) {}

  // Returns the height in points, or 0 while the route check is off. `below` is the timeline's
  // height. The minimap gives up its space to the timeline.
  [[nodiscard]] float height(float width, float below) const;

  // Sizes are in points.
  void draw(float width, float below, float pixels_per_point, bool has_ghost);

  // While the mouse is over the minimap, returns a view centred on that place. Otherwise returns
  // `usual`.
  [[nodiscard]] View view_for(const View& usual);

  // In a level with no goal, a click in the room sets the route's target.
  void take_click(const Hud& hud) const;

 private:
  [[nodiscard]] float extra_row(float width) const;
  void draw_buttons(float width, bool has_ghost);
  void draw_legend(float width) const;
  void draw_map(float pixels_per_point);
  void draw_on_map(ImVec2 corner, double points_a_pixel) const;
  void upload(const std::shared_ptr<const ReachPicture>& picture);

  const RouteCheck& routes_;
  const Session& session_;
  const Document& document_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  SDL_Renderer* renderer_;
  std::shared_ptr<const ReachPicture> shown_;
  Owned<SDL_Texture> texture_;      // holds the pixels of `shown_`
  std::optional<Vec2> pointed_at_;  // the room position under the mouse on the minimap
  Box in_view_;
};

}  // namespace hangtime
