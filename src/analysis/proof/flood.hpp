// Floods the columns with the best flights that FlightLimits allows, from the spawn and then from
// every take-off that those flights reach. What stays dry can't be reached.
//
// Once the flood has come to rest short of the goal, it can be helped over the obstacle that it
// misses by least, again and again. The last one that it needs help with is the worst on the best
// way to the goal. If no help gets it there, the goal is walled in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

#include "analysis/proof/columns.hpp"
#include "analysis/proof/proof.hpp"

namespace hangtime::proving {

class Flood {
 public:
  Flood(const Room& room, const Physics& physics, const FlightLimits& limits,
        std::vector<Zone> zones);

  // Does a small piece of work. Returns false if the flood has come to rest.
  bool spread();
  // Helps a flood at rest over one obstacle. Returns false if none is left.
  bool help();

  [[nodiscard]] bool has_reached_goal() const { return reached_goal_; }
  [[nodiscard]] bool holds(Vec2 feet) const;
  [[nodiscard]] const Encounters& met() const { return met_; }
  // The obstacle that help() last lifted the flood over.
  [[nodiscard]] Proof last_obstacle() const;

  [[nodiscard]] std::int64_t work() const { return visits_ + columns_.work(); }
  [[nodiscard]] std::int64_t visits() const { return visits_; }  // to spans
  [[nodiscard]] std::size_t span_count() const { return columns_.spans().size(); }
  [[nodiscard]] std::size_t bytes() const;

 private:
  // A height in a span that the flood falls short of.
  struct Obstacle {
    double shortfall = kEndless;
    Vec2 place{};
    double needed = 0;  // the y that the feet have to reach, which a step-up makes lower
  };

  struct Water {
    // For the left and the right edge of the column. After `d` more px sideways, feet that pass
    // there are no higher than `edge[i] + d * rates[i] / speed`, for every i.
    std::array<ByRate, 2> edges;
    double highest = kEndless;         // the least y of the feet in this span
    double highest_before = kEndless;  // that, before the help numbered `helps`
    Obstacle obstacle;                 // the one that it misses by least
    std::uint32_t helps = 0;
    std::uint32_t spots_taken = 0;
    bool is_waiting = false;
  };

  using Entry = std::pair<double, std::uint32_t>;  // with the index of a span
  using Queue = std::priority_queue<Entry, std::vector<Entry>, std::greater<>>;

  void build(std::uint32_t column);
  void respawn_in_next_column();
  void visit(std::uint32_t index);
  void take_spots(std::uint32_t index);
  void meet(const Spot& spot, std::uint32_t column);
  void take_off(std::uint32_t index, Feature feature, double y);
  void cross(std::uint32_t index, std::size_t side);
  bool pour(std::uint32_t index, std::size_t side, const ByRate& flight);
  void wake(std::uint32_t index);
  bool is_within_reach(Water& water, const Obstacle& obstacle) const;
  [[nodiscard]] bool was_as_high(std::uint32_t column) const;

  const Room& room_;
  const Physics& physics_;
  FlightLimits limits_;
  Columns columns_;
  ByRate drop_{};                    // px that crossing a column costs
  std::deque<Water> water_;          // by span
  Queue waiting_;                    // highest first, which spares most repeat visits
  Queue blocked_;                    // least shortfall first
  std::vector<Box> respawns_;        // areas that are still to be flooded
  std::vector<bool> has_respawned_;  // by zone
  Encounters met_;
  double leftmost_ = kEndless;  // of the take-offs
  double rightmost_ = -kEndless;
  bool reached_goal_ = false;
  std::int64_t visits_ = 0;

  std::uint32_t helps_ = 0;
  Obstacle helped_{0};  // any shortfall up to this one's is let through
  std::uint32_t helped_column_ = 0;
  bool helped_in_descent_ = false;
};

}  // namespace hangtime::proving
