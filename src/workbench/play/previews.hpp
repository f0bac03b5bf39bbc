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

class Previews {
 public:
  // `other` is the tuning on the inactive side of the A/B comparison, or null.
  void update(const Session& session, const Tuning& tuning, const Tuning* other,
              const Settings& settings);

  // The arcs start where the body stands, or last stood if it is in the air. The first arc is the
  // running jump with the button held.
  [[nodiscard]] const std::vector<ShownArc>& arcs() const { return arcs_; }
  // These branch off that first arc, for each move that is on.
  [[nodiscard]] const std::vector<MoveArc>& move_arcs() const { return move_arcs_; }
  // The first arc, as the other side of A and B makes it. It is empty if that is the same.
  [[nodiscard]] const std::optional<Arc>& other_arc() const { return other_arc_; }
  [[nodiscard]] int facing() const { return facing_; }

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
  void update_arcs(const Play& play, const Physics& physics, const Tuning* other,
                   const Settings& settings);

  std::vector<ShownArc> arcs_;
  std::vector<MoveArc> move_arcs_;
  std::optional<Arc> other_arc_;
  int facing_ = 1;
  std::optional<WhatIf> what_if_;
  std::array<Measured, 2> measured_;
  bool with_creatures_ = false;  // in the level for which those were measured
};

}  // namespace hangtime
