// What a proven no costs, beside the yes in the same level with the goal opened.
#pragma once

namespace hangtime {

void register_proofs();

}  // namespace hangtime
