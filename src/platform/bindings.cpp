#include "platform/bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/bindings_file.hpp"

namespace hangtime {
namespace {

template <class Kind>
using Catalogue = std::vector<std::pair<std::string, Kind>>;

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

// Finds a control by name. Throws UserError, with a message that starts with `where`, if the name
// is unknown.
template <class Kind>
Kind look_up(const Catalogue<Kind>& catalogue, std::string_view name, std::string_view where) {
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

template <class Kind>
using Bound = std::array<std::vector<Kind>, kActionCount>;

// Unbinds `control` from the actions that may not share it with `action`. Returns the other actions
// that lost it.
template <class Kind>
std::vector<Action> take_for(Action action, const Kind& control, Bound<Kind>& bound) {
  std::vector<Action> losers;
  for (std::size_t index = 0; index < kActionCount; ++index) {
    const auto other = static_cast<Action>(index);
    if (!may_share(action, other) && std::erase(bound[index], control) > 0 && other != action) {
      losers.push_back(other);
    }
  }
  return losers;
}

// A file that names a control takes it from the actions that the file leaves out. So an action
// that shares a control with a changed one has to be written as well.
template <class Kind>
bool must_be_written(std::size_t index, const Bound<Kind>& base, const Bound<Kind>& bound) {
  for (std::size_t other = 0; other < kActionCount; ++other) {
    if (bound[other] != base[other] &&
        !may_share(static_cast<Action>(index), static_cast<Action>(other)) &&
        std::ranges::find_first_of(bound[index], bound[other]) != bound[index].end()) {
      return true;
    }
  }
  return bound[index] != base[index];
}

template <class Kind>
std::map<Action, std::vector<std::string>> changed_names(const Bound<Kind>& base,
                                                         const Bound<Kind>& bound,
                                                         const Catalogue<Kind>& catalogue) {
  std::map<Action, std::vector<std::string>> changes;
  for (std::size_t index = 0; index < kActionCount; ++index) {
    if (!must_be_written(index, base, bound)) {
      continue;
    }
    std::vector<std::string>& names = changes[static_cast<Action>(index)];
    for (const Kind& control : bound[index]) {
      const auto named =
          std::ranges::find(catalogue, control, &Catalogue<Kind>::value_type::second);
      if (named != catalogue.end()) {
        names.push_back(named->first);
      }
    }
  }
  return changes;
}

Bound<SDL_Scancode>& bound_like(SDL_Scancode /*key*/, Bindings& bindings) {
  return bindings.keys;
}

Bound<PadControl>& bound_like(const PadControl& /*control*/, Bindings& bindings) {
  return bindings.pad;
}

template <class Kind>
void rebind(Bound<Kind>& bound, const std::map<Action, std::vector<std::string>>& names,
            const Catalogue<Kind>& catalogue, std::string_view device, const fs::path& path) {
  Bound<Kind> given;
  for (const auto& [action, action_names] : names) {
    const std::string where = fmt::format(R"({}: key "{}" of "{}")", path.string(),
                                          kActionNames[index_of(action)], device);
    for (const std::string& name : action_names) {
      given[index_of(action)].push_back(look_up(catalogue, name, where));
    }
  }
  const Bound<Kind> base = bound;
  for (const auto& [action, action_names] : names) {
    // A list that only repeats the defaults goes on sharing what they share.
    if (given[index_of(action)] != base[index_of(action)]) {
      for (const Kind& control : given[index_of(action)]) {
        take_for(action, control, bound);
      }
    }
  }
  for (const auto& [action, action_names] : names) {
    bound[index_of(action)] = given[index_of(action)];
  }
}

// Changes are merged one control at a time, so that two windows can each add a control to the same
// action.
template <class Kind>
void apply_to_device(const Bound<Kind>& before, const Bound<Kind>& after, Bound<Kind>& stored) {
  if (stored == before) {
    stored = after;
    return;
  }
  const auto has = [](const std::vector<Kind>& controls, const Kind& control) {
    return std::ranges::count(controls, control) != 0;
  };
  for (std::size_t index = 0; index < kActionCount; ++index) {
    std::erase_if(stored[index], [&](const Kind& control) {
      return has(before[index], control) && !has(after[index], control);
    });
    for (const Kind& control : after[index]) {
      if (!has(before[index], control)) {
        take_for(static_cast<Action>(index), control, stored);
        stored[index].push_back(control);
      }
    }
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

BindingsFile changes_from(const Bindings& base, const Bindings& bindings) {
  return {changed_names(base.keys, bindings.keys, all_keys()),
          changed_names(base.pad, bindings.pad, all_pad_controls()),
          bindings.dead_zone == base.dead_zone ? std::nullopt : std::optional(bindings.dead_zone)};
}

void apply_rebinding(const Bindings& before, const Bindings& after, Bindings& stored) {
  apply_to_device(before.keys, after.keys, stored.keys);
  apply_to_device(before.pad, after.pad, stored.pad);
  apply_change(before.dead_zone, after.dead_zone, stored.dead_zone);
}

std::vector<Action> bind_control(Bindings& bindings, Action action, const Control& control) {
  return std::visit(
      [&](const auto& one) {
        auto& bound = bound_like(one, bindings);
        std::vector<Action> losers = take_for(action, one, bound);
        bound[index_of(action)].push_back(one);
        return losers;
      },
      control);
}

void unbind_control(Bindings& bindings, Action action, const Control& control) {
  std::visit([&](const auto& one) { std::erase(bound_like(one, bindings)[index_of(action)], one); },
             control);
}

}  // namespace hangtime
