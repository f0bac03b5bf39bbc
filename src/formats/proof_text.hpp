// The words for a proof that a goal can't be reached.
#pragma once

#include <string>
#include <string_view>

#include "analysis/proof/proof.hpp"
#include "formats/units.hpp"

namespace hangtime {

// As in the JSON: `walled_in`, `too_high` or `too_far`.
std::string_view key_of(proving::Reason reason);

// Such as "walled in" or "too high by at least 5.2 px". The length is rounded down, and is left out
// if nothing remains of it.
std::string proof_text(const proving::Proof& proof, const Unit& length);
std::string proof_text_in_pixels(const proving::Proof& proof);

}  // namespace hangtime
