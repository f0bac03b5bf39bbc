// Tries to prove that a goal can't be reached, by bounding from above where the body could ever be.
// docs/route-check.md says what the bound counts.
//
//   flight_limits.hpp  bounds the speed and the height of a flight, from the tuning.
//   zones.hpp          says where triggers, movers and creatures can act on the body.
//   columns.hpp        cuts the room into the spans in which the body fits.
//   flood.hpp          spreads flights through those spans.
//
// The limits depend on what the body can come upon, such as a fast platform. So the flood is run
// again with wider limits until it meets nothing that they don't allow for.
#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "analysis/proof/flood.hpp"

namespace hangtime::proving {

class Prover {
 public:
  // The room must outlive the prover. A target replaces the room's goals. With neither, the prover
  // only finds the bound. It gives up rather than use more than about `most_bytes`.
  Prover(const Room& room, const Physics& physics, const std::optional<Box>& target,
         std::size_t most_bytes);
  Prover(const Prover&) = delete;
  Prover& operator=(const Prover&) = delete;
  ~Prover() = default;

  // Works for about a millisecond. Returns false once it has finished, with a proof or without.
  bool run_slice();

  [[nodiscard]] const std::optional<Proof>& proof() const { return proof_; }
  // Whether the feet may ever be there. With a goal, the prover may stop before it knows the whole
  // bound, and then this is always true.
  [[nodiscard]] bool may_reach(Vec2 feet) const;
  [[nodiscard]] std::size_t peak_bytes() const { return peak_bytes_; }

 private:
  enum class Stage : std::uint8_t { bounding, explaining, bounded, finished };

  void start_flood();
  void widen_or_explain();
  void advance();

  const Room& room_;
  Physics physics_;
  std::vector<Box> goals_;
  std::size_t most_bytes_;
  Encounters met_;
  FlightLimits limits_;
  std::optional<Flood> flood_;
  Stage stage_ = Stage::bounding;
  int floods_ = 0;
  std::size_t peak_bytes_ = 0;
  std::optional<Proof> proof_;
};

}  // namespace hangtime::proving
