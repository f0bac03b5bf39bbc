// A row for each parameter: name and unit, slider, typed entry, and reset.
#pragma once

#include <map>
#include <string_view>

#include "sim/parameters.hpp"
#include "ui/widgets.hpp"
#include "ui/workspace.hpp"

namespace hangtime {

class ParameterRows {
 public:
  ParameterRows(const Workspace& workspace, Widgets& widgets)
      : workspace_(workspace), document_(workspace.document), widgets_(widgets) {}

  // Rows that differ from the document's base are marked.
  void draw_essentials();

  // The other groups of the physics, or those of the presentation, each under a fold.
  void draw_folds(bool physics);

 private:
  bool draw_fold(std::string_view group);
  void offer_route_marks(const Parameter& parameter);
  void draw_row(const Parameter& parameter);

  const Workspace& workspace_;
  Document& document_;
  Widgets& widgets_;
  std::map<std::string_view, bool> unfolded_{{kJuice, true}};
};

}  // namespace hangtime
