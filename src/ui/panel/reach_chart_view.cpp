#include "ui/panel/reach_chart_view.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "formats/analysis_text.hpp"
#include "ui/widgets/imgui_versions.hpp"

namespace hangtime {
namespace {

// These sizes are in layout units.
constexpr float kChartRow = 16;
constexpr float kHeightsWidth = 52;
constexpr float kGapColumn = 42;

// The text ends at `end`.
void write_ending_at(const std::string& text, ImVec2 end, Colour colour) {
  ImGui::GetWindowDrawList()->AddText(
      {std::round(end.x - ImGui::CalcTextSize(text.c_str()).x), end.y}, packed(colour),
      text.c_str());
}

// A line for every tile and a number for every few, or fewer of both for a long jump.
void draw_tile_lines(ImVec2 from, ImVec2 to, int tiles, const Theme& theme) {
  const float tile = (to.x - from.x) / static_cast<float>(tiles);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (int line = 0; line <= tiles; line += grid_stride(tiles, 32)) {
    const float x = std::round(from.x + static_cast<float>(line) * tile);
    list.AddRectFilled({x, from.y}, {x + 1, to.y}, packed(kStone, 0xb0));
  }
  for (int line = 0; line < tiles; line += grid_stride(tiles, 7)) {
    const std::string text = std::to_string(line);
    write_ending_at(
        text,
        {from.x + static_cast<float>(line) * tile + ImGui::CalcTextSize(text.c_str()).x / 2,
         from.y - theme.units(kChartRow)},
        kMuted);
  }
}

}  // namespace

void ReachChartView::draw_rows(const Theme& theme) const {
  const ImVec2 at = ImGui::GetCursorScreenPos();
  const float height = theme.units(kChartRow);
  const float right = at.x + ImGui::GetContentRegionAvail().x - theme.units(4);
  const float jump_end = right - (chart_.has_moves ? theme.units(kGapColumn + 6) : 0);
  const ImVec2 from{at.x + theme.units(kHeightsWidth), at.y + height};
  const ImVec2 to{jump_end - theme.units(kGapColumn),
                  from.y + height * static_cast<float>(chart_.rows.size())};
  const int tiles = chart_.tiles_across();
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(from, to, packed(kInk));
  write_ending_at("Jump", {jump_end, at.y}, kTeal);
  write_ending_at(chart_.has_moves ? "Moves" : "", {right, at.y}, kAmber);
  float top = from.y;
  for (const ReachRow& row : chart_.rows) {
    for (const auto& [gap, colour] : {std::pair{row.gap_with_moves, kAmber}, {row.gap, kTeal}}) {
      const auto share = static_cast<float>(gap.value_or(0) / chart_.tile_size / tiles);
      list.AddRectFilled(
          {from.x, top + theme.units(3)},
          {std::round(std::lerp(from.x, to.x, share)), top + height - theme.units(2)},
          packed(colour));
    }
    write_ending_at(height_text(row.tiles_up), {from.x - theme.units(6), top},
                    row.tiles_up == 0 ? kCream : kMuted);
    write_ending_at(gap_text(row.gap, chart_.tile_size), {jump_end, top}, kTeal);
    write_ending_at(chart_.has_moves ? gap_text(row.gap_with_moves, chart_.tile_size) : "",
                    {right, top}, kAmber);
    top += height;
  }
  draw_tile_lines(from, to, tiles, theme);
  ImGui::Dummy({right - at.x, to.y - at.y});
}

bool ReachChartView::draw(Widgets& widgets, const Movement& movement) {
  if (std::exchange(charted_, movement) != movement) {
    chart_ = reach_chart(movement);
  }
  ImGui::AlignTextToFramePadding();
  Widgets::text("Widest gap, in tiles");
  push_font(widgets.theme.small);
  ImGui::SameLine(widgets.theme.units(200));
  const bool saves = widgets.button("Save as a sheet...", -1);
  if (chart_.rows.empty()) {
    Widgets::text(kNoReachChart, kGold);
  } else {
    draw_rows(widgets.theme);
    widgets.controls.name_last_item("Gaps by height");
  }
  ImGui::PopFont();
  if (widgets.is_pointed_at(widgets.pad.last_item())) {
    widgets.explain(this,
                    "The widest gap to a ledge that is so many tiles up or down. \"Moves\" adds "
                    "the air jumps and the dash.",
                    kReachChartNote);
  }
  return saves;
}

}  // namespace hangtime
