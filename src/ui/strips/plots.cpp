#include "ui/strips/plots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

#include "analysis/missed_jump.hpp"
#include "formats/button_names.hpp"
#include "ui/overlays/trail.hpp"
#include "workbench/look/move_looks.hpp"
#include "workbench/look/stamina_look.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kLaneHeight = 13;
constexpr float kRowGap = 2;

constexpr float kFixedLanesHeight = 90;  // the five lanes that always show, and the axis

// The lanes that show only while their moves are on. They follow the latest step, so that
// scrubbing never changes the timeline's height.
struct MoveLanes {
  std::vector<ButtonInfo> buttons;  // those that are held; they share one lane
  bool moments = false;
  bool stamina = false;
};

MoveLanes move_lanes_of(const Play& play) {
  const Physics& physics = play.history().back().params->physics;
  MoveLanes lanes{{}, has_move_moments(physics, play.level().room), has_stamina_limit(physics)};
  for (const ButtonInfo& info : kButtonTable) {
    if (info.reads_hold && is_switched_on(info, physics)) {
      lanes.buttons.push_back(info);
    }
  }
  return lanes;
}

// The buttons of optional moves that are tapped share a lane with up and down.
std::string other_buttons_label() {
  std::string label = "Up, down";
  for (const std::string_view name : names_of(kMoveButtons & kPressButtons)) {
    label.append(", ").append(name);
  }
  return label;
}

// Draws rows from the top down, over the steps that the axis shows.
class Plotter {
 public:
  Plotter(const PlotData& data, const Theme& theme, const TimeAxis& axis, float top)
      : data_(data),
        play_(data.play),
        history_(play_.history()),
        theme_(theme),
        axis_(axis),
        list_(*ImGui::GetWindowDrawList()),
        first_(index_of_frame(axis.first_frame())),
        last_(index_of_frame(axis.last_frame)),
        top_(top),
        row_top_(top),
        row_bottom_(top - theme.units(kRowGap)) {}

  // Plots the height above the spawn, with the what-if path over it.
  void height() {
    const double ground = play_.level().room.spawn.y;
    const auto height_at = [&](std::size_t at) { return ground - history_[at].world.body.feet.y; };
    const std::optional<WhatIf>& what_if = data_.what_if;
    Range range = span_of(height_at, {height_at(first_), height_at(first_) + 1});
    for (const Vec2 point : what_if ? what_if->points : std::vector<Vec2>{}) {
      range = {std::min(range.min, ground - point.y), std::max(range.max, ground - point.y)};
    }
    const Unit unit = unit_of(Dimension::length);
    begin_row("Height", data_.curve_height);
    value(figure_text(unit.shown(height_at(play_.cursor()))), unit.name, 0, kCream);
    for (std::size_t at = first_; at <= last_; ++at) {
      point(at, height_at(at), range, look_of(history_[at].world).colour);
      if (what_if && at >= what_if->first + what_if->shared &&
          at - what_if->first < what_if->points.size()) {
        point(at, ground - what_if->points[at - what_if->first].y, range, kBlossom);
      }
    }
  }

  // Upward velocity is plotted upward, but the printed y value keeps the room's sign: positive is
  // down.
  void velocity() {
    const auto across = [&](std::size_t at) { return history_[at].world.motor.velocity.x; };
    const auto upward = [&](std::size_t at) { return -history_[at].world.motor.velocity.y; };
    const Range range = span_of(upward, span_of(across, {-0.5, 0.5}));
    const Unit unit = unit_of(Dimension::speed);
    begin_row(fmt::format("Velocity, {}", unit.name), data_.curve_height);
    value("x " + figure_text(unit.shown(across(play_.cursor()))), "", 0, kIce);
    value("y " + figure_text(unit.shown(-upward(play_.cursor()))), "", 66, kGold);
    const float zero = y_of(0, range);
    list_.AddRectFilled({axis_.left, zero}, {axis_.left + axis_.width, zero + 1}, packed(kStone));
    for (std::size_t at = first_; at <= last_; ++at) {
      point(at, across(at), range, kIce);
      point(at, upward(at), range, kGold);
    }
  }

  void inputs() {
    begin_row("Right, left", kLaneHeight);
    for (std::size_t at = first_; at <= last_; ++at) {
      bar(at, 0.5, 0.5 + history_[at].input.dir / 2, kIce);
    }
    begin_row(other_buttons_label(), kLaneHeight);
    for (std::size_t at = first_; at <= last_; ++at) {
      const Input& input = history_[at].input;
      bar(at, input.held.has(Button::down) ? 0 : 0.5, input.held.has(Button::up) ? 1 : 0.5,
          kViolet);
      bar(at, 0, (input.pressed & kMoveButtons) != Buttons{} ? 1 : 0, kCream);
    }
    begin_row("Jump", kLaneHeight);
    for (std::size_t at = first_; at <= last_; ++at) {
      const Input& input = history_[at].input;
      bar(at, 0.2, input.held.has(Button::jump) ? 0.8 : 0.2, kViolet);
      bar(at, 0, input.pressed.has(Button::jump) ? 1 : 0, kCream);
    }
    for (std::size_t at = first_; at <= last_; ++at) {
      if (const auto frames = missed_by(history_, at, play_.level().room)) {
        label_miss(at, miss_text(*frames));
      }
    }
  }

  // Each button has a strip of the lane, and its name is in the strip's colour.
  void held_buttons(const std::vector<ButtonInfo>& buttons) {
    constexpr std::array kColours{kAmber, kViolet};
    begin_row("", kLaneHeight);
    const double strip = 1.0 / static_cast<double>(buttons.size());
    float pen = theme_.units(10);
    for (std::size_t index = 0; index < buttons.size(); ++index) {
      const Colour colour = kColours[index % kColours.size()];
      const std::string label(buttons[index].label);
      write(label, {pen, row_top_ - 1}, colour);
      pen += ImGui::CalcTextSize(label.c_str()).x + theme_.units(8);
      const double top = 1 - strip * static_cast<double>(index);
      for (std::size_t at = first_; at <= last_; ++at) {
        bar(at, top, history_[at].input.held.has(buttons[index].button) ? top - strip : top,
            colour);
      }
    }
  }

  // Names each move where it starts. It is also the key to the colours that the legend leaves out.
  void moments() {
    begin_row("Moves", kLaneHeight);
    for (std::size_t at = first_; at <= last_; ++at) {
      if (const MoveLook& look = look_of(history_[at].world); look.legend.empty()) {
        bar(at, 0, 1, look.colour);
      }
    }
    // A word makes way for the one before it, and is left out if that takes it far from its step.
    float pen = axis_.left;
    for (std::size_t at = first_; at <= last_; ++at) {
      const std::string word(moment_in(history_[at].world.events));
      if (word.empty()) {
        continue;
      }
      const float x = axis_.x_of(history_[at].frame);
      const float left = std::max(x, pen);
      const float right = left + ImGui::CalcTextSize(word.c_str()).x + theme_.units(8);
      if (left < x + theme_.units(40) && right <= axis_.left + axis_.width) {
        list_.AddRectFilled({left, row_top_}, {right, row_bottom_}, packed(kInk, 0xb0));
        write(word, {left + theme_.units(5), row_top_ - 1}, kCream);
        pen = right;
      }
      bar(at, 0, left == x ? 1 : 0.15, kCream);
    }
  }

  // Full stamina is dimmed, as a full coyote timer is.
  void stamina() {
    begin_row("Stamina frames", kLaneHeight);
    const int frames = play_.present().params->physics.wall_stamina_frames;
    write(std::to_string(std::max(frames - play_.world().motor.stamina_used, 0)),
          {axis_.left - theme_.units(30), row_top_ - 1}, kCream);
    for (std::size_t at = first_; at <= last_; ++at) {
      const double left = stamina_left(history_[at].world.motor, history_[at].params->physics);
      bar(at, 0, left, left == 1 ? kStoneDark : left > kLowStamina ? kTeal : kRed);
    }
  }

  // The coyote timer is always full on the ground and on a ledge, so it is dimmed there.
  void timers() {
    const auto lane = [&](std::string_view name, int Motor::*left, int Physics::*full) {
      begin_row(name, kLaneHeight);
      write(std::to_string(play_.world().motor.*left),
            {axis_.left - theme_.units(30), row_top_ - 1}, kCream);
      for (std::size_t at = first_; at <= last_; ++at) {
        const World& world = history_[at].world;
        const bool resting =
            left == &Motor::coyote_left && (world.contacts.grounded() || world.motor.clinging());
        const int most = std::max({history_[at].params->physics.*full, world.motor.*left, 1});
        bar(at, 0, 1.0 * (world.motor.*left) / most, resting ? kStoneDark : kTeal);
      }
    };
    lane("Coyote frames", &Motor::coyote_left, &Physics::coyote_frames);
    lane("Buffer frames", &Motor::buffer_left, &Physics::buffer_frames);
  }

  // Draws a tick every half second, or every second if space is tight, and the cursor through all
  // rows.
  void axis() {
    const int tick_steps = axis_.width > theme_.units(440) ? kStepsPerSecond / 2 : kStepsPerSecond;
    for (std::size_t at = first_; at <= last_; ++at) {
      const std::int64_t frame = history_[at].frame;
      const float x = axis_.x_of(frame);
      if (frame % tick_steps == 0 && x < axis_.left + axis_.width - theme_.units(44)) {
        list_.AddRectFilled({x, row_bottom_}, {x + 1, row_bottom_ + theme_.units(8)},
                            packed(kViolet));
        write(fmt::format("{:.1f} s", static_cast<double>(frame) / kStepsPerSecond),
              {x + theme_.units(4), row_bottom_ + 1}, kViolet);
      }
    }
    const float x = axis_.x_of(play_.present().frame) + 1;
    list_.AddRectFilled({x, top_}, {x + 1, row_bottom_}, packed(kCream));
  }

 private:
  [[nodiscard]] std::size_t index_of_frame(std::int64_t frame) const {
    const std::int64_t first = history_.front().frame;
    return static_cast<std::size_t>(std::clamp(frame, first, history_.back().frame) - first);
  }

  [[nodiscard]] Unit unit_of(Dimension dimension) const {
    return unit_in_room(dimension, data_.units, data_.tuning_tile, play_.level().room.tile_size);
  }

  template <class Value>
  [[nodiscard]] Range span_of(Value value_at, Range range) const {
    for (std::size_t at = first_; at <= last_; ++at) {
      range = {std::min(range.min, value_at(at)), std::max(range.max, value_at(at))};
    }
    return range;
  }

  [[nodiscard]] float y_of(double value, Range range) const {
    const float margin = theme_.units(3);
    const auto share = static_cast<float>((value - range.min) / (range.max - range.min));
    return std::round(row_bottom_ - margin - share * (row_bottom_ - row_top_ - 2 * margin));
  }

  void write(std::string_view text, ImVec2 at, Colour colour) {
    list_.AddText(at, packed(colour), text.data(), text.data() + text.size());
  }

  void begin_row(std::string_view name, float height) {
    row_top_ = row_bottom_ + theme_.units(kRowGap);
    row_bottom_ = row_top_ + theme_.units(height);
    list_.AddRectFilled({axis_.left, row_top_}, {axis_.left + axis_.width, row_bottom_},
                        packed(kInk));
    write(
        name,
        {theme_.units(10), row_top_ + (height == kLaneHeight ? -1 : theme_.units(height / 2 - 16))},
        kMuted);
  }

  void value(const std::string& number, std::string_view unit, float indent, Colour colour) {
    write(fmt::format("{} {}", number, unit),
          {theme_.units(10 + indent), row_top_ + theme_.units(data_.curve_height / 2)}, colour);
  }

  void column(std::size_t at, float top, float bottom, Colour colour) {
    const std::int64_t frame = history_[at].frame;
    list_.AddRectFilled({axis_.x_of(frame), top}, {axis_.x_of(frame + 1), bottom}, packed(colour));
  }

  void point(std::size_t at, double value, Range range, Colour colour) {
    const float y = y_of(value, range);
    column(at, y - theme_.units(1), y + theme_.units(1), colour);
  }

  // `from` and `to` are fractions of the row's height, measured from the bottom.
  void bar(std::size_t at, double from, double to, Colour colour) {
    const auto y = [&](double share) {
      return std::round(std::lerp(row_bottom_, row_top_, static_cast<float>(share)));
    };
    if (from != to) {
      column(at, y(std::max(from, to)), y(std::min(from, to)), colour);
    }
  }

  // The label goes left of the press if it fits, because the held button's bar extends to the
  // right.
  void label_miss(std::size_t at, const std::string& text) {
    bar(at, 0, 1, kRed);
    const float width = ImGui::CalcTextSize(text.c_str()).x + theme_.units(8);
    const float x = axis_.x_of(history_[at].frame);
    const float left = x - width >= axis_.left ? x - width : x + theme_.units(4);
    list_.AddRectFilled({left, row_top_}, {left + width, row_bottom_}, packed(kInk));
    write(text, {left + theme_.units(4), row_top_ - 1}, kGold);
  }

  const PlotData& data_;
  const Play& play_;
  const History& history_;
  const Theme& theme_;
  TimeAxis axis_;
  ImDrawList& list_;
  std::size_t first_;  // the first and last history indices in view
  std::size_t last_;
  float top_;
  float row_top_;
  float row_bottom_;
};

}  // namespace

float plots_height(const Play& play, float curve_height) {
  const MoveLanes lanes = move_lanes_of(play);
  const auto shown =
      std::ranges::count(std::array{!lanes.buttons.empty(), lanes.moments, lanes.stamina}, true);
  return 2 * curve_height + kFixedLanesHeight + static_cast<float>(shown) * (kLaneHeight + kRowGap);
}

void draw_plots(const PlotData& data, const Theme& theme, const TimeAxis& axis, float top) {
  Plotter plotter(data, theme, axis, top);
  plotter.height();
  plotter.velocity();
  plotter.inputs();
  const MoveLanes lanes = move_lanes_of(data.play);
  if (!lanes.buttons.empty()) {
    plotter.held_buttons(lanes.buttons);
  }
  if (lanes.moments) {
    plotter.moments();
  }
  plotter.timers();
  if (lanes.stamina) {
    plotter.stamina();
  }
  plotter.axis();
}

}  // namespace hangtime
