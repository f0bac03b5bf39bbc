// A route that plays itself beside the player, in a world of its own.
#pragma once

#include <memory>

#include "analysis/route/search.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

class RouteGhost {
 public:
  // `tuning` is the one that the route was found for.
  RouteGhost(std::shared_ptr<const Level> level, const Tuning& tuning,
             std::shared_ptr<const routing::Route> route);

  // With each of the game's steps. Says whether it is still to be shown.
  bool step(const Input& player_input);

  [[nodiscard]] const Play& play() const { return play_; }
  [[nodiscard]] const routing::Route& route() const { return *route_; }

  // The view follows it until the player moves.
  [[nodiscard]] bool is_followed() const { return followed_; }

  // `blend` is as for Play::snapshot, and this is what to give it.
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
