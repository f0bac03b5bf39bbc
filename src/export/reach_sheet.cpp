#include "export/reach_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <pugixml.hpp>
#include <sstream>
#include <vector>

#include "analysis/measure.hpp"
#include "analysis/reach_chart.hpp"
#include "base/text.hpp"
#include "formats/analysis_text.hpp"

namespace hangtime {
namespace {

// Lengths on the page are in tenths of a millimetre. The colours suit white paper, and the two bars
// differ in grey as well.
constexpr Vec2 kPage{2970, 2100};
constexpr Box kChartArea{330, 470, 2480, 1380};
constexpr double kMargin = 150;
constexpr double kColumnsTop = 1520;
constexpr double kLine = 50;
constexpr const char* kPrintInk = "#221b3a";
constexpr const char* kPrintMuted = "#6b6285";
constexpr const char* kPrintGrid = "#c9c3d8";
constexpr const char* kPrintJump = "#1f9e94";
constexpr const char* kPrintMoves = "#ffc47d";

class Page {
 public:
  Page() {
    set(svg_, {{"xmlns", "http://www.w3.org/2000/svg"},
               {"width", "297mm"},
               {"height", "210mm"},
               {"viewBox", fmt::format("0 0 {} {}", kPage.x, kPage.y)},
               {"font-family", "Inter, Helvetica, Arial, sans-serif"}});
    block(box_at({}, kPage), "white");
  }

  void block(const Box& box, const char* colour) {
    set(svg_.append_child("rect"), {{"x", figure_text(box.left)},
                                    {"y", figure_text(box.top)},
                                    {"width", figure_text(size_of(box).x)},
                                    {"height", figure_text(size_of(box).y)},
                                    {"fill", colour}});
  }

  // `anchor` is start, middle or end. `at` is on the baseline.
  void write(std::string_view text, Vec2 at, const char* anchor = "start",
             const char* colour = kPrintInk, double size = 34) {
    pugi::xml_node node = svg_.append_child("text");
    set(node, {{"x", figure_text(at.x)},
               {"y", figure_text(at.y)},
               {"font-size", figure_text(size)},
               {"text-anchor", anchor},
               {"fill", colour}});
    node.text() = std::string(text).c_str();
  }

  [[nodiscard]] std::string text() const {
    std::ostringstream out;
    document_.save(out, " ");
    return out.str();
  }

 private:
  static void set(pugi::xml_node node,
                  std::initializer_list<std::pair<const char*, std::string>> attributes) {
    for (const auto& [name, value] : attributes) {
      node.append_attribute(name) = value.c_str();
    }
  }

  pugi::xml_document document_;
  pugi::xml_node svg_ = document_.append_child("svg");
};

void print_grid(Page& page, const Box& area, int tiles, double tile_width) {
  const int stride = grid_stride(tiles, 50);
  for (int tile = 0; tile <= tiles; tile += stride) {
    const double x = area.left + tile * tile_width;
    page.block({x - 1, area.top, x + 1, area.bottom}, kPrintGrid);
    page.write(std::to_string(tile), {x, area.top - 16}, "middle", kPrintMuted, 26);
  }
}

void print_chart(Page& page, const ReachChart& chart, double lift) {
  const int tiles = chart.tiles_across();
  const double height =
      std::min((size_of(kChartArea).y - lift) / static_cast<double>(chart.rows.size()), 110.0);
  const double width = std::min(size_of(kChartArea).x / tiles, 1.6 * height);
  const double left = kChartArea.left;
  const double right = left + tiles * width;
  double top = kChartArea.top;
  page.write("Jump", {right + 130, top - 16}, "end", kPrintJump, 26);
  page.write(chart.has_moves ? "With moves" : "", {right + 320, top - 16}, "end", kPrintInk, 26);
  for (const ReachRow& row : chart.rows) {
    for (const auto& [gap, colour] :
         {std::pair{row.gap_with_moves, kPrintMoves}, std::pair{row.gap, kPrintJump}}) {
      page.block({left, top + 0.15 * height, left + gap.value_or(0) / chart.tile_size * width,
                  top + 0.85 * height},
                 colour);
    }
    const double baseline = top + height / 2 + 12;
    page.write(height_text(row.tiles_up), {left - 20, baseline}, "end");
    page.write(gap_text(row.gap, chart.tile_size), {right + 130, baseline}, "end");
    page.write(chart.has_moves ? gap_text(row.gap_with_moves, chart.tile_size) : "",
               {right + 320, baseline}, "end");
    top += height;
    page.block({left, top - 1, right, top + 1}, kPrintGrid);
  }
  print_grid(page, {left, kChartArea.top, right, top}, tiles, width);
}

// A row is narrower in the last column, which ends at the margin.
void print_outcome(Page& page, const Outcome& outcome, const Measurements& measured,
                   double tile_size, Vec2 at) {
  const double end = std::min(at.x + 820, kPage.x - kMargin);
  page.write(outcome.label, {at.x + (outcome.label.starts_with("with") ? 30 : 0), at.y});
  const Measurements::Figure figure = measured.*outcome.figure;
  if (!figure) {
    return page.write(why_empty(outcome, measured), {end, at.y}, "end");
  }
  for (const auto& [system, right] :
       {std::pair{UnitSystem::px_frame, end - 230}, std::pair{UnitSystem::tiles_second, end}}) {
    const Unit unit = unit_for(outcome.dimension, {system}, tile_size);
    page.write(fmt::format("{} {}", outcome_text(*figure, unit), unit.name), {right, at.y}, "end");
  }
}

// The figures fill two columns: the jump, and then the reach and the run.
void print_outcomes(Page& page, const Measurements& measured, double tile_size) {
  Vec2 at{kMargin, kColumnsTop};
  page.write("Jump", at, "start", kPrintMuted);
  for (const Outcome& outcome : outcomes()) {
    if (outcome.figure == &Measurements::highest_ledge) {
      at = {kMargin + 940, kColumnsTop};
      page.write("Reach and run", at, "start", kPrintMuted);
    }
    if (outcome.move == nullptr) {
      at.y += kLine;
      print_outcome(page, outcome, measured, tile_size, at);
    }
  }
}

// The figures of the optional moves go in a band under the chart. Returns the height that it takes.
double print_moves(Page& page, const Measurements& measured, double tile_size) {
  constexpr std::array kLefts{kMargin, kMargin + 940, kMargin + 1900};
  std::vector<const Outcome*> shown;
  for (const Outcome& outcome : outcomes()) {
    if (outcome.move != nullptr && outcome.is_in(measured)) {
      shown.push_back(&outcome);
    }
  }
  if (shown.empty()) {
    return 0;
  }
  const std::size_t rows = std::max<std::size_t>((shown.size() + 2) / kLefts.size(), 3);
  const double height = kLine * static_cast<double>(std::min(rows, shown.size()) + 2);
  const double top = kColumnsTop - height + kLine / 2;
  page.write("Moves", {kMargin, top}, "start", kPrintMuted);
  for (std::size_t index = 0; index < shown.size(); ++index) {
    print_outcome(page, *shown[index], measured, tile_size,
                  {kLefts.at(index / rows), top + kLine * static_cast<double>(1 + index % rows)});
  }
  return height - 1.5 * kLine;
}

void print_essentials(Page& page, const Tuning& tuning, const Units& units) {
  Vec2 at{kMargin + 1900, kColumnsTop};
  page.write("Numbers", at, "start", kPrintMuted);
  for (const Parameter& parameter : parameters()) {
    if (parameter.group == kEssentials) {
      at.y += kLine;
      page.write(parameter.label, at);
      page.write(value_text(parameter, tuning, units), {kPage.x - kMargin, at.y}, "end");
    }
  }
}

}  // namespace

std::string sheet_title(const OpenedTuning& opened, const Tuning& values) {
  const bool is_edited = values != scaled_to_tile(opened.file.values, values.tile_size);
  return (opened.file.name.empty() ? opened.title : opened.file.name) +
         (is_edited ? " (edited)" : "");
}

std::string reach_sheet(const Tuning& tuning, std::string_view title, const Units& units) {
  constexpr std::size_t kLongestTitle = 60;  // bytes
  Page page;
  page.write(title.size() > kLongestTitle ? excerpt(title) : printable(title), {kMargin, 220},
             "start", kPrintInk, 76);
  page.write(fmt::format("The widest gap, in tiles, to a ledge at each height. A tile is {} px, "
                         "and the body is {} by {} px.",
                         figure_text(tuning.tile_size), figure_text(tuning.body_width),
                         figure_text(tuning.body_height)),
             {kMargin, 295});
  page.write(kReachChartNote, {kMargin, 345}, "start", kPrintMuted, 30);
  const Measurements measured = measure(tuning);
  const double lift = print_moves(page, measured, tuning.tile_size);
  if (const ReachChart chart = reach_chart(tuning); chart.rows.empty()) {
    page.write(kNoReachChart, {kMargin, kChartArea.top});
  } else {
    print_chart(page, chart, lift);
  }
  print_outcomes(page, measured, tuning.tile_size);
  print_essentials(page, tuning, units);
  return page.text();
}

}  // namespace hangtime
