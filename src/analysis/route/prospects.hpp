// A map of where more searching could still pay. It spreads from everything that has not been
// reached, through open space, as far as a run-up and one flight go.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "analysis/route/discoveries.hpp"

namespace hangtime::routing {

// The best that lies within one flight of a place.
enum class Prospect : std::uint8_t {
  none,
  front,       // nothing in particular, but no place that was reached is much nearer the goal
  target,      // a floor, berry or goal that is unreached, or a foothold that is unused
  close_miss,  // a floor, berry or goal that the body has come within two tiles of
};

class Prospects {
 public:
  Prospects(const Problem& problem, const GoalField& field, const Discoveries& discoveries);

  // Records that the body has been here, and any creature that it has just bounced on.
  void note(const World& world);

  // The map is drawn again when it has grown old, so it may lag a little behind the search.
  Prospect at(const Body& body, bool seeks_goal);
  // Makes the next call of at() draw the map again.
  void outdate() { due_ = 0; }

  [[nodiscard]] std::size_t bytes() const;

 private:
  using Places = std::vector<std::size_t>;  // indices of squares

  void survey();
  [[nodiscard]] bool has_unused_mover(std::size_t index) const;
  void draw(bool seeks_goal);
  [[nodiscard]] Places targets(bool seeks_goal) const;
  // Visits the squares within `reach` moves of `from`, going round walls. Each is visited once.
  template <class Visit>
  void flood(Places from, int reach, Visit visit) const;

  const Problem& problem_;
  const GoalField& field_;
  const Discoveries& discoveries_;
  Squares squares_;
  std::vector<bool> visited_;
  std::vector<bool> stomped_;          // by creature
  std::vector<std::uint8_t> is_wall_;  // only squares that are solid all over
  Places footholds_;  // where a flight could go on from a wall, ladder, spring or track
  std::vector<Prospect> map_;
  std::int64_t due_ = 0;  // the count of steps at which the map is too old
};

}  // namespace hangtime::routing
