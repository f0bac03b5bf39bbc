#include "ui/widgets/control_index.hpp"

#include <algorithm>

namespace hangtime {

void ControlIndex::name_last_item(std::string_view name) {
  if (ImGui::IsItemVisible()) {
    controls_.push_back({std::string(name.substr(0, name.find("##"))), ImGui::GetItemRectMin(),
                         ImGui::GetItemRectMax()});
  }
}

std::optional<ControlIndex::Control> ControlIndex::find(std::string_view name) const {
  const auto found = std::ranges::find(controls_, name, &Control::name);
  return found == controls_.end() ? std::nullopt : std::optional(*found);
}

}  // namespace hangtime
