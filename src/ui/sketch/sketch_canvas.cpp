#include "ui/sketch/sketch_canvas.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/sketch/marks.hpp"

namespace hangtime {
namespace {

using DragKind = SketchDrag::Kind;

// Returns the nearest crossing of the grid's lines.
Vec2 grid_corner(Vec2 place, double tile_size) {
  return Vec2{std::round(place.x / tile_size), std::round(place.y / tile_size)} * tile_size;
}

bool has_options(const Sketch& sketch, GridCell cell) {
  return platform_at(sketch, cell) || sign_at(sketch, cell);
}

}  // namespace

void SketchCanvas::draw(Hud& hud, const OpenSketch& open) {
  const ImGuiIO& io = ImGui::GetIO();
  const Sketch& sketch = open.sketch;
  const bool is_over = is_pointing_at_room(hud.size()) && !navigator_.is_pinching();
  const ImVec2 pointer{std::clamp(io.MousePos.x, 0.0F, hud.size().x - 1),
                       std::clamp(io.MousePos.y, 0.0F, hud.size().y - 1)};
  const Box zero = sketch.box_of({});
  const Vec2 origin{zero.left, zero.top};
  const Vec2 place = hud.position_at(pointer) - origin;
  const GridCell cell = sketch.cell_at(place + origin);
  const bool shows_paths = choice_.tool == Tool::select || choice_.paints_with(Brush::platform);
  const auto by_handle =
      shows_paths ? draw_platform_paths(hud, state_.level().room, sketch, controls_) : std::nullopt;

  if (navigator_.is_pinching() || (paste_corner_ && choice_.tool != Tool::paste)) {
    cancel();
  }
  if (drag_) {
    follow(*drag_, cell, place);
    if (!ImGui::IsMouseDown(drag_->button)) {
      finish(*std::exchange(drag_, std::nullopt), open);
    }
  } else if (choice_.tool == Tool::paste) {
    follow_paste(cell, is_over);
  } else {
    for (const int button :
         {ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle}) {
      if (is_over && !drag_ && ImGui::IsMouseClicked(button)) {
        begin(drag_from(cell, button, open, by_handle), place, sketch);
      }
    }
  }
  draw_jump(hud, origin, is_over ? std::optional(pointer) : std::nullopt);
  draw_drag(hud, open, pointer);
  if (is_over && (by_handle || choice_.tool == Tool::pan)) {
    ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  } else if (is_over && !drag_ && choice_.tool == Tool::paint) {
    draw_brush(hud, sketch.box_of({cell, cell}));
  }
}

SketchDrag SketchCanvas::drag_from(GridCell cell, int button, const OpenSketch& open,
                                   const std::optional<SketchPlatform>& by_handle) const {
  const ImGuiIO& io = ImGui::GetIO();
  const auto drag = [&](DragKind kind, Brush brush = Brush::solid, CellBox area = {},
                        PlatformMotion motion = {}) {
    return SketchDrag{kind, button, {cell}, brush, area, motion};
  };
  // The keys for up also jump, and they pan by themselves.
  const bool holds_space =
      devices_.is_held(action_of(Button::jump)) && !devices_.is_held(action_of(Button::up));
  const DragKind painting = choice_.fills != io.KeyShift ? DragKind::rectangle : DragKind::stroke;
  if (button == ImGuiMouseButton_Middle || holds_space || choice_.tool == Tool::pan) {
    return drag(DragKind::pan);
  }
  if (button == ImGuiMouseButton_Right) {
    return drag(painting, Brush::erase);
  }
  if (by_handle) {
    return drag(DragKind::path, Brush::platform, by_handle->area, by_handle->motion);
  }
  if (choice_.tool == Tool::measure) {
    return drag(DragKind::measure);
  }
  if (choice_.tool == Tool::select) {
    return open.selection && open.selection->contains(cell)
               ? drag(io.KeyCtrl || io.KeyAlt ? DragKind::copy : DragKind::move, Brush::solid,
                      *open.selection)
               : drag(DragKind::select);
  }
  // A drag from a platform draws its path anew. A click on a sign only shows its text.
  if (auto platform = platform_at(open.sketch, cell);
      platform && choice_.brush == Brush::platform) {
    platform->motion.travel = {};
    return drag(DragKind::path, Brush::platform, platform->area, platform->motion);
  }
  if (choice_.brush == Brush::sign && sign_at(open.sketch, cell)) {
    return drag(DragKind::pan, Brush::sign);
  }
  return drag(painting, choice_.brush);
}

void SketchCanvas::begin(SketchDrag drag, Vec2 place, const Sketch& sketch) {
  if (drag.kind == DragKind::measure) {
    pin_ = Pin{place, place, facing_.facing()};
  } else if (drag.kind == DragKind::path) {
    choice_.piece = drag.area.first;
  } else if (has_options(sketch, drag.cells.front())) {
    choice_.piece = drag.cells.front();
  }
  if (auto change = drag.edit()) {
    commands_.issue(command::PreviewEdit{std::move(*change)});
  }
  drag_ = std::move(drag);
}

void SketchCanvas::follow(SketchDrag& drag, GridCell cell, Vec2 place) {
  if (drag.kind == DragKind::pan) {
    return navigator_.pan(ImGui::GetIO().MouseDelta);
  }
  if (drag.kind == DragKind::measure && pin_) {
    pin_->to = place;
    pin_->facing = drag.offset().x == 0 ? pin_->facing : std::clamp(drag.offset().x, -1, 1);
  }
  if (cell == drag.cells.back()) {
    return;
  }
  drag.cells.push_back(cell);
  if (auto change = drag.edit()) {
    commands_.issue(command::PreviewEdit{std::move(*change)});
  } else {
    commands_.issue(command::CancelEdit{});
  }
}

void SketchCanvas::finish(const SketchDrag& drag, const OpenSketch& open) {
  if (auto change = drag.edit()) {
    commands_.issue(command::ApplyEdit{std::move(*change)});
    if (drag.kind != DragKind::path && drag.kind != DragKind::move) {
      choice_.piece = drag.cells.back();
    }
  } else if (drag.kind == DragKind::select) {
    const bool deselects = open.selection && drag.cells.size() == 1;
    commands_.issue(command::SelectCells{deselects ? std::nullopt : std::optional(drag.box())});
  }
}

// The clip hangs from the pointer by its middle, until a click puts it down.
void SketchCanvas::follow_paste(GridCell cell, bool is_over) {
  const auto& clip = state_.sketch_pad.clipboard;
  if (!clip) {
    cancel();
  }
  if (!clip || !is_over) {
    return;
  }
  const GridCell corner = cell - GridCell{clip->area.columns() / 2, clip->area.rows() / 2};
  if (ImGui::IsMouseReleased(ImGuiMouseButton_Left)) {
    cancel();
    commands_.issue(command::PasteCells{corner});
  } else if (std::exchange(paste_corner_, corner) != corner) {
    commands_.issue(command::PreviewEdit{edit::Paste{*clip, corner}});
  }
}

bool SketchCanvas::cancel() {
  const bool was_busy = drag_ || paste_corner_ || choice_.tool == Tool::paste;
  if (was_busy) {
    commands_.issue(command::CancelEdit{});
  }
  drag_.reset();
  paste_corner_.reset();
  choice_.tool = choice_.tool == Tool::paste ? Tool::select : choice_.tool;
  return was_busy;
}

void SketchCanvas::say(Hud& hud, const std::string& text, ImVec2 near, Colour colour) {
  if (!text.empty()) {
    // A finger hides more than a mouse's pointer does.
    hud.draw_note(text, hud.position_at(near), colour, devices_.is_touch_in_use() ? -64 : -30);
    controls_.add({text, {}, {}});
  }
}

void SketchCanvas::draw_drag(Hud& hud, const OpenSketch& open, ImVec2 pointer) {
  const auto frame = [&](const CellBox& cells, Colour colour) {
    frame_cells(hud, open.sketch.box_of(cells), colour);
  };
  say(hud, open.refusal, pointer, kRed);
  const DragKind kind = drag_ ? drag_->kind : DragKind::pan;
  if (const auto& clip = state_.sketch_pad.clipboard; clip && paste_corner_) {
    frame(clip->area.moved(*paste_corner_ - clip->area.first), kGold);
  } else if (drag_ && (kind == DragKind::move || kind == DragKind::copy)) {
    frame(drag_->area.moved(drag_->offset()), kGold);
  } else if (open.selection && kind != DragKind::select) {
    frame(*open.selection, kGold);
  }
  if (!drag_) {
    return;
  }
  const BrushKind brush_kind = info_of(drag_->brush).kind;
  const bool paints = kind == DragKind::stroke || kind == DragKind::rectangle;
  const bool is_a_box = brush_kind == BrushKind::piece ||
                        (brush_kind == BrushKind::tiles && kind == DragKind::rectangle);
  if (kind == DragKind::select) {
    frame(drag_->box(), kGold);
  } else if (paints) {
    frame(is_a_box ? drag_->box() : CellBox{drag_->cells.back(), drag_->cells.back()},
          drag_->brush == Brush::erase ? kRed : kCream);
  }
  say(hud, drag_->extent(), pointer, kGold);
}

void SketchCanvas::draw_brush(const Hud& hud, const Box& cell) {
  const ImVec2 corner = hud.point_of({cell.left, cell.top});
  icons_.draw({*ImGui::GetBackgroundDrawList(), corner,
               hud.point_of({cell.right, cell.bottom}).x - corner.x, 0xb0},
              choice_.brush, state_.level().info.ground);
  frame_cells(hud, cell, choice_.brush == Brush::erase ? kRed : kCream);
}

// During a drag the jump stays where it was, so that a ledge can be drawn under its arc. While the
// pointer is away at the sliders, the jump is the player's.
void SketchCanvas::draw_jump(Hud& hud, Vec2 origin, std::optional<ImVec2> pointer) {
  const World& world = state_.session.play().world();
  if (pin_) {
    const double tile_size = state_.level().room.tile_size;
    const Vec2 from = grid_corner(pin_->from + origin, tile_size);
    const Vec2 to = grid_corner(pin_->to + origin, tile_size);
    jump_.draw(hud, pin_->from + origin, pin_->facing);
    if (from != to) {
      draw_measurement(hud, from, to);
      say(hud, offset_in_tiles((to - from) * (1 / tile_size)), hud.point_of(to), kGold);
    }
  } else if (drag_) {
    if (take_off_) {
      jump_.draw(hud, *take_off_ + origin, facing_.facing());
    }
  } else if (pointer) {
    facing_.follow(pointer->x);
    const auto feet = jump_.draw(hud, hud.position_at(*pointer), facing_.facing());
    take_off_ = feet ? std::optional(*feet - origin) : std::nullopt;
  } else {
    jump_.draw(hud, world.body.feet, world.motor.facing);
  }
}

}  // namespace hangtime
