#include "levels/loading/choice_flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "levels/import/choice_edits.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/import/findings.hpp"
#include "levels/import/map_room.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kMostKindsInAMessage = 30;

// Finds the key that a flag's argument means.
class KeyFinder {
 public:
  KeyFinder(const MapDescription& map, std::string_view where)
      : map_(map),
        where_(where),
        pieces_(assign_roles(map, {})),
        parts_(parts_of(map, pieces_)),
        index_(index_keys(map, pieces_)) {}

  // A layer comes first, and then a whole key, a class or a name.
  [[nodiscard]] std::string key_named(const std::string& name, std::string_view flag) const {
    if (const auto layer = layer_named(name, flag)) {
      return *layer;
    }
    if (has_cell(map_, name)) {
      return name;
    }
    for (const std::string_view start : {std::string_view(), kClassKey, kNameKey}) {
      std::string key = std::string(start) + name;
      if (index_.contains(key)) {
        return key;
      }
      const auto alike = std::ranges::find_if(
          index_, [&](const auto& other) { return folded(other.first) == folded(key); });
      if (alike != index_.end()) {
        return alike->first;
      }
    }
    throw UserError(fmt::format("{}: --{} {} is none of the layers and things in it:{}{}", where_,
                                flag, excerpt(name), list_of(parts_), kinds_text()));
  }

  // A choice that could change nothing is surely a mistake.
  void require_effect(const std::string& key, Role role) const {
    const auto can_take_it = [&](const Piece& piece) {
      return !is_a_point(piece, map_) && std::ranges::count(keys_of(piece, map_), key) > 0;
    };
    if (!suits_a_point(role) && index_.contains(key) &&
        std::ranges::none_of(pieces_, can_take_it)) {
      throw UserError(fmt::format("{}: --{} {} names only points, which have no size", where_,
                                  name_of(role), excerpt(key)));
    }
  }

 private:
  // Tries an exact match, then ignores letter case, then also ignores the layer's groups.
  [[nodiscard]] std::optional<std::string> layer_named(const std::string& name,
                                                       std::string_view flag) const {
    for (int leniency = 0; leniency < 3; ++leniency) {
      const auto matches = [&](std::string_view key) {
        key.remove_prefix(leniency == 2 ? key.rfind('/') + 1 : 0);
        return leniency == 0 ? key == name : folded(key) == folded(name);
      };
      const auto is_meant = [&](const MapPart& part) {
        return matches(part.key) || matches(part.alias);
      };
      const auto count = std::ranges::count_if(parts_, is_meant);
      if (count == 1) {
        return std::ranges::find_if(parts_, is_meant)->key;
      }
      if (count > 1) {
        throw UserError(fmt::format("{}: --{} {} fits more than one of these:{}", where_, flag,
                                    excerpt(name), list_of(parts_)));
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] std::string kinds_text() const {
    std::string text;
    std::size_t count = 0;
    for (const auto& [key, reach] : main_kinds_of(map_, pieces_)) {
      if (++count > kMostKindsInAMessage) {
        return text + "\n  and more, which hangtime level --json lists";
      }
      text += fmt::format("\n  {} ({})", printable(key), reach.text());
    }
    return text;
  }

  const MapDescription& map_;
  std::string_view where_;
  std::vector<Piece> pieces_;
  std::vector<MapPart> parts_;
  KeyIndex index_;
};

void require_pick(const std::string& pick, const MapDescription& map, std::string_view where) {
  if (pick.empty() || map.pick_was_found) {
    return;
  }
  std::vector<std::string> picks;
  std::ranges::transform(map.picks, std::back_inserter(picks), printable);
  throw UserError(
      picks.empty()
          ? fmt::format(
                "{}: --pick is for LDtk projects, project.godot and .yyp, and this is one {} level",
                where, map.editor)
          : fmt::format("{}: --pick {} is none of its worlds and levels:\n  {}", where,
                        excerpt(pick), fmt::join(picks, "\n  ")));
}

void apply_role_flags(const MapFlags& flags, ImportedMap& imported, std::string_view where) {
  const KeyFinder finder(imported.map, where);
  MapChoices& choices = imported.choices;
  for (const std::string& name : flags.automatic) {
    if (name == kPlacedSpawnKey || name == kPlacedGoalKey) {
      (name == kPlacedSpawnKey ? choices.spawn : choices.goal).reset();
    } else if (choices.roles.erase(name) == 0) {  // its thing may be gone from the map
      choices.roles.erase(finder.key_named(name, "automatic"));
    }
  }
  for (const auto& [name, role] : flags.roles) {
    const std::string key = finder.key_named(name, name_of(role));
    finder.require_effect(key, role);
    set_role(choices, key, role);
  }
}

}  // namespace

void apply_flags(const MapFlags& flags, ImportedMap& imported, std::string_view where) {
  require_pick(flags.pick, imported.map, where);
  if (!flags.roles.empty() || !flags.automatic.empty()) {
    apply_role_flags(flags, imported, where);
  }
  const Box extent = extent_of(imported.map);
  const auto place = [&](std::optional<Vec2> flag, std::optional<Vec2>& choice, Role role) {
    if (flag && !holds(box_at({}, size_of(extent)), box_at(*flag, {}))) {
      throw UserError(fmt::format("{}: --{} {},{} is outside the level, which is {} by {} px",
                                  where, name_of(role), flag->x, flag->y, size_of(extent).x,
                                  size_of(extent).y));
    }
    choice = flag ? *flag + Vec2{extent.left, extent.top} : choice;
  };
  place(flags.spawn, imported.choices.spawn, Role::spawn);
  place(flags.goal, imported.choices.goal, Role::goal);
}

void respell_keys(MapChoices& choices, const MapDescription& map) {
  if (choices.roles.empty()) {
    return;
  }
  const std::vector<Piece> pieces = assign_roles(map, {});
  std::set<std::string> known;
  for (const auto& [key, reach] : index_keys(map, pieces)) {
    known.insert(key);
  }
  std::map<std::string, std::string> by_folded;
  for (const MapPart& part : parts_of(map, pieces)) {
    known.insert(part.key);
    by_folded.emplace(folded(part.alias), part.key);
  }
  for (const std::string& key : known) {
    by_folded.emplace(folded(key), key);
  }
  std::map<std::string, Role> roles;
  for (const auto& [key, role] : choices.roles) {
    const auto alike = by_folded.find(folded(key));
    if (known.contains(key) || alike == by_folded.end()) {
      roles[key] = role;
    } else {
      roles.emplace(alike->second, role);
    }
  }
  choices.roles = std::move(roles);
}

std::string list_of(const std::vector<MapPart>& parts) {
  std::string list;
  for (const MapPart& part : parts) {
    list += fmt::format("\n  {} ({})", printable(part.alias), part.holds);
  }
  return list;
}

}  // namespace hangtime
