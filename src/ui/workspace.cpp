#include "ui/workspace.hpp"

#include <fmt/format.h>

#include "io/maps/choices_file.hpp"
#include "io/maps/map_file.hpp"
#include "io/reports.hpp"
#include "io/text.hpp"

namespace hangtime {
namespace {

// Says what an undo or a redo did, as it may be on a page that is out of sight.
void report_step(const Workspace& workspace, std::string_view word, bool (Document::*step)()) {
  Document& document = workspace.document;
  const Tuning before = document.values();
  const bool was_on_b = document.is_on_b();
  const bool was_pinned = document.is_pinned();
  if (!(document.*step)()) {
    workspace.notices.add(Tone::done, fmt::format("Nothing to {}.", folded(word)));
    return;
  }
  std::string news = changes_text(before, document.values(), workspace.settings.units);
  if (document.is_pinned() != was_pinned) {
    news = document.is_pinned() ? "B is pinned" : "B is no longer pinned";
  } else if (document.is_on_b() != was_on_b) {
    news = document.is_on_b() ? "a change to B" : "a change to A";
  }
  workspace.notices.add(Tone::done,
                        fmt::format("{}: {}", word, news.empty() ? document.base().title : news));
}

}  // namespace

std::string value_text(const Parameter& parameter, const Tuning& tuning, const Units& units) {
  const double value = value_of(tuning, parameter);
  if (parameter.dimension == Dimension::flag) {
    return value != 0 ? "on" : "off";
  }
  const Unit unit = unit_for(parameter, units, tuning.tile_size);
  const bool bare =
      parameter.dimension == Dimension::factor || parameter.dimension == Dimension::count;
  return bare ? field_text(value, unit) : fmt::format("{} {}", field_text(value, unit), unit.name);
}

std::string changes_text(const Tuning& from, const Tuning& to, const Units& units) {
  constexpr std::size_t kMostNamed = 3;
  const std::vector<Edit> edits = edits_between(from, to);
  std::string text;
  for (std::size_t index = 0; index < std::min(edits.size(), kMostNamed); ++index) {
    const Parameter& parameter = *edits[index].parameter;
    text += fmt::format("{}{} {}", index == 0 ? "" : ", ", parameter.label,
                        value_text(parameter, to, units));
  }
  return edits.size() > kMostNamed ? fmt::format("{} and {} more", text, edits.size() - kMostNamed)
                                   : text;
}

void Workspace::open_preset(std::string_view name) const {
  Warnings warnings;
  notices.attempt([&] { document.open(shipped.open_preset(name, warnings)); });
  notices.warn(warnings);
}

void Workspace::open_built_in_level(std::string_view name) const {
  notices.attempt([&] { session.open(shipped.open_built_in_level(name), document.values()); });
}

void Workspace::open_next_level() const {
  const LevelInfo& info = play().level().info;
  if (!info.next.empty()) {
    notices.attempt([&] { session.open(shipped.open_level_after(info), document.values()); });
  }
}

// The player stays where they are, unless the start or the place itself is what changed.
void Workspace::choose(const MapChoices& choices) const {
  Warnings warnings;
  notices.attempt([&] {
    const LevelInfo info = play().level().info;
    const std::shared_ptr<const ImportedMap> old = play().level().imported;
    Level level = read_map_level(info.path, choices);
    level.info.name = info.name;
    if (old->lacks_ground || old->choices.spawn != choices.spawn ||
        old->choices.pick != choices.pick) {
      session.open(std::move(level), document.values());
    } else {
      session.reopen(std::move(level), document.values());
    }
    remember_choices(shipped.choices_file(), info.path, old->choices, choices, warnings);
  });
  notices.warn(warnings);
}

std::optional<double> Workspace::export_tile_size() const {
  const Level& level = play().level();
  return level.imported ? std::optional(level.room.tile_size) : std::nullopt;
}

bool Workspace::grant(const Wish& wish, const Tuning& from) const {
  const auto solution = solve(from, wish);
  if (const auto* refusal = std::get_if<Refusal>(&solution)) {
    notices.add(Tone::refusal,
                fmt::format("No tuning gives that: {}.", refusal_text(*refusal, from)));
    return false;
  }
  document.values() = std::get<Tuning>(solution);
  notices.withdraw(Tone::refusal);
  return true;
}

void Workspace::copy(const std::string& text, std::string_view what) const {
  if (SDL_SetClipboardText(text.c_str()) == 0) {
    notices.add(Tone::done, fmt::format("Copied {}.", what));
  } else {
    notices.add(Tone::error, fmt::format("Can't copy: {}", SDL_GetError()));
  }
}

void Workspace::undo() const {
  report_step(*this, "Undo", &Document::undo);
}

void Workspace::redo() const {
  report_step(*this, "Redo", &Document::redo);
}

void Workspace::swap_sides() const {
  if (document.is_pinned()) {
    document.swap_sides();
  } else {
    document.pin();
    notices.add(Tone::done, "Pinned these numbers as B. Go on tuning, then swap to compare.");
  }
}

// What was pressed during a pause was not meant for the step after it.
void Workspace::toggle_pause() const {
  session.set_paused(!session.is_paused());
  static_cast<void>(devices.take_input());
}

void Workspace::toggle_route_ghost() const {
  if (route_ghost) {
    return route_ghost.reset();
  }
  route_ghost.emplace(play().shared_level(), document.values(), routes.live().answer->route);
  if (session.is_paused()) {
    toggle_pause();
  }
}

std::string_view Workspace::offered_preset() const {
  const std::string& preset = play().level().info.preset;
  const bool in_use = document.base().path.empty() && document.base().title == folded(preset);
  return in_use ? std::string_view{} : preset;
}

void Workspace::restart_with_offered_preset() const {
  const bool had_changes = document.has_unexported_changes();
  open_preset(offered_preset());
  if (offered_preset().empty()) {
    session.restart(document.values());
    notices.add(Tone::done, fmt::format("Now playing with {}.{}", document.base().title,
                                        had_changes ? " The panel can restore your changes." : ""));
  }
}

}  // namespace hangtime
