#include "ui/widgets/theme.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// Latin, Greek, Cyrillic and punctuation, for file names and signs.
constexpr std::array<ImWchar, 7> kGlyphRanges{0x20, 0x17F, 0x384, 0x45F, 0x2010, 0x2026, 0};

constexpr auto kColours = std::to_array<std::pair<ImGuiCol, ImU32>>({
    {ImGuiCol_Text, packed(kCream)},
    {ImGuiCol_TextDisabled, packed(kMuted)},
    {ImGuiCol_TextSelectedBg, packed(kViolet, 0xa0)},
    {ImGuiCol_WindowBg, packed(kDeep)},
    {ImGuiCol_PopupBg, packed(kInk)},
    {ImGuiCol_Border, packed(kStoneLit)},
    {ImGuiCol_Separator, packed(kStone)},
    {ImGuiCol_FrameBg, packed(kInk)},
    {ImGuiCol_FrameBgHovered, packed(kStoneDark)},
    {ImGuiCol_FrameBgActive, packed(kStoneDark)},
    {ImGuiCol_Button, packed(kStone)},
    {ImGuiCol_ButtonHovered, packed(kStoneLit)},
    {ImGuiCol_ButtonActive, packed(kViolet)},
    {ImGuiCol_Header, packed(kStoneDark)},
    {ImGuiCol_HeaderHovered, packed(kStone)},
    {ImGuiCol_HeaderActive, packed(kStoneLit)},
    {ImGuiCol_CheckMark, packed(kAmber)},
    {ImGuiCol_SliderGrab, packed(kCream)},
    {ImGuiCol_SliderGrabActive, packed(kAmber)},
    {ImGuiCol_ScrollbarBg, packed(kDeep)},
    {ImGuiCol_ScrollbarGrab, packed(kStone)},
    {ImGuiCol_ScrollbarGrabHovered, packed(kStoneLit)},
    {ImGuiCol_ScrollbarGrabActive, packed(kViolet)},
});

// Square corners suit the pixel art, and are cheap on the software renderer.
ImGuiStyle style_at(float scale) {
  ImGuiStyle style;
  for (const auto& [role, colour] : kColours) {
    style.Colors[role] = ImGui::ColorConvertU32ToFloat4(colour);
  }
  derive_newer_colours(style);
  style.WindowPadding = {14, 12};
  style.FramePadding = {7, 4};
  style.ItemSpacing = {6, 5};
  style.WindowBorderSize = 0;
  style.ScrollbarSize = 10;
  style.ScrollbarRounding = 0;
  style.GrabMinSize = 8;
  style.AntiAliasedLinesUseTex = false;  // needs filtering, which the software renderer lacks
  style.ScaleAllSizes(scale);
  return style;
}

ImFont* add_font(const fs::path& file, float pixels) {
  ImFontConfig config;
  config.OversampleH = 1;
  config.PixelSnapH = true;
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  if (is_file(file)) {
    config.RasterizerMultiply = 1.15F;
    return atlas.AddFontFromFileTTF(file.string().c_str(), std::round(pixels), &config,
                                    kGlyphRanges.data());
  }
  constexpr float kOwnSize = 13;  // ImGui's bitmap font is sharp only at multiples of this
  config.SizePixels = kOwnSize * std::max(1.0F, std::floor(pixels / kOwnSize));
  return atlas.AddFontDefault(&config);
}

}  // namespace

Colour colour_of(Tone tone) {
  if (tone == Tone::done) {
    return kTeal;
  }
  return tone == Tone::error ? kRed : kGold;
}

float Theme::units(float count) const {
  return std::round(count * scale);
}

Theme apply_theme(const fs::path& font, float scale, float pixels_per_point) {
  ImGui::GetIO().Fonts->Clear();
  ImGui::GetStyle() = style_at(scale);
  set_font_density(pixels_per_point);
  const float pixels = scale * pixels_per_point;
  add_font(font, 17 * pixels);  // the first is the default
  return {scale, add_font(font, 14 * pixels), add_font(font, 26 * pixels),
          add_font({}, 19 * pixels)};
}

}  // namespace hangtime
