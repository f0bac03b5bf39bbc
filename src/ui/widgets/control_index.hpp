// Records where each named control was last drawn, so that tests can click without knowing the
// layout.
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
    ImVec2 from;  // the top-left and bottom-right corners, in points
    ImVec2 to;
  };

  void begin_frame() { controls_.clear(); }
  void add(Control control) { controls_.push_back(std::move(control)); }
  // Names the item that was just drawn. An id after "##", which ImGui hides, is left out.
  void name_last_item(std::string_view name);

  [[nodiscard]] const std::vector<Control>& controls() const { return controls_; }
  // Returns the first control with that name.
  [[nodiscard]] std::optional<Control> find(std::string_view name) const;

 private:
  std::vector<Control> controls_;
};

}  // namespace hangtime
