// Previews of the current tuning: jump arcs, the what-if path and measured outcomes.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "analysis/arcs.hpp"
#include "analysis/measure.hpp"
#include "analysis/what_if.hpp"
#include "formats/settings.hpp"
#include "workbench/play/session.hpp"

namespace hangtime {

struct ShownArc {
  ArcKind kind;
  Arc arc;
};

struct MoveArc {
  AirMove move = AirMove::air_jump;
  Arc arc;
};

// The jumps that could be made from one footing.
struct JumpArcs {
  std::vector<ShownArc> plain;  // the first is the running jump with the button held
  std::vector<MoveArc> moves;   // these branch off that first arc, for each move that is on
  std::optional<Arc> other;  // the first arc as the other side of A and B makes it, if it differs
  int facing = 1;
};

// `other` is the tuning on the inactive side of the A/B comparison, or null.
JumpArcs jump_arcs(const World& footing, const Room& room, const Physics& physics,
                   const Tuning* other, const Settings& settings);

class Previews {
 public:
  // `other` is the tuning on the inactive side of the A/B comparison, or null.
  void update(const Session& session, const Tuning& tuning, const Tuning* other,
              const Settings& settings);

  // The arcs start where the body stands, or last stood if it is in the air.
  [[nodiscard]] const JumpArcs& jumps() const { return jumps_; }
  [[nodiscard]] const std::vector<ShownArc>& arcs() const { return jumps_.plain; }
  [[nodiscard]] const std::vector<MoveArc>& move_arcs() const { return jumps_.moves; }
  [[nodiscard]] const std::optional<Arc>& other_arc() const { return jumps_.other; }
  [[nodiscard]] int facing() const { return jumps_.facing; }

  // The path that the recent inputs would take with the current tuning. It is set only while
  // paused, and only if it differs from the recorded path.
  [[nodiscard]] const std::optional<WhatIf>& what_if() const { return what_if_; }

  // The measurements of the active tuning, and of the other A/B side while B is pinned.
  [[nodiscard]] const Measurements& measurements() const { return measured_[0].figures; }
  [[nodiscard]] const Measurements& other_measurements() const { return measured_[1].figures; }

 private:
  struct Measured {
    std::optional<Movement> movement;
    Measurements figures;
  };

  void update_measurements(const Movement& movement, const Movement* other, bool with_creatures);

  JumpArcs jumps_;
  std::optional<WhatIf> what_if_;
  std::array<Measured, 2> measured_;
  bool with_creatures_ = false;  // in the level for which those were measured
};

}  // namespace hangtime
