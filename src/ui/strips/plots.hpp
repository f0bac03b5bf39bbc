// The timeline's plots of height, velocity, inputs and timers, on a shared time axis.
#pragma once

#include <cmath>
#include <cstdint>

#include "formats/units.hpp"
#include "ui/widgets/theme.hpp"
#include "workbench/play/previews.hpp"

namespace hangtime {

// These sizes are in layout units. The height is that of the two curves and of all else.
constexpr float kLeastCurveHeight = 34;
constexpr float kMostCurveHeight = 43;
float plots_height(const Play& play, float curve_height);

// Maps frames to horizontal positions. Each step has a column of its own.
struct TimeAxis {
  static constexpr int kSteps = 4 * kStepsPerSecond;

  float left = 0;   // points
  float width = 0;  // points
  std::int64_t last_frame = 0;

  [[nodiscard]] std::int64_t first_frame() const { return last_frame - kSteps + 1; }

  // Returns the left edge of the frame's column.
  [[nodiscard]] float x_of(std::int64_t frame) const {
    return std::round(left + width * static_cast<float>(frame - first_frame()) / kSteps);
  }

  [[nodiscard]] std::int64_t frame_at(float x) const {
    return first_frame() + std::lround((x - left) * kSteps / width - 0.5F);
  }
};

struct PlotData {
  const Play& play;
  const std::optional<WhatIf>& what_if;
  Units units;
  double tuning_tile = 0;  // px; lengths are given in the tuning's pixels
  float curve_height = kMostCurveHeight;
};

// Draws into the current ImGui window. Row names and the values at the cursor go left of the axis.
void draw_plots(const PlotData& data, const Theme& theme, const TimeAxis& axis, float top);

}  // namespace hangtime
