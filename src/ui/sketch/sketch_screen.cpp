#include "ui/sketch/sketch_screen.hpp"

#include <algorithm>
#include <utility>

#include "ui/overlays/overlays.hpp"
#include "ui/sketch/marks.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

constexpr float kUsualBarHeight = 76;     // layout units, for a fit before the bar has been drawn
constexpr float kWidthForAllHints = 700;  // layout units

}  // namespace

SketchScreen::SketchScreen(const WorkbenchState& state, const Devices& devices,
                           CommandQueue& commands, Widgets& widgets, SpriteLoader load_sprite,
                           PanelRequests panel)
    : state_(state),
      devices_(devices),
      commands_(commands),
      widgets_(widgets),
      icons_(std::move(load_sprite)),
      jump_(state, widgets.controls),
      picker_(state, commands, navigator_, jump_),
      canvas_(state, devices, commands, widgets.controls, choice_, navigator_, jump_, icons_),
      bar_(state, devices, commands, widgets, choice_, icons_, navigator_, picker_, canvas_,
           std::move(panel)) {}

const OpenSketch* SketchScreen::open() const {
  const SketchPad& pad = state_.sketch_pad;
  return pad.is_on && pad.open ? &*pad.open : nullptr;
}

// Keeps the camera on the same tiles as the room grows, and starts afresh in another room.
void SketchScreen::follow_sketch() {
  const std::shared_ptr<const Level> before =
      std::exchange(level_, state_.session.play().shared_level());
  const OpenSketch* sketch = open();
  const std::optional<GridCell> first = std::exchange(
      first_cell_, sketch == nullptr ? std::nullopt : std::optional(sketch->sketch.bounds().first));
  const bool is_in_stroke = sketch != nullptr && sketch->is_in_stroke;
  const bool is_an_edit = std::exchange(was_in_stroke_, is_in_stroke) || is_in_stroke ||
                          (first && (state_.sketch_pad.can_undo() || state_.sketch_pad.can_redo()));
  const bool is_another_room = before != level_ && !is_an_edit &&
                               (!before || before->tiles != level_->tiles ||
                                before->room.tile_size != level_->room.tile_size);
  if (is_another_room || first.has_value() != first_cell_.has_value()) {
    canvas_.cancel();
    picker_.set_picking(false);
    navigator_.stop();
  } else if (first && first_cell_) {
    const GridCell grown_by = *first - *first_cell_;
    navigator_.shift(Vec2{1.0 * grown_by.x, 1.0 * grown_by.y} * level_->room.tile_size);
  }
  if (is_another_room) {
    canvas_.unpin();
    navigator_.show_whole_room();
  }
}

View SketchScreen::view_for(const View& usual, float pixels_per_point) {
  follow_sketch();
  if (!has_room()) {
    navigator_.stop();
    return usual;
  }
  if (open() != nullptr) {
    navigator_.pan_with_keys(devices_);
  }
  return navigator_.view(usual, level_->room, pixels_per_point,
                         std::max(bar_height_, widgets_.theme.units(kUsualBarHeight)));
}

void SketchScreen::draw(Hud& hud, std::optional<Vec2> on_map,
                        const std::function<void()>& draw_route) {
  const Level& level = state_.level();
  const OpenSketch* sketch = open();
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  pointed_at_panel_ = mouse.x >= widgets_.room_size.x || mouse.y >= widgets_.room_size.y;
  std::vector<Hint> shown = hints();
  if (hud.size().x < widgets_.theme.units(kWidthForAllHints)) {
    shown.resize(2);
  }
  hud.set_hints(std::move(shown));
  if (sketch != nullptr) {
    bar_height_ = bar_.draw(*sketch, hud.size().x);
    hud.cover_top(bar_height_);
    draw_grid(hud, level.room.tile_size);
    draw_room_marks(hud, level, state_.session.play().world().body.size);
  }
  draw_route();
  picker_.mark_chosen_start(hud);
  if (on_map) {
    picker_.preview(hud, *on_map);
  } else if (picker_.is_picking()) {
    picker_.follow_pointer(hud);
  } else if (sketch != nullptr) {
    canvas_.draw(hud, *sketch);
  }
  hud.draw_rulers(level.rulers, level.room.tile_size, state_.shown.values.tile_size);
}

Hint SketchScreen::tool_hint() const {
  const char* click = devices_.is_touch_in_use() ? "Tap" : "Click";
  if (picker_.is_picking()) {
    return {{click}, "a floor to play from it"};
  }
  switch (choice_.tool) {
    case Tool::paint:
      break;
    case Tool::select:
      return {{"Drag"}, "select; drag again to move"};
    case Tool::measure:
      return {{"Drag"}, "measure, and pin the jump"};
    case Tool::pan:
      return {{"Drag"}, "look around"};
    case Tool::paste:
      return {{click}, "put the copy down"};
  }
  const BrushInfo& brush = info_of(choice_.brush);
  if (brush.kind == BrushKind::piece) {
    return {
        {"Drag"},
        choice_.brush == Brush::ramp ? "along the slope" : "its size, then the handle at its end"};
  }
  if (brush.kind == BrushKind::single) {
    return {{click}, "place"};
  }
  return {{"Drag"}, choice_.brush == Brush::erase ? "erase" : "paint"};
}

// A narrow view shows only the first two.
std::vector<Hint> SketchScreen::hints() const {
  if (devices_.is_touch_in_use()) {
    return {tool_hint(), {{"Two fingers"}, "pan, zoom"}};
  }
  const Hint pan{{"Scroll"}, "pan"};
  const Hint zoom{{"Ctrl + scroll"}, "zoom"};
  if (picker_.is_picking()) {
    return {tool_hint(), {{"Esc"}, "cancel"}, pan, zoom};
  }
  const Hint other_drag = choice_.tool == Tool::select ? Hint{{"Ctrl + drag"}, "copy"}
                                                       : Hint{{"Shift + drag"}, "rectangle"};
  const bool has_other_drag = choice_.tool == Tool::select ||
                              (choice_.tool == Tool::paint &&
                               info_of(choice_.brush).kind == BrushKind::tiles && !choice_.fills);
  return {tool_hint(),
          {{"Right drag"}, "erase"},
          has_other_drag ? other_drag : Hint{},
          pan,
          zoom,
          hint_for(devices_, Action::sketch, "play")};
}

Box SketchScreen::draw_entrances(ImVec2 top_right, bool offers_all) {
  const bool has_way_back = state_.session.chosen_start() && !picker_.is_picking();
  if (!offers_all && !has_way_back && !picker_.is_picking()) {
    return box_at({top_right.x, top_right.y}, {});
  }
  ImGui::SetNextWindowPos(top_right, ImGuiCond_Always, {1, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, {1, 1});
  ImGui::Begin("Ways into the sketch pad", nullptr,
               kDocked | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);
  push_font(widgets_.theme.small);
  const auto button = [&](const std::string& label, std::string_view name, bool is_lit) {
    BarButtons buttons(widgets_, devices_);
    const bool clicked =
        buttons.button(label, is_lit ? BarButtons::Look::lit : BarButtons::Look::plain, name);
    ImGui::SameLine(0, widgets_.theme.units(BarButtons::kSpacing));
    return clicked;
  };
  if (has_way_back && button("Back to the start", "", true)) {
    commands_.issue(command::PlayFromStart{});
  }
  if ((offers_all || picker_.is_picking()) &&
      button(label_with_key("Play from here", devices_, Action::place), "Play from here",
             picker_.is_picking())) {
    picker_.set_picking(!picker_.is_picking());
  }
  if (offers_all && !state_.level().imported &&
      button(label_with_key("Sketch", devices_, Action::sketch), "Sketch", false)) {
    commands_.issue(command::ToggleSketch{});
  }
  ImGui::PopFont();
  const ImVec2 corner = ImGui::GetWindowPos();
  const ImVec2 size = ImGui::GetWindowSize();
  ImGui::End();
  return box_at({corner.x, corner.y}, {size.x, size.y});
}

}  // namespace hangtime
