#include "analysis/route/levers.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <string_view>

namespace hangtime::routing {
namespace {

// A slider, and the way to move it for more reach.
struct SliderLever {
  std::string_view key;
  int way = 1;
  double weight = 1;     // multiplies its sizes, so that the familiar sliders are offered first
  ShapeKinds needs = 0;  // it does nothing unless the room has one of these
};

constexpr ShapeKinds kAnySpring =
    bit_of(ShapeKind::spring) | bit_of(ShapeKind::spring_left) | bit_of(ShapeKind::spring_right);

constexpr auto kMainSliders =
    std::to_array<SliderLever>({{"jump_speed", 1}, {"grav", -1}, {"max_speed", 1}});

constexpr auto kOtherSliders = std::to_array<SliderLever>({
    {"coyote_frames", 1},
    {"accel", 1},
    {"max_fall", -1},
    {"spring_speed", 1, 1, kAnySpring},
    {"bumper_speed", 1, 1, bit_of(ShapeKind::bumper)},
    {"stomp_held_speed", 1, 1, bit_of(ShapeKind::patrol)},
    {"climb_speed", 1, 1, bit_of(ShapeKind::ladder)},
    {"ice_grip", 1, 2},
    {"platform_momentum", 1, 2, bit_of(ShapeKind::track)},
    {"air_jumps", 1},
    {"air_jump_scale", 1},
    {"sprint_speed", 1},
    {"dash_speed", 1},
    {"dash_frames", 1},
    {"dash_eight_way", 1},
    {"glide_fall_speed", -1},
    {"wall_jump_speed", 1},
    {"wall_jump_push", 1, 2},
    {"wall_jump_push", -1, 2},
    {"one_wall_climb", 1},
    {"wall_stamina_frames", 1},
    {"wall_climb_speed", 1},
    {"max_slope", 1},
    {"max_rise", 1},
    {"air_speed_scale", 1, 2},
    {"air_accel_scale", 1, 2},
    {"fall_grav_scale", -1, 2},
    {"body_height", -1, 3},
    {"body_width", -1, 3},
    {"jump_cut", -1, 2, bit_of(ShapeKind::hazard)},
    {"jump_speed", -1, 2, bit_of(ShapeKind::hazard)},
    {"grav", 1, 2, bit_of(ShapeKind::hazard)},
});

// The moves that add reach, each by its first switch key, in the order in which they are offered.
constexpr auto kMoveLevers = std::to_array<std::string_view>(
    {"air_jumps", "step_up", "corner_correction", "apex_speed", "ledge_grab", "sprint_speed",
     "dash_speed", "wall_jump_speed", "glide_fall_speed", "wall_climb_speed",
     "wall_refills_air_jumps"});

// A new move ranks with a slider that is moved by about a third. Each move in the list above is a
// little larger than the one before.
constexpr double kMoveSize = 0.3;
constexpr double kNextMoveSize = 0.01;

// A value near 0 is compared with this share of its slider, since any ratio to it would be huge.
constexpr double kLeastShareOfSlider = 0.1;

bool has_an_effect(const SliderLever& slider, const Room& room, const Tuning& tuning) {
  const Parameter& parameter = *find_parameter(slider.key);
  const auto is_its_move_off = [&](const OptionalMove& move) {
    return move.has(parameter) && !move.is_on(tuning);
  };
  // For these, 0 means no limit.
  const bool is_unlimited =
      value_of(tuning, parameter) == 0 && (slider.key == "max_rise" || slider.key == "max_slope" ||
                                           slider.key == "wall_stamina_frames");
  const ShapeKinds kinds = room.kinds | (room.movers.empty() ? 0 : bit_of(ShapeKind::track)) |
                           (room.has_stompable ? bit_of(ShapeKind::patrol) : 0);
  return (slider.needs == 0 || (slider.needs & kinds) != 0) && !is_unlimited &&
         (slider.key != "ice_grip" || std::ranges::any_of(room.grid.shapes(), &Shape::icy)) &&
         std::ranges::none_of(optional_moves(), is_its_move_off);
}

Lever slider_lever(const SliderLever& slider, const Tuning& tuning, const NotchRule& notch_rule) {
  const Parameter& parameter = *find_parameter(slider.key);
  const Range range = slider_range(parameter, tuning.tile_size);
  const double from = value_of(tuning, parameter);
  Lever lever{nullptr, &parameter, {}, {}};
  for (int notches = 0;; notches += slider.way) {
    const double value = notch_rule(parameter, from, notches);
    // A speed of 0 would switch its move off.
    if (slider.way > 0 ? value > range.max : value < range.min || value <= 0) {
      return lever;
    }
    if ((value - from) * slider.way > kTouch) {
      const double scale =
          std::max(std::min(from, value), kLeastShareOfSlider * (range.max - range.min));
      const bool is_a_switch =
          parameter.dimension == Dimension::flag || parameter.dimension == Dimension::count;
      lever.values.push_back(value);
      lever.sizes.push_back(std::abs(value - from) *
                            (is_a_switch ? kMoveSize : slider.weight / scale));
    }
  }
}

// A move that is a count, as air jumps are, may be needed more than once.
Lever move_lever(const OptionalMove& move, double size) {
  const Parameter& parameter = *find_parameter(move.switch_keys.front());
  if (parameter.dimension != Dimension::count) {
    return {&move, nullptr, {1}, {size}};
  }
  Lever lever{&move, &parameter, {}, {}};
  for (int count = 1; count <= static_cast<int>(parameter.slider.max); ++count) {
    lever.values.push_back(count);
    lever.sizes.push_back(size * count);
  }
  return lever;
}

}  // namespace

Tuning Lever::applied_to(Tuning tuning, std::size_t index) const {
  if (move != nullptr) {
    tuning = with_move_on(tuning, *move, tuning);
  }
  if (parameter != nullptr) {
    set_value(tuning, *parameter, values[index]);
  }
  return tuning;
}

std::vector<Lever> levers_for(const Room& room, const Tuning& tuning, const NotchRule& notch_rule) {
  std::vector<Lever> levers;
  const auto add_sliders = [&](std::span<const SliderLever> sliders) {
    for (const SliderLever& slider : sliders) {
      if (has_an_effect(slider, room, tuning)) {
        levers.push_back(slider_lever(slider, tuning, notch_rule));
      }
    }
  };
  add_sliders(kMainSliders);
  double size = kMoveSize;
  for (const std::string_view key : kMoveLevers) {
    for (const OptionalMove& move : optional_moves()) {
      if (move.switch_keys.front() == key && !move.is_on(tuning)) {
        levers.push_back(move_lever(move, size));
      }
    }
    size += kNextMoveSize;
  }
  add_sliders(kOtherSliders);
  std::erase_if(levers, [](const Lever& lever) { return lever.values.empty(); });
  return levers;
}

}  // namespace hangtime::routing
