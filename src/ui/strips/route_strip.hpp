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
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

class RouteStrip {
 public:
  RouteStrip(const RouteCheck& routes, const Session& session, const Document& document,
             const ShownTuning& tuning, const Settings& settings, CommandQueue& commands,
             Widgets& widgets, SDL_Renderer* renderer)
      : routes_(routes),
        session_(session),
        document_(document),
        tuning_(tuning),
        settings_(settings),
        commands_(commands),
        widgets_(widgets),
        renderer_(renderer) {}

  // All sizes are in points, and are 0 while the route check is off. `below` is the timeline's
  // height. The map goes under the words, and gives up its space to the timeline. A tall level's
  // map is a column beside the room instead, where it is larger.
  [[nodiscard]] float words_height(float width) const;
  [[nodiscard]] float height(float width, float below) const;
  [[nodiscard]] float column_width(float width) const;

  void draw(float width, float below, float pixels_per_point, bool has_ghost);

  struct MapPointer {
    Vec2 position;  // in the room
    bool is_clicked = false;
  };
  // Returns where the pointer is on the map, if a click there means Play from here. In a level with
  // no goal a left click sets the route's target instead, unless the user `is_picking` a start.
  [[nodiscard]] std::optional<MapPointer> take_map_pointer(bool is_picking);

  // While the mouse is over the minimap, returns a view centred on that place. Otherwise returns
  // `usual`.
  [[nodiscard]] View view_for(const View& usual);

  // The route of the remedy that the mouse was over when the strip was last drawn, or null.
  [[nodiscard]] const routing::Route* previewed_route() const {
    return routes_.remedies() ? previewed_.get() : nullptr;
  }

  [[nodiscard]] Unit room_length_unit() const;

  // In a level with no goal, a click in the room sets the route's target.
  void take_click(const Hud& hud) const;

 private:
  [[nodiscard]] float map_height(float width) const;
  [[nodiscard]] float extra_row(float width) const;
  void draw_buttons(float width, bool has_ghost);
  void draw_remedies(ImVec2 strip_corner, bool has_ghost);
  void look_at_shortfall();
  void draw_legend(float width) const;
  void draw_words(float width);
  void draw_map(const Box& space, float pixels_per_point);
  void draw_on_map(ImVec2 corner, double points_a_pixel) const;
  void upload(const std::shared_ptr<const ReachPicture>& picture);

  const RouteCheck& routes_;
  const Session& session_;
  const Document& document_;
  const ShownTuning& tuning_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  SDL_Renderer* renderer_;
  std::shared_ptr<const ReachPicture> shown_;
  Owned<SDL_Texture> texture_;       // holds the pixels of `shown_`
  std::optional<Vec2> pointed_at_;   // the room position under the mouse on the minimap
  std::optional<Vec2> looked_at_;    // that, or the jump that falls short: the view moves there
  std::optional<int> clicked_with_;  // the mouse button that clicked there
  std::shared_ptr<const routing::Route> previewed_;
  Box in_view_;
};

}  // namespace hangtime
