// What the numbers in the panel would do, worked out again on each frame that needs it.
#pragma once

#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "analysis/arcs.hpp"
#include "analysis/measure.hpp"
#include "analysis/what_if.hpp"
#include "game/play.hpp"
#include "io/settings.hpp"

namespace hangtime {

struct ShownArc {
  ArcKind kind;
  Arc arc;
};

class Previews {
 public:
  // `tuning` is as the user has it.
  void update(const Play& play, bool paused, const Tuning& tuning, const Settings& settings);

  // From where the body stands or, in the air, last stood. A held jump comes first.
  [[nodiscard]] const std::vector<ShownArc>& arcs() const { return arcs_; }
  [[nodiscard]] int facing() const { return facing_; }

  // While paused, if the recent inputs would have taken another path.
  [[nodiscard]] const std::optional<WhatIf>& what_if() const { return what_if_; }

  // Remembers the last two tunings that it was asked about, which are A and B.
  Measurements measurements_of(const Tuning& tuning);

 private:
  void update_arcs(const Play& play, const Tuning& scaled, const Settings& settings);

  std::vector<ShownArc> arcs_;
  int facing_ = 1;
  std::optional<WhatIf> what_if_;
  std::array<std::optional<std::pair<Tuning, Measurements>>, 2> measured_;  // newest first
};

}  // namespace hangtime
