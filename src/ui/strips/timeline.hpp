// The strip under the room: pause, step and speed, a bar to scrub with, and the plots.
#pragma once

#include <cstdint>

#include "formats/settings.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/play/previews.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

class Timeline {
 public:
  Timeline(const Session& session, const Previews& previews, const Document& document,
           const ShownTuning& shown, const Settings& settings, CommandQueue& commands,
           Widgets& widgets)
      : session_(session),
        previews_(previews),
        document_(document),
        shown_(shown),
        settings_(settings),
        commands_(commands),
        widgets_(widgets) {}

  // Animates the timeline, which shows while paused, during a replay or when switched on. Returns
  // its visible height in points. Its curves shrink to fit in `most_height`.
  float slide(double now, float most_height);

  // Returns true if the user pressed "Save replay...". `width` is in points.
  bool draw(float width);

 private:
  [[nodiscard]] float full_height() const;
  bool draw_buttons();
  void draw_replay_buttons();
  void draw_scrub_bar(float left, float width);
  void draw_plot_area(float left, float width);

  const Session& session_;
  const Previews& previews_;
  const Document& document_;
  const ShownTuning& shown_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  float curve_height_ = 0;  // layout units
  double shown_share_ = 0;
  double last_time_ = 0;
  std::int64_t last_frame_ = 0;  // at the plots' right edge
};

}  // namespace hangtime
