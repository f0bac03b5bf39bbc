#include "levels/sketch/pieces.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "levels/text/room_directives.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kPlatformLetters = "ABDEFJKLMNQRTUWXYZ";
constexpr int kLastSignNumber = 99;
constexpr GridCell kCellLeft{-1, 0};
constexpr GridCell kCellRight{1, 0};
constexpr GridCell kCellAbove{0, -1};
constexpr GridCell kCellBelow{0, 1};

bool is_platform_letter(char letter) {
  return letter >= 'A' && kPlatformLetters.find(letter) != std::string_view::npos;
}

bool is_sign_digit(char letter) {
  return letter == '0' || is_sign(letter);
}

// Walks from `cell` for as long as the next cell has the letter.
GridCell end_of_run(const Sketch& sketch, GridCell cell, GridCell step, char letter) {
  while (sketch.at(cell + step) == letter) {
    cell = cell + step;
  }
  return cell;
}

CellBox platform_area(const Sketch& sketch, GridCell cell) {
  const auto end = [&](GridCell step) { return end_of_run(sketch, cell, step, sketch.at(cell)); };
  return {{end(kCellLeft).x, end(kCellAbove).y}, {end(kCellRight).x, end(kCellBelow).y}};
}

std::string platform_line(char letter) {
  return fmt::format("@platform {}", letter);
}

std::optional<PlatformMotion> motion_of_letter(const Sketch& sketch, char letter) {
  const std::string words = sketch.directive(platform_line(letter));
  if (words.empty()) {
    return std::nullopt;
  }
  Directives read;
  read_directive(read, platform_line(letter) + " " + words, "", LineReader("", "The sketch"));
  const Mover& mover = read.platforms.at(letter);
  return PlatformMotion{mover.travel * (1 / kTextTileSize), mover.frames, mover.phase,
                        mover.shape.kind == ShapeKind::one_way, mover.steady};
}

std::string words_for_motion(const PlatformMotion& motion) {
  const Vec2 travel = motion.travel;
  if (travel == Vec2{} || std::max(std::abs(travel.x), std::abs(travel.y)) > kMostPlatformTravel) {
    throw UserError(fmt::format("A platform has to move, by up to {} tiles along each axis.",
                                kMostPlatformTravel));
  }
  const auto leg = [](double tiles, std::string_view back, std::string_view on) {
    return tiles == 0 ? "" : fmt::format(" {} {}", tiles < 0 ? back : on, std::abs(tiles));
  };
  return fmt::format("{}{}{} frames {}{}{}", motion.plank ? "plank" : "solid",
                     leg(travel.x, "left", "right"), leg(travel.y, "up", "down"), motion.frames,
                     motion.phase == 0 ? "" : fmt::format(" phase {}", motion.phase),
                     motion.steady ? " steady" : "");
}

std::size_t count_of_letter(const Sketch& sketch, char letter) {
  return sketch.cells_with(letter + folded({&letter, 1})).size();
}

// Two rectangles of one letter would join if they touched.
bool is_beside_letter(const Sketch& sketch, const CellBox& area, char letter) {
  bool found = false;
  for_each_cell({area.first - GridCell{1, 1}, area.last + GridCell{1, 1}},
                [&](GridCell cell) { found = found || sketch.at(cell) == letter; });
  return found;
}

// Prefers a letter that already moves this way, then a new one, and then one that is not drawn.
char letter_for_platform(const Sketch& sketch, const SketchPlatform& platform) {
  const auto first = [&](auto test) { return std::ranges::find_if(kPlatformLetters, test); };
  const auto none = kPlatformLetters.end();
  auto found = first([&](char letter) {
    return motion_of_letter(sketch, letter) == platform.motion &&
           !is_beside_letter(sketch, platform.area, letter);
  });
  if (found == none) {
    found = first([&](char letter) { return !motion_of_letter(sketch, letter); });
  }
  if (found == none) {
    found = first([&](char letter) { return count_of_letter(sketch, letter) == 0; });
  }
  if (found == none) {
    throw UserError(fmt::format("A room's platforms can move in at most {} different ways.",
                                kPlatformLetters.size()));
  }
  return *found;
}

void write_motion(Sketch& sketch, char letter, const PlatformMotion& motion) {
  if (motion_of_letter(sketch, letter) != motion) {
    sketch.set_directive(platform_line(letter), words_for_motion(motion));
  }
}

std::string sign_line(const Sketch& sketch, const CellBox& area) {
  std::string line = "@sign ";
  for_each_cell(area, [&](GridCell cell) { line += sketch.at(cell); });
  return line;
}

// Prefers a number that already has this text, then a new one, and then any that is not drawn.
std::string number_for_sign(const Sketch& sketch, const std::string& text) {
  std::set<std::string> drawn;
  for (const GridCell cell : sketch.cells_with("123456789")) {
    drawn.insert(sign_line(sketch, sign_at(sketch, cell)->area));
  }
  for (const auto& wanted : std::array<std::optional<std::string>, 3>{text, "", std::nullopt}) {
    for (int number = 1; number <= kLastSignNumber; ++number) {
      const std::string line = fmt::format("@sign {}", number);
      if (!drawn.contains(line) && (!wanted || sketch.directive(line) == *wanted)) {
        return std::to_string(number);
      }
    }
  }
  throw UserError(fmt::format("A room can have at most {} signs.", kLastSignNumber));
}

template <class Visit>
void for_each_ramp_letter(const SketchRamp& ramp, Visit visit) {
  const GridCell corner{ramp.area.first.x, ramp.area.last.y};
  visit(corner, ramp.rises ? '/' : '\\');
  for_each_cell({corner + kCellRight, ramp.area.last}, [&](GridCell cell) { visit(cell, '~'); });
  for_each_cell({ramp.area.first, corner + kCellAbove}, [&](GridCell cell) { visit(cell, '!'); });
}

void fill_cells(Sketch& sketch, const CellBox& area, char letter) {
  for_each_cell(area, [&](GridCell cell) { sketch.set(cell, letter); });
}

}  // namespace

std::optional<SketchRamp> ramp_at(const Sketch& sketch, GridCell cell) {
  if (const char letter = sketch.at(cell); letter == '~' || letter == '!') {
    const GridCell step = letter == '~' ? kCellLeft : kCellBelow;
    cell = end_of_run(sketch, cell, step, letter) + step;
  }
  if (sketch.at(cell) != '/' && sketch.at(cell) != '\\') {
    return std::nullopt;
  }
  return SketchRamp{
      {end_of_run(sketch, cell, kCellAbove, '!'), end_of_run(sketch, cell, kCellRight, '~')},
      sketch.at(cell) == '/'};
}

std::optional<SketchPlatform> platform_at(const Sketch& sketch, GridCell cell) {
  const char letter = sketch.at(cell);
  const auto motion = is_platform_letter(letter) ? motion_of_letter(sketch, letter) : std::nullopt;
  return motion ? std::optional(SketchPlatform{platform_area(sketch, cell), *motion})
                : std::nullopt;
}

// A row of digits is split into numbers from its left end, as the text room's reader does it.
std::optional<SketchSign> sign_at(const Sketch& sketch, GridCell cell) {
  if (!is_sign_digit(sketch.at(cell))) {
    return std::nullopt;
  }
  GridCell start = cell;
  while (is_sign_digit(sketch.at(start + kCellLeft))) {
    start = start + kCellLeft;
  }
  while (true) {
    CellBox area{start, start + kCellRight};
    if (sketch.directive(sign_line(sketch, area)).empty()) {
      area.last = start;
    }
    if (area.contains(cell)) {
      return SketchSign{area, sketch.directive(sign_line(sketch, area))};
    }
    start = area.last + kCellRight;
  }
}

void clear_cell(Sketch& sketch, GridCell cell) {
  if (const auto ramp = ramp_at(sketch, cell)) {
    for_each_ramp_letter(*ramp, [&](GridCell part, char /*letter*/) { sketch.set(part, '.'); });
  } else if (const auto sign = sign_at(sketch, cell)) {
    fill_cells(sketch, sign->area, '.');
  } else if (is_platform_letter(sketch.at(cell))) {
    const CellBox area = platform_area(sketch, cell);
    fill_cells(sketch, {{cell.x, area.first.y}, {cell.x, area.last.y}}, '.');
  } else {
    sketch.set(cell, '.');
  }
}

void clear_cells(Sketch& sketch, const CellBox& area) {
  for_each_cell(cells_in_both(area, sketch.bounds()),
                [&](GridCell cell) { clear_cell(sketch, cell); });
}

void put_letter(Sketch& sketch, GridCell cell, char letter) {
  if (sketch.at(cell) != capital(letter)) {
    clear_cell(sketch, cell);
    sketch.set(cell, letter);
  }
}

void put_ramp(Sketch& sketch, const SketchRamp& ramp) {
  for_each_ramp_letter(ramp, [&](GridCell cell, char /*letter*/) { clear_cell(sketch, cell); });
  for_each_ramp_letter(ramp, [&](GridCell cell, char letter) { sketch.set(cell, letter); });
}

void put_platform(Sketch& sketch, const SketchPlatform& platform) {
  clear_cells(sketch, platform.area);
  const char letter = letter_for_platform(sketch, platform);
  write_motion(sketch, letter, platform.motion);
  fill_cells(sketch, platform.area, letter);
}

void put_sign(Sketch& sketch, GridCell cell, const std::string& text) {
  clear_cell(sketch, cell);
  const std::string number = number_for_sign(sketch, text);
  const CellBox area{cell, {cell.x + static_cast<int>(number.size()) - 1, cell.y}};
  clear_cells(sketch, area);
  if (is_sign_digit(sketch.at(cell + kCellLeft)) ||
      is_sign_digit(sketch.at(area.last + kCellRight))) {
    throw UserError("Leave a tile between two signs.");
  }
  sketch.set_directive("@sign " + number, text);
  sketch.set(area.first, number.front());
  sketch.set(area.last, number.back());
}

// A platform that has its letter to itself keeps the letter, and so its line stays where it is.
void set_platform_motion(Sketch& sketch, GridCell cell, const PlatformMotion& motion) {
  const auto platform = platform_at(sketch, cell);
  if (!platform || platform->motion == motion) {
    return;
  }
  const int tiles = platform->area.columns() * platform->area.rows();
  if (count_of_letter(sketch, sketch.at(cell)) == static_cast<std::size_t>(tiles)) {
    write_motion(sketch, sketch.at(cell), motion);
  } else {
    put_platform(sketch, {platform->area, motion});
  }
}

void set_sign_text(Sketch& sketch, GridCell cell, const std::string& text) {
  if (const auto sign = sign_at(sketch, cell)) {
    if (trim(text).empty()) {
      throw UserError("A sign needs some text.");
    }
    sketch.set_directive(sign_line(sketch, sign->area), text);
  }
}

}  // namespace hangtime
