#include "levels/sketch/edits.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <utility>

#include "base/limits.hpp"

namespace hangtime {
namespace {

bool is_floor_letter(char letter) {
  return letter == '#' || letter == 'I' || letter == '=';
}

std::optional<GridCell> spawn_cell(const Sketch& sketch) {
  const std::vector<GridCell> cells = sketch.cells_with("Pp");
  return cells.empty() ? std::nullopt : std::optional(cells.front());
}

void move_spawn(Sketch& sketch, GridCell cell) {
  if (const auto old = spawn_cell(sketch); old && *old != cell) {
    sketch.set(*old, '.');
  }
  put_letter(sketch, cell, 'P');
}

// Of two that are as near, it is the higher. In a full room, it is above the room.
GridCell nearest_empty_cell(const Sketch& sketch, GridCell wanted) {
  const CellBox& bounds = sketch.bounds();
  GridCell best{std::clamp(wanted.x, bounds.first.x, bounds.last.x), bounds.first.y - 1};
  std::int64_t least = std::numeric_limits<std::int64_t>::max();
  for_each_cell(bounds, [&](GridCell cell) {
    const GridCell away = cell - wanted;
    const std::int64_t distance = std::int64_t{away.x} * away.x + std::int64_t{away.y} * away.y;
    if (distance < least && sketch.at(cell) == '.') {
      least = distance;
      best = cell;
    }
  });
  return best;
}

// Returns how many found no floor.
int drop_creatures(Sketch& sketch) {
  int lost = 0;
  for (GridCell cell : sketch.cells_with("&")) {
    const auto has_floor = [&] { return is_floor_letter(sketch.at(cell + GridCell{0, 1})); };
    if (has_floor()) {
      continue;
    }
    sketch.set(cell, '.');
    while (sketch.bounds().contains(cell) && (sketch.at(cell) != '.' || !has_floor())) {
      ++cell.y;
    }
    if (has_floor()) {
      sketch.set(cell, '&');
    } else {
      ++lost;
    }
  }
  return lost;
}

template <class Visit>
void for_each_cell_on_line(GridCell from, GridCell to, Visit visit) {
  const GridCell way = to - from;
  const int steps = std::max({std::abs(way.x), std::abs(way.y), 1});
  for (int step = 0; step <= steps; ++step) {
    const auto share = [&](int whole) {
      return static_cast<int>(std::lround(1.0 * whole * step / steps));
    };
    visit(from + GridCell{share(way.x), share(way.y)});
  }
}

struct EditMaker {
  Sketch& sketch;

  void operator()(const edit::Stroke& stroke) const {
    if (stroke.path.empty()) {
      return;
    }
    const BrushInfo& brush = info_of(stroke.brush);
    if (brush.kind == BrushKind::single) {
      return place(brush, stroke.path.back());
    }
    if (brush.kind == BrushKind::piece) {
      return drag_out(stroke.brush, stroke.path.front(), stroke.path.back());
    }
    CellBox bounds = sketch.bounds();
    for (const GridCell cell : stroke.path) {
      bounds = cells_around(bounds, {cell, cell});
    }
    sketch.resize(stroke.brush == Brush::erase ? sketch.bounds() : bounds);
    GridCell from = stroke.path.front();
    for (const GridCell to : stroke.path) {
      for_each_cell_on_line(std::exchange(from, to), to,
                            [&](GridCell cell) { put_letter(sketch, cell, brush.letter); });
    }
  }

  void operator()(const edit::Rectangle& rectangle) const {
    const BrushInfo& brush = info_of(rectangle.brush);
    const CellBox area = cells_between(rectangle.from, rectangle.to);
    if (brush.kind != BrushKind::tiles) {
      (*this)(edit::Stroke{rectangle.brush, {rectangle.from, rectangle.to}});
    } else if (rectangle.brush == Brush::erase) {
      clear_cells(sketch, area);
    } else {
      sketch.resize(cells_around(sketch.bounds(), area));
      for_each_cell(area, [&](GridCell cell) { put_letter(sketch, cell, brush.letter); });
    }
  }

  void operator()(const edit::SetMotion& set) const {
    set_platform_motion(sketch, set.cell, set.motion);
  }

  void operator()(const edit::SetSignText& set) const { set_sign_text(sketch, set.cell, set.text); }

  void operator()(const edit::Move& move) const {
    if (move.by == GridCell{}) {
      return;
    }
    const SketchClip clip = clip_of(sketch, move.area);
    const auto spawn = spawn_cell(sketch);
    if (!move.copies) {
      lift_clip(sketch, clip, move.area.first);
    }
    put_clip(sketch, clip, move.area.first + move.by);
    if (!move.copies && spawn && move.area.contains(*spawn)) {
      move_spawn(sketch, *spawn + move.by);
    }
  }

  void operator()(const edit::Paste& paste) const { put_clip(sketch, paste.clip, paste.corner); }

  void operator()(const edit::Remove& remove) const {
    lift_clip(sketch, clip_of(sketch, remove.area), remove.area.first);
  }

  // Clearing the cells first leaves no half of a ramp or a sign at the new edge.
  void operator()(const edit::Resize& resize) const {
    const CellBox bounds = cells_between(resize.bounds.first, resize.bounds.last);
    for_each_cell(sketch.bounds(), [&](GridCell cell) {
      if (!bounds.contains(cell)) {
        clear_cell(sketch, cell);
      }
    });
    sketch.resize(bounds);
  }

  void operator()(const edit::SetDirective& set) const { sketch.set_directive(set.name, set.text); }

  // A thing that is placed in the ground stands on top of it.
  void place(const BrushInfo& brush, GridCell cell) const {
    while (is_floor_letter(sketch.at(cell))) {
      --cell.y;
    }
    if (brush.brush == Brush::spawn) {
      move_spawn(sketch, cell);
    } else if (brush.brush == Brush::creature) {
      put_letter(sketch, cell, brush.letter);
    } else if (!sign_at(sketch, cell)) {
      put_sign(sketch, cell, "Sign");
    }
  }

  void drag_out(Brush brush, GridCell from, GridCell to) const {
    constexpr int kReach = static_cast<int>(kMostPieceSide) - 1;
    const GridCell way{std::clamp(to.x - from.x, -kReach, kReach),
                       std::clamp(to.y - from.y, -kReach, kReach)};
    const CellBox area = cells_between(from, from + way);
    if (brush == Brush::platform) {
      return put_platform(sketch, {area, {}});
    }
    clear_cells(sketch, area);
    put_ramp(sketch, {area, (way.x >= 0) == (way.y <= 0)});
  }
};

}  // namespace

EditedSketch edited(Sketch sketch, const SketchEdit& change) {
  const GridCell spawn = spawn_cell(sketch).value_or(sketch.bounds().first);
  std::visit(EditMaker{sketch}, change);
  if (!spawn_cell(sketch)) {
    sketch.set(nearest_empty_cell(sketch, spawn), 'P');
  }
  const int lost_creatures = drop_creatures(sketch);
  return {std::move(sketch), lost_creatures};
}

}  // namespace hangtime
