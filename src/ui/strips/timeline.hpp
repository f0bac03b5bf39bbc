// The strip under the room: pause, step and speed, a bar to scrub with, and the plots.
#pragma once

#include <cstdint>

#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class Timeline {
 public:
  Timeline(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace), widgets_(widgets) {}

  // It slides in while paused, watching a replay or switched on. Returns the points that it covers.
  float slide(double now);

  // Says whether saving a replay was asked for. `width` is in points.
  bool draw(float width);

 private:
  bool draw_buttons();
  void draw_replay_buttons();
  void draw_scrub_bar(float left, float width);
  void draw_plot_area(float left, float width);

  const Workspace& workspace_;
  Widgets& widgets_;
  double shown_share_ = 0;
  double last_time_ = 0;
  std::int64_t last_frame_ = 0;  // at the plots' right edge
};

}  // namespace hangtime
