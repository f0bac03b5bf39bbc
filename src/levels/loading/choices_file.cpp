#include "levels/loading/choices_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/preferences.hpp"
#include "base/text.hpp"
#include "levels/import/choice_keys.hpp"
#include "levels/point_json.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kChoicesFormat = "hangtime-level-choices";
constexpr int kChoicesVersion = 1;

using ChoicesByFile = std::map<std::string, MapChoices>;

// These roles have a list of layers each, which is all that the first release could store.
constexpr std::array kListedRoles{Role::solid, Role::one_way, Role::hazard, Role::ladder,
                                  Role::scenery};

std::optional<Role> role_named(std::string_view name, std::span<const Role> among) {
  const auto role = std::ranges::find(among, name, [](Role one) { return name_of(one); });
  return role == among.end() ? std::nullopt : std::optional(*role);
}

ChoicesByFile parse_store(std::string_view text, std::string_view source) {
  const Json object = parse_json_object(text, source);
  ChoicesByFile all;
  for (const JsonEntry& entry :
       versioned_entries(object, source, kChoicesFormat, kChoicesVersion)) {
    for (const JsonEntry& level :
         entry.key == "levels" ? entry.items() : std::vector<JsonEntry>{}) {
      const std::vector<JsonEntry> entries = level.entries();
      const auto file = std::ranges::find(entries, "file", &JsonEntry::key);
      if (file == entries.end()) {
        throw level.expected(R"(choices with their "file")");
      }
      all[file->text()] = read_choices(entries);
    }
  }
  return all;
}

std::string store_json(const ChoicesByFile& all) {
  OrderedJson object = versioned_object(kChoicesFormat, kChoicesVersion);
  object["levels"] = OrderedJson::array();
  for (const auto& [file, choices] : all) {
    if (choices != MapChoices{}) {
      write_choices(choices, object["levels"].emplace_back(OrderedJson{{"file", file}}));
    }
  }
  return file_text(object);
}

ChoicesByFile read_store(const fs::path& store, Warnings& warnings) {
  ChoicesByFile all;
  if (is_file(store)) {
    warn_on_error(warnings,
                  [&] { all = parse_store(read_text(store, kMostJsonBytes), store.string()); });
  }
  return all;
}

void merge_change(const MapChoices& before, const MapChoices& after, MapChoices& stored) {
  for (const auto& [layer, role] : before.roles) {
    if (!after.roles.contains(layer)) {
      stored.roles.erase(layer);
    }
  }
  for (const auto& [layer, role] : after.roles) {
    if (!before.roles.contains(layer) || before.roles.at(layer) != role) {
      stored.roles[layer] = role;
      stored.automatic.erase(layer);
    }
  }
  for (const std::string& key : before.automatic) {
    if (!after.automatic.contains(key)) {
      stored.automatic.erase(key);
    }
  }
  for (const std::string& key : after.automatic) {
    if (!before.automatic.contains(key)) {
      stored.automatic.insert(key);
      stored.roles.erase(key);
    }
  }
  // A spawn or goal is valid only in the LDtk world or level that was picked when it was placed.
  const bool places_changed = before.spawn != after.spawn || before.goal != after.goal;
  if (stored.pick != after.pick && (before.pick != after.pick || places_changed)) {
    stored = {stored.roles, after.spawn, after.goal, after.pick, stored.automatic};
  }
  const MapChoices in_this_pick = before.pick == after.pick ? before : MapChoices{};
  apply_change(in_this_pick.spawn, after.spawn, stored.spawn);
  apply_change(in_this_pick.goal, after.goal, stored.goal);
}

}  // namespace

// The keys are read directly, because those of entries() must differ in more than letter case.
std::map<std::string, Role> read_roles(const JsonEntry& entry) {
  if (!entry.value->is_object()) {
    throw entry.expected(R"(names with their roles, as in {"class:Saw": "hazard"})");
  }
  std::map<std::string, Role> roles;
  for (const auto& item : entry.value->items()) {
    const JsonEntry one{entry.source, item.key(), item.key(), &item.value()};
    const auto role = role_named(folded(one.text()), kChosenRoles);
    if (!role) {
      throw one.expected(fmt::format("one of {}", fmt::join(kRoleNames, ", ")));
    }
    roles[item.key()] = *role;
  }
  return roles;
}

OrderedJson roles_json(const std::map<std::string, Role>& roles) {
  OrderedJson object = OrderedJson::object();
  auto& members = object.get_ref<OrderedJson::object_t&>();
  for (const auto& [key, role] : roles) {
    members.emplace_back(key, name_of(role));  // operator[] would search all the earlier keys
  }
  return object;
}

MapChoices read_choices(const std::vector<JsonEntry>& entries) {
  MapChoices choices;
  for (const JsonEntry& entry : entries) {
    if (const auto role = role_named(entry.key, kListedRoles)) {
      for (const JsonEntry& layer : entry.items()) {
        choices.roles[layer.text()] = *role;
      }
    } else if (entry.key == "roles") {
      choices.roles.merge(read_roles(entry));
    } else if (entry.key == "automatic") {
      for (const JsonEntry& key : entry.items()) {
        choices.automatic.insert(key.text());
      }
    } else if (entry.key == "spawn" || entry.key == "goal") {
      (entry.key == "spawn" ? choices.spawn : choices.goal) = point_in(entry);
    } else if (entry.key == "pick") {
      choices.pick = entry.text_or_empty();
    } else if (entry.key != "file") {
      throw UserError(std::string(entry.source) + ": unknown choice " + excerpt(entry.written_key) +
                      "; expected pick, solid, one-way, hazard, ladder, scenery, roles, "
                      "automatic, spawn or goal");
    }
  }
  return choices;
}

void write_choices(const MapChoices& choices, OrderedJson& object) {
  if (!choices.pick.empty()) {
    object["pick"] = choices.pick;
  }
  std::map<std::string, Role> unlisted;
  for (const auto& [key, role] : choices.roles) {
    if (names_a_layer(key) && std::ranges::count(kListedRoles, role) > 0) {
      object[std::string(name_of(role))].push_back(key);
    } else {
      unlisted[key] = role;
    }
  }
  if (!unlisted.empty()) {
    object["roles"] = roles_json(unlisted);
  }
  if (!choices.automatic.empty()) {
    object["automatic"] = choices.automatic;
  }
  for (const auto& [key, place] : {std::pair{"spawn", choices.spawn}, {"goal", choices.goal}}) {
    if (place) {
      object[key] = {place->x, place->y};
    }
  }
}

std::string choices_json(const MapChoices& choices) {
  OrderedJson object = OrderedJson::object();
  write_choices(choices, object);
  return file_text(object);
}

MapChoices parse_choices(std::string_view text, std::string_view source) {
  const Json object = parse_json_object(text, source);
  return read_choices(entries_of(object, source));
}

MapChoices remembered_choices(const fs::path& store, const fs::path& level, Warnings& warnings) {
  return read_store(store, warnings)[full_path(level).string()];
}

void remember_choices(const fs::path& store, const fs::path& level, const MapChoices& before,
                      const MapChoices& after, Warnings& warnings) {
  if (before == after) {
    return;
  }
  if (store.empty()) {
    throw UserError(
        "these choices can't be remembered: there is no preferences folder to write to");
  }
  const LockedPreference file(store);
  Warnings shown_when_opened;
  ChoicesByFile all = read_store(store, shown_when_opened);
  merge_change(before, after, all[full_path(level).string()]);
  const auto rewritten = [](std::string_view text) { return store_json(parse_store(text, "")); };
  file.save(store_json(all), rewritten, warnings);
}

}  // namespace hangtime
