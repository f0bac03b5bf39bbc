#include "formats/button_names.hpp"

#include "base/text.hpp"

namespace hangtime {

std::optional<Button> button_named(std::string_view name, Buttons allowed) {
  const std::string wanted = folded(name);
  for (const ButtonInfo& info : kButtonTable) {
    if (info.name == wanted && allowed.has(info.button)) {
      return info.button;
    }
  }
  return std::nullopt;
}

std::vector<std::string_view> names_of(Buttons buttons) {
  std::vector<std::string_view> names;
  for (const ButtonInfo& info : kButtonTable) {
    if (buttons.has(info.button)) {
      names.push_back(info.name);
    }
  }
  return names;
}

std::string alternatives_text(Buttons buttons) {
  const std::vector<std::string_view> names = names_of(buttons);
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index > 0) {
      text += index + 1 < names.size() ? ", " : " or ";
    }
    text += names[index];
  }
  return text;
}

}  // namespace hangtime
