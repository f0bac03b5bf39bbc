#include "ui/panel/character_views.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kPreviewSide = 156;
constexpr float kThumbnailSide = 52;

ImVec2 as_points(Vec2i pixels, float scale = 1) {
  return {static_cast<float>(pixels.x) * scale, static_cast<float>(pixels.y) * scale};
}

// Pixel art is enlarged only by whole numbers, so that its pixels stay even.
float scale_to_fit(Vec2i size, float side) {
  const float scale = side / static_cast<float>(std::max(size.x, size.y));
  return scale >= 1 ? std::floor(scale) : scale;
}

// A clip that stops is started again every so often.
std::size_t frame_in_preview(const Character& character, Clip clip, double now) {
  const double seconds = character.frames_of(clip).loops ? now : std::fmod(now, 1.5);
  return character.frame_at(clip, std::llround(std::abs(seconds) * kStepsPerSecond));
}

}  // namespace

void CharacterViews::upload(const Character& character) {
  if (std::exchange(uploaded_, character.picture) != character.picture) {
    texture_.reset(SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC,
                                     uploaded_->size.x, uploaded_->size.y));
    SDL_UpdateTexture(texture_.get(), nullptr, uploaded_->pixels.data(),
                      uploaded_->size.x * static_cast<int>(sizeof(Colour)));
    SDL_SetTextureBlendMode(texture_.get(), SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeNearest);
  }
}

void CharacterViews::draw_frame(const Character& character, std::size_t index, ImVec2 corner,
                                float scale) const {
  const SheetFrame& frame = character.sheet.frames[index];
  const ImVec2 whole = as_points(character.picture->size);
  const ImVec2 source = as_points(frame.box.at);
  const ImVec2 size = as_points(frame.box.size);
  const ImVec2 offset = as_points(frame.offset, scale);
  const ImVec2 from{std::round(corner.x + offset.x), std::round(corner.y + offset.y)};
  if (texture_ && !character.blank[index]) {
    ImGui::GetWindowDrawList()->AddImage(
        id_of(texture_.get()), from, {from.x + size.x * scale, from.y + size.y * scale},
        {source.x / whole.x, source.y / whole.y},
        {(source.x + size.x) / whole.x, (source.y + size.y) / whole.y});
  }
}

std::optional<Vec2i> CharacterViews::draw_preview(const Character& character, Clip clip, Vec2 body,
                                                  double now) {
  upload(character);
  const Theme& theme = widgets_.theme;
  const float side = theme.units(kPreviewSide);
  const ImVec2 from = ImGui::GetCursorScreenPos();
  const ImVec2 to{from.x + side, from.y + side};
  ImGui::InvisibleButton("##preview", {side, side});
  widgets_.controls.name_last_item("Character preview");
  const Vec2i frame_size = character.sheet.frame_size;
  const float scale = scale_to_fit(frame_size, side - theme.units(10));
  const ImVec2 size = as_points(frame_size, scale);
  const ImVec2 corner{std::round(from.x + (side - size.x) / 2),
                      std::round(from.y + (side - size.y) / 2)};
  const ImVec2 feet{corner.x + as_points(character.feet, scale).x,
                    corner.y + as_points(character.feet, scale).y};

  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(from, to, true);
  list.AddRectFilled(from, to, packed(kStone));
  list.AddRectFilled({from.x, feet.y}, {to.x, std::max(to.y, feet.y)}, packed(kInk));
  list.AddRectFilled({from.x, feet.y}, {to.x, feet.y + theme.units(2)}, packed(kGrass));
  draw_frame(character, frame_in_preview(character, clip, now), corner, scale);
  const float half_width = static_cast<float>(std::min(body.x * scale / 2, 1.0 * side));
  const float height = static_cast<float>(std::min(body.y * scale, 2.0 * side));
  list.AddRect({std::round(feet.x - half_width), std::round(feet.y - height)},
               {std::round(feet.x + half_width), feet.y}, packed(kTeal));
  const float mark = theme.units(5);
  list.AddTriangleFilled(feet, {feet.x + mark, feet.y + mark}, {feet.x - mark, feet.y + mark},
                         packed(kGold));
  list.PopClipRect();

  if (!ImGui::IsItemActive()) {
    return std::nullopt;
  }
  const auto pixel = [&](float points, int most) {
    return static_cast<int>(
        std::lround(std::clamp(points / scale, 0.0F, static_cast<float>(most))));
  };
  const ImVec2 mouse = ImGui::GetMousePos();
  return Vec2i{pixel(mouse.x - corner.x, frame_size.x), pixel(mouse.y - corner.y, frame_size.y)};
}

// Draws over the last item.
void CharacterViews::draw_thumbnail(const Character& character, std::size_t index, bool is_chosen,
                                    bool is_playing) const {
  const Theme& theme = widgets_.theme;
  const ImVec2 from = ImGui::GetItemRectMin();
  const ImVec2 to = ImGui::GetItemRectMax();
  const float scale = scale_to_fit(character.sheet.frame_size, theme.units(kThumbnailSide));
  const ImVec2 size = as_points(character.sheet.frame_size, scale);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(from, to, true);
  list.AddRectFilled(from, to, packed(is_chosen ? kStoneLit : kStoneDark));
  draw_frame(character, index, {(from.x + to.x - size.x) / 2, to.y - size.y - theme.units(2)},
             scale);
  list.AddText({from.x + theme.units(3), from.y}, packed(is_chosen ? kCream : kMuted),
               std::to_string(index + 1).c_str());
  if (is_chosen || is_playing) {
    list.AddRectFilled({from.x, to.y - theme.units(2)}, to, packed(is_playing ? kGold : kOrange));
  }
  list.PopClipRect();
}

std::optional<ClipChoice> CharacterViews::draw_frames(const Character& character, Clip clip,
                                                      double now) {
  upload(character);
  const Theme& theme = widgets_.theme;
  const Vec2i frame_size = character.sheet.frame_size;
  const ImVec2 drawn = as_points(frame_size, scale_to_fit(frame_size, theme.units(kThumbnailSide)));
  const ImVec2 size{std::max(std::round(drawn.x) + theme.units(6), theme.units(32)),
                    std::round(drawn.y) + theme.units(14)};
  const std::optional<SheetTag>& own = character.frames_of(clip).own;
  const std::size_t playing = frame_in_preview(character, clip, now);
  const float right = ImGui::GetCursorScreenPos().x + ImGui::GetContentRegionAvail().x;
  drag_start_ = ImGui::IsMouseDown(ImGuiMouseButton_Left) ? drag_start_ : -1;
  std::optional<ClipChoice> chosen;
  push_font(theme.small);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {theme.units(2), theme.units(2)});
  bool is_first = true;
  for (std::size_t index = 0; index < character.blank.size(); ++index) {
    if (character.blank[index] && !character.files.description) {
      continue;
    }
    if (!std::exchange(is_first, false) &&
        ImGui::GetItemRectMax().x + theme.units(2) + size.x <= right) {
      ImGui::SameLine();
    }
    const std::string name = fmt::format("Frame {}", index + 1);
    const int number = static_cast<int>(index);
    ImGui::InvisibleButton(name.c_str(), size);
    drag_start_ = ImGui::IsItemActivated() ? number : drag_start_;
    if (drag_start_ >= 0 && ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)) {
      const int start = own && ImGui::GetIO().KeyShift ? own->first : drag_start_;
      chosen = {"", std::min(start, number), std::max(start, number)};
    }
    if (ImGui::IsItemVisible()) {
      widgets_.controls.name_last_item(name);
      draw_thumbnail(character, index, own && own->first <= number && number <= own->last,
                     index == playing);
    }
  }
  ImGui::PopStyleVar();
  ImGui::PopFont();
  return chosen;
}

}  // namespace hangtime
