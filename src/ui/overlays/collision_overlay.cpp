#include "ui/overlays/collision_overlay.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace hangtime {
namespace {

constexpr double kBeside = 1e-3;  // px from an edge, where a neighbour would be

using Span = std::pair<double, double>;
using Line = std::pair<Vec2, Vec2>;

// Returns the parts of `whole` that no span in `covered` overlaps.
std::vector<Span> gaps_in(Span whole, std::vector<Span> covered) {
  std::sort(covered.begin(), covered.end());
  covered.emplace_back(whole.second, whole.second);
  std::vector<Span> gaps;
  for (const auto& [from, to] : covered) {
    if (std::min(from, whole.second) > whole.first + kBeside) {
      gaps.emplace_back(whole.first, std::min(from, whole.second));
    }
    whole.first = std::max(whole.first, to);
  }
  return gaps;
}

// Collects the edges of shapes of one kind, leaving out edges that two such shapes share.
class Outliner {
 public:
  Outliner(const Room& room, ShapeKind kind, const Box& view)
      : room_(room), kind_(kind), view_(view) {}

  void add(const Shape& shape) {
    const Box& box = shape.box;
    const Vec2 left{box.left, shape.top_between(box.left, box.left)};
    const Vec2 right{box.right, shape.top_between(box.right, box.right)};
    if (shape.is_ramp() || kind_ == ShapeKind::one_way) {
      lines.emplace_back(left, right);
    } else {
      add_horizontal(box, box.top, -kBeside);
    }
    if (kind_ == ShapeKind::one_way) {
      return;
    }
    const Vec2 under_left{box.left, shape.bottom_between(box.left, box.left)};
    const Vec2 under_right{box.right, shape.bottom_between(box.right, box.right)};
    if (shape.under_tilt != 0) {
      lines.emplace_back(under_left, under_right);
    } else {
      add_horizontal(box, box.bottom, kBeside);
    }
    add_vertical(left, under_left.y, -kBeside);
    add_vertical(right, under_right.y, kBeside);
  }

  std::vector<Line> lines;

 private:
  void add_horizontal(const Box& box, double y, double outward) {
    const Box edge{std::max(box.left, view_.left), y + outward, std::min(box.right, view_.right),
                   y + outward};
    std::vector<Span> covered;
    room_.grid.for_each_near(edge, [&](const Shape& other) {
      if (other.kind == kind_ && touch(other.box, edge)) {
        covered.emplace_back(other.box.left, other.box.right);
      }
    });
    for (const auto& [from, to] : gaps_in({edge.left, edge.right}, std::move(covered))) {
      lines.push_back({{from, y}, {to, y}});
    }
  }

  void add_vertical(Vec2 top, double bottom, double outward) {
    const double x = top.x + outward;
    const Box edge{x, std::max(top.y, view_.top), x, std::min(bottom, view_.bottom)};
    std::vector<Span> covered;
    room_.grid.for_each_near(edge, [&](const Shape& other) {
      if (other.kind == kind_ && touch(other.box, edge)) {
        covered.emplace_back(other.top_between(top.x, top.x), other.bottom_between(top.x, top.x));
      }
    });
    for (const auto& [from, to] : gaps_in({edge.top, edge.bottom}, std::move(covered))) {
      lines.push_back({{top.x, from}, {top.x, to}});
    }
  }

  const Room& room_;
  ShapeKind kind_;
  Box view_;
};

// Horizontal and vertical lines are drawn as rectangles, which stay sharp and are cheap in
// software.
void draw_lines(const Hud& hud, const std::vector<Line>& lines, float half, ImU32 ink) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  for (const auto& [start, end] : lines) {
    const ImVec2 from = hud.point_of(start);
    const ImVec2 to = hud.point_of(end);
    if (from.x == to.x || from.y == to.y) {
      list.AddRectFilled({from.x - half, std::min(from.y, to.y) - half},
                         {to.x + half, std::max(from.y, to.y) + half}, ink);
    } else {
      list.AddLine(from, to, ink, 2 * half);
    }
  }
}

}  // namespace

Colour colour_of(Role role) {
  constexpr std::array kInOrder{kTeal,   kGold, kRed,     kGrass, kMuted,
                                kOrange, kIce,  kBlossom, kCream, kLime};
  static_assert(kInOrder.size() == kRoleNames.size());
  return kInOrder[static_cast<std::size_t>(role)];
}

void draw_collision(const Hud& hud, const Play& play) {
  const Room& room = play.level().room;
  constexpr auto kShown =
      std::to_array<std::pair<ShapeKind, Role>>({{ShapeKind::solid, Role::solid},
                                                 {ShapeKind::ladder, Role::ladder},
                                                 {ShapeKind::one_way, Role::one_way},
                                                 {ShapeKind::hazard, Role::hazard},
                                                 {ShapeKind::spring, Role::spring},
                                                 {ShapeKind::checkpoint, Role::checkpoint},
                                                 {ShapeKind::goal, Role::goal}});
  const Box view = grown(hud.snapshot().view.visible(), room.tile_size);
  const float half = std::max(hud.theme().units(1), 1.0F);
  for (const auto& [kind, role] : kShown) {
    Outliner outliner(room, kind, view);
    for (const Shape& shape : room.grid.shapes_in(view, kind)) {
      outliner.add(shape);
    }
    for (const Shape& area : room.grid.shapes_in(
             view, kind == ShapeKind::hazard ? ShapeKind::patrol : ShapeKind::track)) {
      const auto& all = kind == ShapeKind::hazard ? room.creatures : room.movers;
      if (const Mover& mover = all[static_cast<std::size_t>(area.id)]; mover.shape.kind == kind) {
        outliner.add({kind, play.box_of(mover, hud.snapshot().blend)});
      }
    }
    draw_lines(hud, outliner.lines, half + 1, packed(kInk, 0x60));
    draw_lines(hud, outliner.lines, half, packed(colour_of(role)));
  }
}

}  // namespace hangtime
