// Seeded sketches, made by the edits that a user could make.
#pragma once

#include <random>
#include <string>

#include "levels/sketch/edits.hpp"

namespace hangtime {

class RandomEdits {
 public:
  explicit RandomEdits(unsigned seed) : chance_(seed) {}

  int below(int count) { return static_cast<int>(chance_() % static_cast<unsigned>(count)); }

  SketchEdit next(const Sketch& sketch) {
    const GridCell from = sketch.bounds().first + GridCell{below(sketch.bounds().columns() + 2) - 1,
                                                           below(sketch.bounds().rows() + 2) - 1};
    const GridCell to = from + nearby();
    const auto brush = static_cast<Brush>(below(static_cast<int>(kBrushes.size())));
    switch (below(12)) {
      case 0:
        return edit::Move{cells_between(from, to), nearby(), below(2) == 0};
      case 1:
        return edit::Rectangle{brush, from, to};
      case 2:
        return edit::Stroke{below(2) == 0 ? Brush::ramp : Brush::platform, {from, to}};
      case 3: {
        const auto platforms = sketch.cells_with("ABD");
        return edit::SetMotion{platforms.empty() ? from : platforms.back(),
                               {{below(9) - 4.5, below(5) - 2.0},
                                1 + below(90),
                                below(50),
                                below(2) == 0,
                                below(2) == 0}};
      }
      case 4:
        return edit::Resize{{sketch.bounds().first + GridCell{below(2), below(2)},
                             sketch.bounds().last - GridCell{below(2), below(2)}}};
      default:
        return edit::Stroke{brush, {from, to}};
    }
  }

 private:
  GridCell nearby() { return {below(9) - 4, below(7) - 3}; }

  std::mt19937 chance_;
};

}  // namespace hangtime
