#include "ui/sketch/drag.hpp"

#include "ui/sketch/marks.hpp"

namespace hangtime {

Vec2 SketchDrag::travel() const {
  return motion.travel + Vec2{1.0 * offset().x, 1.0 * offset().y};
}

std::optional<SketchEdit> SketchDrag::edit() const {
  if (kind == Kind::stroke) {
    return edit::Stroke{brush, cells};
  }
  if (kind == Kind::rectangle) {
    return edit::Rectangle{brush, cells.front(), cells.back()};
  }
  if (offset() == GridCell{}) {
    return std::nullopt;
  }
  if (kind == Kind::move || kind == Kind::copy) {
    return edit::Move{area, offset(), kind == Kind::copy};
  }
  if (kind == Kind::path && travel() != Vec2{}) {
    PlatformMotion changed = motion;
    changed.travel = travel();
    return edit::SetMotion{area.first, changed};
  }
  return std::nullopt;
}

std::string SketchDrag::extent() const {
  if (offset() == GridCell{} || kind == Kind::pan || kind == Kind::measure) {
    return "";
  }
  if (kind == Kind::path) {
    return offset_in_tiles(travel());
  }
  if (kind == Kind::move || kind == Kind::copy) {
    return offset_in_tiles({1.0 * offset().x, 1.0 * offset().y});
  }
  return kind != Kind::select && info_of(brush).kind == BrushKind::single ? ""
                                                                          : size_in_tiles(box());
}

}  // namespace hangtime
