// The route ghost plays back a route that the search found, in a world separate from the player's.
#pragma once

#include <memory>

#include "analysis/route/search.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

class RouteGhost {
 public:
  // `tuning` must be the tuning that the route was found with.
  RouteGhost(std::shared_ptr<const Level> level, const Tuning& tuning,
             std::shared_ptr<const routing::Route> route);

  // Call this on each step of the game. Returns false once the ghost has finished and should go.
  bool step(const Input& player_input);

  [[nodiscard]] const Play& play() const { return play_; }
  [[nodiscard]] const routing::Route& route() const { return *route_; }

  // The camera follows the ghost until the player gives any input.
  [[nodiscard]] bool is_followed() const { return followed_; }

  // Adjusts the frame's `blend` for the ghost's Play::snapshot, so that the ghost holds still once
  // its route has ended.
  [[nodiscard]] double blend(double blend) const {
    return steps_ > route_->presses.size() ? 1 : blend;
  }
  [[nodiscard]] Ghost ghost(double blend) const;

 private:
  Play play_;
  Tuning tuning_;
  std::shared_ptr<const routing::Route> route_;
  std::size_t steps_ = 0;
  bool followed_ = true;
};

}  // namespace hangtime
