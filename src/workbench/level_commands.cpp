// The commands that open, restart or change the level.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <utility>

#include "levels/import/choice_edits.hpp"
#include "levels/import/footing.hpp"
#include "levels/loading/choices_file.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/project_choices.hpp"
#include "workbench/apply.hpp"
#include "workbench/level_rules.hpp"
#include "workbench/sketching.hpp"

namespace hangtime {
namespace {

constexpr double kGoalDrop = 3;  // tiles that a placed goal may fall, to stand on the ground

// Rounds the position to a whole pixel inside the room. A goal also drops to nearby ground.
Vec2 place_for(Role role, Vec2 position, const Room& room) {
  position = {std::clamp(std::round(position.x), 0.0, room.bounds.right),
              std::clamp(std::round(position.y), 0.0, room.bounds.bottom)};
  const auto ground = landing_from(position, room);
  const bool drops = role == Role::goal && ground && ground->y >= 0 &&
                     std::abs(ground->y - position.y) <= kGoalDrop * room.tile_size;
  return drops ? *ground : position;
}

Vec2 spawn_in_map(const Level& level) {
  return level.room.spawn + level.imported->origin;
}

// Imports the map again with new choices. The player stays in place, unless the spawn or the picked
// level changed, or the map had no ground before.
void read_map_again(WorkbenchState& state, const MapChoices& choices) {
  const fs::path path = state.level().info.path;
  const std::shared_ptr<const ImportedMap> old = state.level().imported;
  const MapChoices own = own_part_of(choices, old->project.choices);
  Level level = reread_map_level(state.level(), own);
  if (old->lacks_ground || old->choices.spawn != choices.spawn ||
      old->choices.pick != choices.pick || spawn_in_map(level).x != spawn_in_map(state.level()).x) {
    state.session.open(std::move(level), state.document.values());
  } else {
    state.session.reopen(std::move(level), state.document.values());
  }
  Warnings warnings;
  state.notices.attempt([&] {
    remember_choices(state.resources.levels.choices_file(), path, own_choices_of(*old), own,
                     warnings);
  });
  state.notices.warn(warnings);
}

// A page can't know that a download was kept, so there the choices stay the user's own.
void save_choices(WorkbenchState& state, Browser* browser) {
  const Level& level = state.level();
  const ProjectChoices project = level.imported->project;
  const MapChoices own = own_choices_of(*level.imported);
  Warnings warnings;
  if (browser != nullptr) {
    browser->download(std::string(kProjectChoicesName),
                      project_choices_text(project, level.info.path, own, warnings));
    const fs::path beside = level.info.path.lexically_relative(project.path.parent_path());
    state.notices.add(Tone::done, fmt::format("Downloading {}. Put it in the folder that has {}.",
                                              kProjectChoicesName, beside.generic_string()));
  } else {
    state.resources.guard.check(project.path);
    save_project_choices(project, level.info.path, own, state.resources.levels.choices_file(),
                         warnings);
    state.session.reopen(reread_map_level(level, {}), state.document.values());
    state.notices.add(Tone::done, "Saved the choices in " + project.path.string());
  }
  state.notices.warn(warnings);
}

struct LevelHandler {
  WorkbenchState& state;
  Host& host;
  Document& document = state.document;

  void operator()(const command::OpenBuiltInLevel& level) const {
    Level opened = state.resources.levels.open_built_in(level.name);
    leave_tour(state);
    state.session.open(std::move(opened), document.values());
  }

  void operator()(command::OpenNextLevel /*command*/) const {
    if (LevelInfo info = state.level().info; !info.next.empty()) {
      info.path = state.sketch_pad.open ? state.sketch_pad.open->source.path : info.path;
      state.session.open(state.resources.levels.open_after(info), document.values());
    }
  }

  void operator()(command::Restart /*command*/) const { state.session.restart(document.values()); }

  void operator()(const command::PlayFrom& from) const {
    leave_sketch_pad(state);
    state.route_ghost.reset();
    state.session.play_from(from.feet, document.values(), state.session.play().world().clock);
  }

  void operator()(command::PlayFromStart /*command*/) const {
    state.session.play_from(std::nullopt, document.values());
  }

  void operator()(command::RestartWithLevelPreset /*command*/) const {
    const std::string preset(offered_preset(state.level(), document));
    if (preset.empty()) {
      return;
    }
    const bool had_changes = document.has_unexported_changes();
    apply_command(state, host, command::OpenPreset{preset});
    if (offered_preset(state.level(), document).empty()) {
      state.session.restart(document.values());
      state.notices.add(Tone::done,
                        fmt::format("Now playing with {}.{}", document.base().title,
                                    had_changes ? " The panel can restore your changes." : ""));
    }
  }

  void operator()(const command::SetMapChoices& set) const {
    if (state.level().imported) {
      read_map_again(state, set.choices);
    }
  }

  void operator()(command::SaveMapChoices /*command*/) const {
    if (state.level().imported && !state.level().imported->project.path.empty()) {
      save_choices(state, host.browser());
    }
  }

  void operator()(const command::PlaceInMap& place) const {
    if (const Level& level = state.level(); level.imported) {
      MapChoices choices = level.imported->choices;
      (place.role == Role::spawn ? choices.spawn : choices.goal) =
          place_for(place.role, place.position, level.room) + level.imported->origin;
      read_map_again(state, choices);
    }
  }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& host, const command::LevelCommand& command) {
  std::visit(LevelHandler{state, host}, command);
}

}  // namespace hangtime
