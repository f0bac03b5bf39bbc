// The panel's parameter rows. Each has a name and unit, a slider, a text field and a reset button.
#pragma once

#include <map>
#include <string_view>

#include "formats/settings.hpp"
#include "sim/parameters.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/route/route_check.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class ParameterRows {
 public:
  ParameterRows(const Document& document, const RouteCheck& routes, const Settings& settings,
                CommandQueue& commands, Widgets& widgets)
      : document_(document),
        routes_(routes),
        settings_(settings),
        commands_(commands),
        widgets_(widgets) {}

  // Rows that differ from the document's base are highlighted.
  void draw_essentials();

  // Draws the remaining physics groups, or the presentation groups, each under a collapsing header.
  void draw_folds(bool physics);

 private:
  bool draw_fold(std::string_view group);
  void offer_slider_scan(const Parameter& parameter);
  void name_control(const Parameter& parameter, std::string_view kind);
  void draw_row(const Parameter& parameter);

  const Document& document_;
  const RouteCheck& routes_;
  const Settings& settings_;
  CommandQueue& commands_;
  Widgets& widgets_;
  std::map<std::string_view, bool> unfolded_{{kJuice, true}};
};

}  // namespace hangtime
