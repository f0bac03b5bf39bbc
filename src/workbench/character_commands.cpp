// The commands about the player's character, and the opening of one.
#include <fmt/format.h>

#include <algorithm>

#include "workbench/apply.hpp"
#include "workbench/look/art_scale.hpp"
#include "workbench/tuning/change_text.hpp"

namespace hangtime {
namespace {

struct CharacterHandler {
  WorkbenchState& state;

  void operator()(const command::SetCharacterChoices& set) const {
    state.characters.choose(set.choices);
  }

  void operator()(command::UseFox /*command*/) const { state.characters.use_fox(); }

  void operator()(command::FitBodyToCharacter /*command*/) const {
    const Tuning before = state.tuning_to_show().values;
    const Vec2 body = state.characters.played()->body_at(before.tile_size);
    Tuning fitted = before;
    set_value(fitted, *find_parameter("body_width"), body.x);
    set_value(fitted, *find_parameter("body_height"), body.y);
    if (fitted != before) {
      state.document.values() = fitted;
      state.notices.add(Tone::done, changes_text(before, fitted, state.settings.units));
    }
  }
};

// The shipped levels and presets say nothing of the user's art, but their own do.
std::optional<double> own_tile_size(const WorkbenchState& state) {
  const double tile = state.tuning_to_show().values.tile_size;
  const bool is_own_map = state.level().imported && state.level().info.name.empty();
  return is_own_map || tile != kArtTile ? std::optional(tile) : std::nullopt;
}

}  // namespace

void apply_command(WorkbenchState& state, Host& /*host*/,
                   const command::CharacterCommand& command) {
  std::visit(CharacterHandler{state}, command);
}

void open_character(WorkbenchState& state, const fs::path& picture, const fs::path& description) {
  Warnings warnings;
  if (description.empty()) {
    state.characters.open_picture(picture, own_tile_size(state), warnings);
  } else {
    state.characters.open_description(description, picture, own_tile_size(state));
  }
  state.notices.add(Tone::done, fmt::format("Playing as {}.",
                                            printable_path(state.characters.latest().filename())));
  state.notices.warn(warnings);
}

}  // namespace hangtime
