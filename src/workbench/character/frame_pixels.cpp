#include "workbench/character/frame_pixels.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <vector>

#include "base/error.hpp"
#include "base/limits.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kSmallestCell = 8;       // px
constexpr std::size_t kWidestGap = 2;          // px between cells, which the last one lacks
constexpr std::size_t kWidestBorders = 4;      // px that a border adds to the cells' own length
constexpr std::size_t kMostGuessedCells = 64;  // along one side

// For each column of a box, or each row.
struct LineCounts {
  std::vector<double> opaque;
  std::vector<double> joined;  // opaque pixels that touch one in the line before
};

LineCounts count_lines(const Picture& picture, const PixelBox& box, bool by_column) {
  const auto lines = static_cast<std::size_t>(by_column ? box.size.x : box.size.y);
  LineCounts counts{std::vector<double>(lines), std::vector<double>(lines)};
  const Vec2i back = by_column ? Vec2i{1, 0} : Vec2i{0, 1};
  for (int y = box.at.y; y < box.at.y + box.size.y; ++y) {
    for (int x = box.at.x; x < box.at.x + box.size.x; ++x) {
      if (picture.is_opaque(x, y)) {
        const auto line = static_cast<std::size_t>(by_column ? x - box.at.x : y - box.at.y);
        ++counts.opaque[line];
        counts.joined[line] += line > 0 && picture.is_opaque(x - back.x, y - back.y) ? 1 : 0;
      }
    }
  }
  return counts;
}

// A true grid's lines cut through next to nothing, and nearly every strip between them has a
// figure.
bool is_a_grid(const LineCounts& counts, std::size_t pitch) {
  const std::size_t length = counts.opaque.size();
  std::vector<double> strips((length + pitch - 1) / pitch);
  double cut = 0;
  for (std::size_t line = 0; line < length; ++line) {
    strips[line / pitch] += counts.opaque[line];
    cut += line % pitch == 0 ? counts.joined[line] : 0;
  }
  while (!strips.empty() && strips.back() == 0) {
    strips.pop_back();
  }
  if (strips.size() < 2) {
    return false;
  }
  const double usual_cut = std::accumulate(counts.joined.begin(), counts.joined.end(), 0.0) /
                           static_cast<double>(length);
  const double fullest = std::ranges::max(strips);
  const auto filled = static_cast<std::size_t>(
      std::ranges::count_if(strips, [&](double strip) { return strip > fullest / 25; }));
  return cut <= 0.12 * usual_cut * static_cast<double>(strips.size() - 1) &&
         5 * filled > 4 * strips.size();
}

// Figures that are alike overlap most when they are shifted by the true pitch.
double overlap_at_pitch(const std::vector<double>& lines, std::size_t pitch) {
  return std::inner_product(lines.begin() + static_cast<std::ptrdiff_t>(pitch), lines.end(),
                            lines.begin(), 0.0);
}

// Returns the pitch that parts the lines into so many cells, or 0 if none does.
std::size_t pitch_of_cells(const LineCounts& counts, std::size_t cells) {
  const std::size_t length = counts.opaque.size();
  if (length % cells == 0 && is_a_grid(counts, length / cells)) {
    return length / cells;
  }
  std::size_t best = 0;
  const std::size_t least = std::max((length - kWidestBorders + cells - 1) / cells, kSmallestCell);
  for (std::size_t pitch = least; pitch * cells <= length + kWidestGap; ++pitch) {
    if (is_a_grid(counts, pitch) && (best == 0 || overlap_at_pitch(counts.opaque, pitch) >=
                                                      overlap_at_pitch(counts.opaque, best))) {
      best = pitch;
    }
  }
  return best;
}

int guess_pitch(const LineCounts& counts) {
  const std::size_t length = counts.opaque.size();
  for (std::size_t cells = std::min(length / kSmallestCell, kMostGuessedCells); cells > 1;
       --cells) {
    if (const std::size_t pitch = pitch_of_cells(counts, cells); pitch > 0) {
      return static_cast<int>(pitch);
    }
  }
  return static_cast<int>(length);
}

// Returns the first line that has more than `share` of the fullest, and the line after the last.
Vec2i span_of_lines(const std::vector<double>& lines, double share) {
  const double least = lines.empty() ? 0 : share * std::ranges::max(lines);
  const auto counts = [&](double line) { return line > least; };
  return {static_cast<int>(std::ranges::find_if(lines, counts) - lines.begin()),
          static_cast<int>(lines.rend() - std::find_if(lines.rbegin(), lines.rend(), counts))};
}

// `x` and `y` are from the whole frame's corner.
bool is_opaque_in(const Picture& picture, const SheetFrame& frame, int x, int y) {
  x -= frame.offset.x;
  y -= frame.offset.y;
  return x >= 0 && y >= 0 && x < frame.box.size.x && y < frame.box.size.y &&
         picture.is_opaque(frame.box.at.x + x, frame.box.at.y + y);
}

int count_only_in(const Picture& picture, const SheetFrame& frame, const SheetFrame& mask,
                  int top) {
  int count = 0;
  for (int y = std::max(top, frame.offset.y); y < frame.offset.y + frame.box.size.y; ++y) {
    for (int x = frame.offset.x; x < frame.offset.x + frame.box.size.x; ++x) {
      count += is_opaque_in(picture, frame, x, y) && !is_opaque_in(picture, mask, x, y) ? 1 : 0;
    }
  }
  return count;
}

}  // namespace

std::optional<double> background_share(const Picture& picture) {
  if (std::ranges::any_of(picture.pixels, [](Colour pixel) { return pixel.a != 0xff; })) {
    return std::nullopt;
  }
  return static_cast<double>(std::ranges::count(picture.pixels, picture.at(0, 0))) /
         static_cast<double>(picture.pixels.size());
}

Picture without_background(Picture picture) {
  std::ranges::replace(picture.pixels, picture.at(0, 0), Colour{0, 0, 0, 0});
  return picture;
}

Vec2i guess_cell(const Picture& picture) {
  const PixelBox all{{}, picture.size};
  const Vec2i cell{guess_pitch(count_lines(picture, all, true)),
                   guess_pitch(count_lines(picture, all, false))};
  // Figures that fill their frames leave no gaps, but a long strip is most likely of squares.
  const bool is_a_strip = cell.x >= 3 * cell.y && cell.x % cell.y == 0 &&
                          cell.y >= static_cast<int>(kSmallestCell) && cell == picture.size;
  return is_a_strip ? Vec2i{cell.y, cell.y} : cell;
}

SpriteSheet cut_grid(const Picture& picture, Vec2i cell, int margin, int milliseconds) {
  const Vec2i size = picture.size;
  margin = std::min({margin, size.x - 1, size.y - 1});
  cell = {std::min(cell.x, size.x), std::min(cell.y, size.y)};
  // A last cell counts if over half of it is there.
  const int columns = std::max((size.x - margin + (cell.x - 1) / 2) / cell.x, 1);
  const int rows = std::max((size.y - margin + (cell.y - 1) / 2) / cell.y, 1);
  if (columns * rows > static_cast<int>(kMostSheetFrames)) {
    throw UserError(fmt::format("Frames of {} by {} px would be too many: the limit is {}", cell.x,
                                cell.y, kMostSheetFrames));
  }
  SpriteSheet sheet{cell};
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) {
      const Vec2i at{margin + column * cell.x, margin + row * cell.y};
      sheet.frames.push_back(
          {{at, {std::min(cell.x, size.x - at.x), std::min(cell.y, size.y - at.y)}},
           {},
           milliseconds});
    }
  }
  return sheet;
}

bool is_blank(const Picture& picture, const SheetFrame& frame) {
  const PixelBox& box = frame.box;
  for (int y = box.at.y; y < box.at.y + box.size.y; ++y) {
    for (int x = box.at.x; x < box.at.x + box.size.x; ++x) {
      if (picture.is_opaque(x, y)) {
        return false;
      }
    }
  }
  return true;
}

PixelBox body_in(const Picture& picture, const SheetFrame& frame) {
  const Vec2i across = span_of_lines(count_lines(picture, frame.box, true).opaque, 0.35);
  const std::vector<double> rows = count_lines(picture, frame.box, false).opaque;
  const int top = span_of_lines(rows, 0.25).x;
  const int bottom = span_of_lines(rows, 0).y;  // legs may be thin
  return {{frame.offset.x + across.x, frame.offset.y + top},
          {std::max(across.y - across.x, 1), std::max(bottom - top, 1)}};
}

int outline_change(const Picture& picture, const SheetFrame& one, const SheetFrame& other,
                   int top) {
  return count_only_in(picture, one, other, top) + count_only_in(picture, other, one, top);
}

}  // namespace hangtime
