// The few numbers that someone who keeps their own controller pastes back into its script.
#pragma once

#include <string>

#include "export/engine_export.hpp"
#include "formats/controller.hpp"

namespace hangtime {

struct PasteBack {
  std::string code;      // one declaration a line, in the engine's language
  std::string left_out;  // a sentence on the tuned rules that these numbers lack, if there are any
};

// Throws UserError if the tuning can't be scaled to the request's tile.
PasteBack paste_back(const ExportRequest& request, const Stepping& stepping);

}  // namespace hangtime
