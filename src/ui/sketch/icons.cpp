#include "ui/sketch/icons.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "ui/widgets/imgui_versions.hpp"
#include "workbench/look/art_scale.hpp"
#include "workbench/look/props.hpp"

namespace hangtime {
namespace {

// Twelve rows of twelve pixels: '#' is cream, 'o' orange, '+' pink, and '.' clear.
using Glyph = std::array<std::string_view, 12>;

// clang-format off
constexpr Glyph kEraserGlyph{
    "............", ".......++...", "......++++..", ".....++++++.", "....#+++++++", "...###+++++.",
    "..#####+++..", ".#######+...", ".#######....", "..#####.....", "...###.####.", "............"};
constexpr Glyph kRectangleGlyph{
    "............", "ooo.........", "ooo########.", "ooo########.", ".##########.", ".##########.",
    ".##########.", ".##########.", ".########ooo", ".########ooo", ".........ooo", "............"};
constexpr Glyph kSelectGlyph{
    "##.##.##.##.", "#.........#.", "............", "#.........#.", "#....o....#.", ".....oo.....",
    "#....ooo....", "#....oooo...", ".....ooooo..", "#....oooooo.", "##.#.oooo...", ".....o..oo.."};
constexpr Glyph kMeasureGlyph{
    ".....oo.....", "...o....o...", "............", ".o........o.", "............", "o..........o",
    "............", "############", "#.##.##.##.#", "#.##.##.##.#", "############", "############"};
constexpr Glyph kPanGlyph{
    ".....##.....", "....####....", "...######...", "..#..##..#..", ".##..##..##.", "############",
    "############", ".##..##..##.", "..#..##..#..", "...######...", "....####....", ".....##....."};
constexpr Glyph kSpawnGlyph{
    ".....oo.....", "....oooo....", "....oooo....", ".....oo.....", "..oooooooo..", ".o..oooo..o.",
    "....oooo....", "....oooo....", "....o..o....", "...oo..oo...", "............", ".##########."};
constexpr Glyph kRulerAcrossGlyph{
    "............", "............", "............", "#..........#", "#..........#", "############",
    "#..........#", "#..........#", "............", "............", "............", "............"};
constexpr Glyph kRulerDownGlyph{
    "...#####....", ".....#......", ".....#......", ".....#......", ".....#......", ".....#......",
    ".....#......", ".....#......", ".....#......", ".....#......", ".....#......", "...#####...."};
// clang-format on

constexpr auto kBrushGlyphs = std::to_array<std::pair<Brush, const Glyph*>>({
    {Brush::erase, &kEraserGlyph},
    {Brush::spawn, &kSpawnGlyph},
    {Brush::ruler_across, &kRulerAcrossGlyph},
    {Brush::ruler_down, &kRulerDownGlyph},
});

constexpr auto kBrushProps = std::to_array<std::pair<Brush, Prop>>({
    {Brush::plank, Prop::plank_alone},
    {Brush::spikes, Prop::spikes},
    {Brush::spikes_down, Prop::spikes_down},
    {Brush::spikes_left, Prop::spikes_left},
    {Brush::spikes_right, Prop::spikes_right},
    {Brush::spring, Prop::spring},
    {Brush::spring_left, Prop::spring_left},
    {Brush::spring_right, Prop::spring_right},
    {Brush::bumper, Prop::bumper},
    {Brush::ladder, Prop::ladder},
    {Brush::berry, Prop::berry},
    {Brush::sign, Prop::sign},
});

// In the order of GroundArt.
constexpr std::array<std::string_view, kGroundNames.size()> kGroundSheets{"ground", "basalt",
                                                                          "brick"};
constexpr Vec2 kLoneGroundCell{0, 0};
constexpr Vec2 kFloorCell{16, 30};  // ground with more of it on every side but the top
constexpr Vec2 kCreatureFrame{20, 12};

constexpr Box art_cell(Vec2 cell) {
  return box_at(cell * kArtTile, {kArtTile, kArtTile});
}

constexpr Box prop_cell(Prop prop) {
  return art_cell({1.0 * static_cast<int>(prop), 0});
}

constexpr Box block_cell(Block block) {
  return art_cell({0, 1.0 * static_cast<int>(block)});
}

ImVec2 icon_point(const IconPlace& place, Vec2 art_pixels) {
  const double scale = 1.0 * place.size / kArtTile;
  return {place.corner.x + static_cast<float>(std::round(art_pixels.x * scale)),
          place.corner.y + static_cast<float>(std::round(art_pixels.y * scale))};
}

void draw_glyph(const IconPlace& place, const Glyph& glyph) {
  constexpr double kInset = 2;  // centres it on a tile of the art
  for (std::size_t y = 0; y < glyph.size(); ++y) {
    const std::string_view row = glyph[y];
    for (std::size_t x = 0, end = 0; x < row.size(); x = end) {
      end = std::min(row.find_first_not_of(row[x], x), row.size());
      const Colour colour = row[x] == '#' ? kCream : row[x] == 'o' ? kAmber : kBlossom;
      const Vec2 from{static_cast<double>(x) + kInset, static_cast<double>(y) + kInset};
      place.list.AddRectFilled(icon_point(place, from),
                               icon_point(place, from + Vec2{static_cast<double>(end - x), 1}),
                               packed(colour, row[x] == '.' ? std::uint8_t{0} : place.alpha));
    }
  }
}

}  // namespace

void BrushIcons::copy(const IconPlace& place, std::string_view sheet, const Box& source,
                      Vec2 offset) {
  Owned<SDL_Texture>& texture = sheets_[sheet];
  if (!texture) {
    texture = load_(sheet);
  }
  Vec2i size;
  SDL_QueryTexture(texture.get(), nullptr, nullptr, &size.x, &size.y);
  const auto share = [&](double x, double y) {
    return ImVec2{static_cast<float>(x / size.x), static_cast<float>(y / size.y)};
  };
  place.list.AddImage(id_of(texture.get()), icon_point(place, offset),
                      icon_point(place, offset + size_of(source)), share(source.left, source.top),
                      share(source.right, source.bottom), packed({}, place.alpha));
}

void BrushIcons::draw(const IconPlace& place, Brush brush, GroundArt ground) {
  const std::string_view ground_sheet = kGroundSheets[static_cast<std::size_t>(ground)];
  const auto is_for_brush = [&](const auto& row) { return row.first == brush; };
  if (const auto glyph = std::ranges::find_if(kBrushGlyphs, is_for_brush);
      glyph != kBrushGlyphs.end()) {
    draw_glyph(place, *glyph->second);
  } else if (const auto prop = std::ranges::find_if(kBrushProps, is_for_brush);
             prop != kBrushProps.end()) {
    copy(place, "props", prop_cell(prop->second));
  } else if (brush == Brush::solid) {
    copy(place, ground_sheet, art_cell(kLoneGroundCell));
  } else if (brush == Brush::ice || brush == Brush::platform) {
    copy(place, "blocks", block_cell(brush == Brush::ice ? Block::ice : Block::solid_mover));
  } else if (brush == Brush::creature) {
    copy(place, "creature", box_at({}, kCreatureFrame),
         {(kArtTile - kCreatureFrame.x) / 2, kArtTile - kCreatureFrame.y});
  } else if (brush == Brush::ramp) {
    for (int x = 0; x < kArtTile; ++x) {
      copy(place, ground_sheet, box_at(kFloorCell * kArtTile + Vec2{1.0 * x, 0}, {1, x + 1.0}),
           {1.0 * x, kArtTile - x - 1.0});
    }
  } else {
    copy(place, "props", prop_cell(brush == Brush::goal ? Prop::goal_flag : Prop::checkpoint_flag),
         {4, 0});
    copy(place, "props", prop_cell(Prop::pole_top), {-6, 0});
  }
}

void draw_tool_icon(const IconPlace& place, Tool tool) {
  draw_glyph(place, tool == Tool::select    ? kSelectGlyph
                    : tool == Tool::measure ? kMeasureGlyph
                                            : kPanGlyph);
}

void draw_rectangle_icon(const IconPlace& place) {
  draw_glyph(place, kRectangleGlyph);
}

}  // namespace hangtime
