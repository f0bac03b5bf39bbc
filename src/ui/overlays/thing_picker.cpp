#include "ui/overlays/thing_picker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "levels/import/choice_keys.hpp"
#include "levels/import/findings.hpp"
#include "ui/overlays/collision_overlay.hpp"

namespace hangtime {
namespace {

constexpr float kLeastThingSize = 18;        // layout units, so that a point can be hit
constexpr std::size_t kLeastSkyTiles = 100;  // a tile used so often would light up everywhere
constexpr double kHoverSeconds = 3;          // a pointer at rest for longer is just parked

double least_thing_size(const Hud& hud) {
  return hud.theme().units(kLeastThingSize) * hud.room_pixels_a_point();
}

// A thing's layer, and its index among that layer's objects or cells. A new choice keeps both.
std::pair<std::size_t, std::size_t> address_of(const MapThing& thing, const ImportedMap& imported) {
  const std::size_t layer = thing.piece->layer;
  const Cell* cells = cells_of(imported.map.layers[layer]).data();
  return {layer, thing.cell == nullptr ? thing.piece->index
                                       : static_cast<std::size_t>(thing.cell - cells)};
}

// `width` is in layout units.
void frame_thing(const Hud& hud, const Box& box, Colour colour, float width, std::uint8_t fill) {
  ImDrawList& list = *ImGui::GetBackgroundDrawList();
  const ImVec2 from = hud.point_of({box.left, box.top});
  const ImVec2 to = hud.point_of({box.right, box.bottom});
  const auto frame = [&](float out, float in, ImU32 ink) {
    list.AddRectFilled({from.x - out, from.y - out}, {to.x + out, from.y + in}, ink);
    list.AddRectFilled({from.x - out, to.y - in}, {to.x + out, to.y + out}, ink);
    list.AddRectFilled({from.x - out, from.y + in}, {from.x + in, to.y - in}, ink);
    list.AddRectFilled({to.x - in, from.y + in}, {to.x + out, to.y - in}, ink);
  };
  list.AddRectFilled(from, to, packed(colour, fill));
  if (width > 0) {
    const float thickness = std::max(hud.theme().units(width), 1.0F);
    frame(thickness + 1, 1, packed(kInk));
    frame(thickness, 0, packed(colour));
  }
}

}  // namespace

bool ThingPicker::close() {
  return !std::exchange(stack_, {}).empty();
}

ObjectShifts ThingPicker::shifts() const {
  ObjectShifts shifts;
  const Play& play = session_.play();
  for (const Actor& actor : imported_->actors) {
    if (actor.kind != Actor::Kind::pickup) {
      shifts[{actor.layer, actor.index}] = actor.offset_at(play.level().room, play.world().clock);
    }
  }
  return shifts;
}

// Every choice and reload imports the level anew, so the picked things are looked up again.
void ThingPicker::follow_level(const Hud& hud) {
  const Level& level = session_.play().level();
  if (level.imported == imported_) {
    return;
  }
  const std::shared_ptr<const ImportedMap> old = std::exchange(imported_, level.imported);
  const std::vector<MapThing> picked = std::exchange(stack_, {});
  if (std::exchange(path_, level.info.path) != level.info.path || picked.empty() || !imported_) {
    return;
  }
  const std::vector<MapThing> near =
      things_in(*imported_, moved(picked.front().box, old->origin - imported_->origin),
                least_thing_size(hud));
  for (const MapThing& thing : picked) {
    const auto same = std::ranges::find(near, address_of(thing, *old), [&](const MapThing& other) {
      return address_of(other, *imported_);
    });
    if (same != near.end()) {
      stack_.push_back(*same);
    } else if (stack_.empty()) {
      return;
    }
  }
  card_.follow(stack_.front(), *imported_);
}

void ThingPicker::open(std::vector<MapThing> things, const Hud& hud) {
  stack_ = std::move(things);
  if (stack_.empty()) {
    return;
  }
  const ImVec2 from = hud.point_of({stack_.front().box.left, stack_.front().box.top});
  const ImVec2 to = hud.point_of({stack_.front().box.right, stack_.front().box.bottom});
  const ImVec2 mouse = ImGui::GetIO().MousePos;
  const float reach = hud.theme().units(80);  // of a large thing, only the part by the pointer
  anchor_ = {std::max(from.x, mouse.x - reach), std::max(from.y, mouse.y - reach),
             std::min(to.x, mouse.x + reach), std::min(to.y, mouse.y + reach)};
  // The stack keeps the boxes as they are described, where they can be found again.
  const ObjectShifts moves = shifts();
  for (MapThing& thing : stack_) {
    const auto shift = moves.find(address_of(thing, *imported_));
    if (thing.cell == nullptr && shift != moves.end()) {
      thing.box = moved(thing.box, shift->second * -1);
    }
  }
  card_.open(stack_.front(), *imported_);
}

void ThingPicker::follow_pointer(Hud& hud, PointerUse use) {
  const ImGuiIO& io = ImGui::GetIO();
  if (io.MouseDelta.x != 0 || io.MouseDelta.y != 0) {
    pointer_moved_ = ImGui::GetTime();
  }
  const bool is_right_click = ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  const bool clicks =
      is_right_click || (use.left_picks && ImGui::IsMouseClicked(ImGuiMouseButton_Left));
  const bool hovers =
      use.invites && use.left_picks && ImGui::GetTime() - pointer_moved_ < kHoverSeconds;
  if (io.WantCaptureMouse || !ImGui::IsMousePosValid() || (!clicks && !hovers)) {
    return;
  }
  const Vec2 point =
      hud.snapshot().view.origin + Vec2{io.MousePos.x, io.MousePos.y} * hud.room_pixels_a_point();
  std::vector<MapThing> things = things_at(*imported_, point, least_thing_size(hud), shifts());
  const bool is_backdrop = !things.empty() && things.front().cell != nullptr &&
                           things.front().piece->role == Role::scenery;
  if (clicks) {
    const bool is_meant = !is_backdrop || is_right_click || (use.invites && !is_open());
    open(is_meant ? std::move(things) : std::vector<MapThing>{}, hud);
  } else if (!things.empty() && !is_open() &&
             (!is_backdrop || things.front().piece->count < kLeastSkyTiles)) {
    const Piece& piece = *things.front().piece;
    frame_thing(hud, things.front().box, kCream, 1, 0x28);
    hud.draw_tag(fmt::format("{}: {}", title_of(piece, imported_->map), name_of(piece.role)),
                 {io.MousePos.x, io.MousePos.y - hud.theme().units(34)}, colour_of(piece.role));
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  }
}

// Tints all that a choice would reach, and frames the picked thing over it.
void ThingPicker::draw_outlines(const Hud& hud) {
  follow_level(hud);
  if (!is_open()) {
    return;
  }
  const std::string& key = card_.scope();
  const auto picked = address_of(stack_.front(), *imported_);
  std::unordered_map<const Piece*, bool> reached;
  std::optional<Box> own;
  for (const MapThing& thing :
       things_in(*imported_, hud.snapshot().view.visible(), least_thing_size(hud), shifts())) {
    if (address_of(thing, *imported_) == picked) {
      own = thing.box;
    } else if (!names_one_thing(key)) {
      const auto [entry, is_new] = reached.try_emplace(thing.piece);
      entry->second = is_new ? is_in_scope(thing, key, imported_->map) : entry->second;
      if (entry->second) {
        frame_thing(hud, thing.box, kCream, thing.cell == nullptr ? 1 : 0, 0x44);
      }
    }
  }
  if (own) {
    frame_thing(hud, *own, kAmber, 3, 0x30);
  }
}

void ThingPicker::draw(Hud& hud, PointerUse use) {
  follow_level(hud);
  if (imported_ == nullptr) {
    return;
  }
  follow_pointer(hud, use);
  if (!is_open()) {
    return;
  }
  const ThingCard::Wish wish =
      card_.draw(stack_.front(), *imported_, stack_.size() - 1, anchor_, hud.size());
  if (wish == ThingCard::Wish::close) {
    close();
  } else if (wish == ThingCard::Wish::next) {
    std::rotate(stack_.begin(), stack_.begin() + 1, stack_.end());
    card_.open(stack_.front(), *imported_);
  }
}

}  // namespace hangtime
