#include "game/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "io/bindings_file.hpp"
#include "io/limits.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

template <class Control>
using Catalogue = std::vector<std::pair<std::string, Control>>;

Catalogue<SDL_Scancode> all_keys() {
  Catalogue<SDL_Scancode> keys{{"Enter", SDL_SCANCODE_RETURN}};
  for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
    const auto key = static_cast<SDL_Scancode>(code);
    if (const std::string name = SDL_GetScancodeName(key); !name.empty()) {
      keys.emplace_back(name, key);
    }
  }
  return keys;
}

Catalogue<PadControl> all_pad_controls() {
  Catalogue<PadControl> controls;
  for (int code = 0; code < SDL_CONTROLLER_BUTTON_MAX; ++code) {
    const auto button = static_cast<SDL_GameControllerButton>(code);
    controls.emplace_back(SDL_GameControllerGetStringForButton(button), PadControl{button});
  }
  for (int code = 0; code < SDL_CONTROLLER_AXIS_MAX; ++code) {
    const auto axis = static_cast<SDL_GameControllerAxis>(code);
    const std::string name = SDL_GameControllerGetStringForAxis(axis);
    controls.emplace_back("+" + name, PadControl{.axis = axis});
    if (axis < SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
      controls.emplace_back("-" + name, PadControl{.axis = axis, .sign = -1});
    } else {
      controls.emplace_back(name, PadControl{.axis = axis});
    }
  }
  return controls;
}

// `where` starts the message when there is no such name.
template <class Control>
Control look_up(const Catalogue<Control>& catalogue, std::string_view name,
                std::string_view where) {
  const std::string wanted = folded(name);
  std::vector<std::string_view> known;
  for (const auto& [known_name, control] : catalogue) {
    if (folded(known_name) == wanted) {
      return control;
    }
    known.push_back(known_name);
  }
  throw UserError(fmt::format("{}: expected the name of a control, such as \"{}\", found {}", where,
                              nearest_word(name, known), excerpt(name)));
}

template <class Control>
void rebind(std::array<std::vector<Control>, kActionCount>& bound,
            const std::map<Action, std::vector<std::string>>& names,
            const Catalogue<Control>& catalogue, std::string_view device, const fs::path& path) {
  std::array<std::vector<Control>, kActionCount> given;
  for (const auto& [action, action_names] : names) {
    const std::string where = fmt::format(R"({}: key "{}" of "{}")", path.string(),
                                          kActionNames[index_of(action)], device);
    for (const std::string& name : action_names) {
      const Control control = look_up(catalogue, name, where);
      given[index_of(action)].push_back(control);
      // A control given a new job leaves its old one.
      for (std::vector<Control>& controls : bound) {
        std::erase(controls, control);
      }
    }
  }
  for (const auto& [action, action_names] : names) {
    bound[index_of(action)] = given[index_of(action)];
  }
}

}  // namespace

Bindings bindings_from(const fs::path& path, std::string_view text, Bindings base,
                       Warnings& warnings) {
  const BindingsFile file = parse_bindings(text, path.string(), warnings);
  rebind(base.keys, file.keyboard, all_keys(), "keyboard", path);
  rebind(base.pad, file.gamepad, all_pad_controls(), "gamepad", path);
  base.dead_zone = file.dead_zone.value_or(base.dead_zone);
  return base;
}

Bindings read_bindings(const fs::path& path, Bindings base, Warnings& warnings) {
  return bindings_from(path, read_text(path, kMostJsonBytes), std::move(base), warnings);
}

}  // namespace hangtime
