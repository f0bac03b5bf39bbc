// Looks for a route on which every press has a window of a wanted width. It is the best-first
// search of explorer.hpp, but it never goes on from a landing that needed a tighter press. While it
// gets nowhere new, it spends half of its time on widening such flights (widener.hpp).
//
// The best route so far is its guide. From each place that this route lands on, the search first
// tries to widen the route's own way on, so that what earlier rounds have gained is not lost.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <tuple>
#include <vector>

#include "analysis/route/explorer.hpp"
#include "analysis/route/search.hpp"
#include "analysis/route/widener.hpp"

namespace hangtime::routing {

class WideSearch {
 public:
  struct Aim {
    int window = 0;             // frames
    std::int64_t patience = 0;  // it gives up after this many steps with no new place reached
    std::uint32_t seed = 0;
  };

  // `guide` must outlive the search.
  WideSearch(Problem& problem, const Measurements& measured, const GoalField& field,
             const Route& guide, Aim aim);
  ~WideSearch() = default;
  WideSearch(const WideSearch&) = delete;
  WideSearch& operator=(const WideSearch&) = delete;

  // Does one small job. Returns false once it has found a route or has given up.
  bool work();

  // Empty unless a route was found.
  [[nodiscard]] ButtonSequence route() const;
  [[nodiscard]] std::size_t bytes() const;

 private:
  // A footing and, for one that is not one place, a column and a row.
  using PlaceKey = std::tuple<Footing, int, int>;

  struct TightFlight {
    int tightness = 0;
    Flight flight;
    World end;
  };

  // The steps of the guide from its landing on one place to its landing on the next.
  struct Leg {
    std::size_t first = 0;
    std::size_t end = 0;
    int tries = 0;
  };

  // Somewhere that a flight has ended.
  struct Place {
    double distance = 0;                 // to the goal, in tiles
    bool reached = false;                // with presses that are all wide enough
    int tries = 0;                       // at widening a flight to it
    std::vector<TightFlight> flights{};  // yet to be widened; the least tight is last
  };

  std::uint32_t next_seed();
  void list_legs();
  void follow_guide(NodeId node, const World& world);
  static void keep(Place& place, TightFlight flight);
  [[nodiscard]] PlaceKey key_of(const World& world) const;
  Place& place_of(const World& world);
  bool admits(NodeId node, const PlayerState& player);
  bool explore();
  bool widen();
  void pick_flight();

  Problem& problem_;
  const GoalField& field_;
  const Route& guide_;
  Aim aim_;
  Discoveries discoveries_;
  Explorer explorer_;
  std::map<PlaceKey, Place> places_;
  std::map<PlaceKey, Leg> legs_;  // by where they start
  std::optional<Widener> widener_;
  bool follows_guide_ = false;       // whether `widener_` has a leg, which goes before all else
  std::minstd_rand seeds_;           // for the wideners
  std::int64_t last_gain_;           // the problem's count of steps when a place was last reached
  std::int64_t widening_steps_ = 0;  // since then
};

}  // namespace hangtime::routing
