// What the numbers in the panel would do, worked out again on each frame that needs it.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/arcs.hpp"
#include "analysis/measure.hpp"
#include "analysis/what_if.hpp"
#include "formats/settings.hpp"
#include "workbench/play/play.hpp"

namespace hangtime {

struct ShownArc {
  ArcKind kind;
  Arc arc;
};

class Previews {
 public:
  // `other` is the side of A/B that is not in use, or null.
  void update(const Play& play, bool paused, const Tuning& tuning, const Tuning* other,
              const Settings& settings);

  // From where the body stands or, in the air, last stood. A held jump comes first.
  [[nodiscard]] const std::vector<ShownArc>& arcs() const { return arcs_; }
  [[nodiscard]] int facing() const { return facing_; }

  // While paused, if the recent inputs would have taken another path.
  [[nodiscard]] const std::optional<WhatIf>& what_if() const { return what_if_; }

  // Of the tuning in use, and of the other side while there is one.
  [[nodiscard]] const Measurements& measurements() const { return measured_[0].figures; }
  [[nodiscard]] const Measurements& other_measurements() const { return measured_[1].figures; }

 private:
  struct Measured {
    std::optional<Movement> movement;
    Measurements figures;
  };

  void update_measurements(const Movement& movement, const Movement* other);
  void update_arcs(const Play& play, const Physics& physics, const Settings& settings);

  std::vector<ShownArc> arcs_;
  int facing_ = 1;
  std::optional<WhatIf> what_if_;
  std::array<Measured, 2> measured_;
};

}  // namespace hangtime
