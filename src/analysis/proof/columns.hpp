// The room as the feet see it, cut into narrow columns. Each column is a stack of spans, the
// heights at which the body may fit somewhere in that column. Heights are exact. Sideways, every
// doubt favours the body. Columns are built as they are asked for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "analysis/proof/zones.hpp"

namespace hangtime::proving {

// A feature within a span. Feet that get as high as `bottom` may take off from `top`.
struct Spot {
  double top = 0;
  double bottom = 0;
  double steepness = 0;    // of a ramp or overhang
  std::uint32_t zone = 0;  // for a feature that has one
  Feature feature = Feature::floor;
};

struct Span {
  double top = 0;
  double bottom = 0;
  double nudge_y = -kEndless;  // feet this high may be shifted through the column by a corner nudge
  std::uint32_t column = 0;
  std::uint32_t first_spot = 0;  // its spots run from the lowest `bottom` to the highest
  std::uint32_t end_spot = 0;
};

// The indices from `first` up to but not including `end`.
struct SpanRange {
  std::uint32_t first = 0;
  std::uint32_t end = 0;
};

class Columns {
 public:
  Columns(const Room& room, const Physics& physics, const FlightLimits& limits,
          std::vector<Zone> zones);

  [[nodiscard]] double width() const { return width_; }  // px
  [[nodiscard]] std::uint32_t count() const { return static_cast<std::uint32_t>(stacks_.size()); }
  [[nodiscard]] std::uint32_t column_at(double x) const;
  [[nodiscard]] double middle_of(std::uint32_t column) const;

  void build(std::uint32_t column);
  // The spans that touch those heights, from the top down. A column that isn't built has none.
  [[nodiscard]] SpanRange spans_at(std::uint32_t column, double top, double bottom) const;

  [[nodiscard]] std::span<const Span> spans() const { return spans_; }
  [[nodiscard]] const Spot& spot(std::uint32_t index) const { return spots_[index]; }
  [[nodiscard]] std::span<const Zone> zones() const { return zones_; }

  [[nodiscard]] std::int64_t work() const { return work_; }  // shapes looked at
  [[nodiscard]] std::size_t bytes() const;

 private:
  class Builder;

  const Room& room_;
  const Physics& physics_;
  FlightLimits limits_;
  std::vector<Zone> zones_;
  Box extent_;  // of the feet
  double width_;
  double origin_;                  // the x at which column 0 begins
  std::vector<SpanRange> stacks_;  // by column
  std::vector<bool> built_;        // by band of columns
  std::vector<Span> spans_;
  std::vector<Spot> spots_;
  std::int64_t work_ = 0;
};

}  // namespace hangtime::proving
