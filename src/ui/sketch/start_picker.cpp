#include "ui/sketch/start_picker.hpp"

#include <utility>

#include "analysis/standing_place.hpp"

namespace hangtime {

void StartPicker::follow_pointer(Hud& hud) {
  const ImGuiIO& io = ImGui::GetIO();
  const bool is_over = is_pointing_at_room(hud.size());
  if (is_over && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    is_pressed_ = true;
    has_dragged_ = false;
  } else if (is_pressed_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
    has_dragged_ = true;
    navigator_.pan(io.MouseDelta);
  }
  is_pressed_ = is_pressed_ && !navigator_.is_pinching();
  const bool clicked = !io.MouseDown[0] && std::exchange(is_pressed_, false) && !has_dragged_;
  if (is_over) {
    facing_.follow(io.MousePos.x);
    preview(hud, hud.position_at(io.MousePos));
    if (clicked) {
      pick(hud.position_at(io.MousePos));
    }
  }
}

// A click on a small map is rough, so the tiles beside it are tried too. Platforms are left out, as
// they would be somewhere else at the next respawn.
std::optional<Vec2> StartPicker::start_near(Vec2 point) const {
  const Room& room = state_.level().room;
  const Physics physics = physics_for(state_.shown.values, room.tile_size);
  for (const double aside : {0.0, -0.5, 0.5, -1.0, 1.0, -2.0, 2.0}) {
    if (const auto world = standing_under({point.x + aside * room.tile_size, point.y},
                                          {room, 0, Surfaces::kEveryMover}, physics)) {
      return world->body.feet;
    }
  }
  return std::nullopt;
}

void StartPicker::preview(Hud& hud, Vec2 point) {
  if (const auto feet = start_near(point)) {
    hud.draw_note("Click to play from here", *feet, kAmber, 20);
    jump_.draw(hud, *feet, facing_.facing());
  } else {
    hud.draw_note("No safe floor under here", point, kMuted, -24);
  }
}

void StartPicker::pick(Vec2 point) {
  if (const auto feet = start_near(point)) {
    commands_.issue(command::PlayFrom{*feet});
    is_picking_ = false;
  } else {
    commands_.issue(command::Notify{Tone::warning, "There is no safe floor under that place."});
  }
}

// The mark is an arrow in the ground, where it hides nothing.
void StartPicker::mark_chosen_start(Hud& hud) const {
  if (const auto& feet = state_.session.chosen_start()) {
    const ImVec2 tip = hud.point_of(*feet);
    ImDrawList& list = *ImGui::GetBackgroundDrawList();
    for (const auto& [units, colour] : {std::pair{10.0F, kInk}, std::pair{7.0F, kAmber}}) {
      const float size = hud.theme().units(units);
      const float middle = tip.y + hud.theme().units(10);
      list.AddTriangleFilled({tip.x, middle - size}, {tip.x + size, middle + size * 0.6F},
                             {tip.x - size, middle + size * 0.6F}, packed(colour));
    }
  }
}

}  // namespace hangtime
