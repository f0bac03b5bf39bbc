// Where each control was last drawn, by name. Tests use it to click without knowing the layout.
#pragma once

#include <imgui.h>

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hangtime {

class ControlIndex {
 public:
  struct Control {
    std::string name;
    ImVec2 from;  // its corners, in points
    ImVec2 to;
  };

  void begin_frame() { controls_.clear(); }
  void add(Control control) { controls_.push_back(std::move(control)); }
  // Names the item that was just drawn. An id after "##", which ImGui hides, is left out.
  void name_last_item(std::string_view name);

  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
  // The first of that name.
  [[nodiscard]] std::optional<Control> find(std::string_view name) const;

 private:
  std::vector<Control> controls_;
};

}  // namespace hangtime
