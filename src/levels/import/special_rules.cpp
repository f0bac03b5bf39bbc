#include "levels/import/special_rules.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace hangtime {
namespace {

using Special = std::pair<Tag, Role>;

// The tags that give a role other than solid, with the highest priority first.
constexpr std::array kSpecials{
    Special{Tag::hazard, Role::hazard},         Special{Tag::ladder, Role::ladder},
    Special{Tag::one_way, Role::one_way},       Special{Tag::spring, Role::spring},
    Special{Tag::checkpoint, Role::checkpoint}, Special{Tag::goal, Role::goal},
    Special{Tag::pickup, Role::pickup},         Special{Tag::key, Role::pickup},
    Special{Tag::loot, Role::pickup},           Special{Tag::harm, Role::hazard}};

bool names_ground(const Tags& tags) {
  return tags.has_any({Tag::collision, Tag::wall, Tag::ground, Tag::platform, Tag::block});
}

// An "ExitSign" is no goal, a "CoinBlock" no pickup, and an enemy's damage makes no hazard.
bool is_overruled(Special special, const Tags& tags) {
  if (special.second == Role::goal) {
    return tags.has_any({Tag::thing, Tag::lever});
  }
  if (special.second == Role::pickup) {
    return names_ground(tags) || tags.has_any({Tag::fitting, Tag::enemy, Tag::door, Tag::lever,
                                               Tag::teleport, Tag::crate, Tag::flag, Tag::player});
  }
  return special.first == Tag::harm && tags.has_any({Tag::thing, Tag::player});
}

// A layer called "Spring" is probably the season, and a tile layer called "Stars" the sky.
bool passes_from_layer(Special special, const Candidate& one) {
  if (one.layer_tags->has(Tag::decor) || one.tags.denies(special.first) ||
      is_overruled(special, one.tags)) {
    return false;
  }
  if (special.first == Tag::spring || special.first == Tag::harm || special.first == Tag::loot) {
    constexpr std::size_t kMostScattered = 64;  // cells; a larger layer is the terrain of a mine
    const bool is_scattered =
        special.first == Tag::harm && cells_of(*one.layer).size() <= kMostScattered;
    return (one.object != nullptr || is_scattered) && !one.tags.has(Tag::thing);
  }
  return special.second != Role::hazard || !one.is_point();  // those points are only markers
}

// Says whether the role can be squared with what the engine states. GameMaker's solid flag is only
// a hint to the game's code, so there a name may overrule it.
bool suits_collision(Role role, const Candidate& one, bool is_only_a_flag) {
  switch (one.collision()) {
    case Collision::unstated:
      return true;
    case Collision::none:  // a script can still ask which tile the player is in
      return one.object == nullptr && (role == Role::hazard || role == Role::ladder);
    case Collision::solid:
    case Collision::one_way:
      return is_only_a_flag || role == Role::hazard || role == Role::spring;
    case Collision::trigger:
      return role != Role::one_way;
    case Collision::actor:
      return role == Role::pickup;
  }
  return false;
}

bool take_special(Candidate& one, bool is_only_a_flag) {
  if (one.layer_tags->has(Tag::decor) && one.layer->kind != MapLayer::Kind::tiles &&
      one.object == nullptr) {
    return false;
  }
  for (const bool by_layer : {false, true}) {
    const Tags& tags = by_layer ? *one.layer_tags : one.tags;
    for (const auto& special : kSpecials) {
      const auto [tag, role] = special;
      // A tile called "gold" or "mine" is as likely to be a kind of rock.
      const bool is_rock = one.object == nullptr && (tag == Tag::loot || tag == Tag::harm) &&
                           !tags.why(tag).starts_with("property") &&
                           (names_ground(*one.layer_tags) || one.layer_tags->has(Tag::decor));
      if (tags.has(tag) && !is_rock && !is_overruled(special, tags) &&
          (!by_layer || passes_from_layer(special, one)) &&
          (!one.is_point() || suits_a_point(role)) && suits_collision(role, one, is_only_a_flag)) {
        one.give(role, "by its " + std::string(tags.why(tag)), by_layer);
        return true;
      }
    }
  }
  return false;
}

void take_stated(Candidate& one, bool is_only_a_flag) {
  switch (one.collision()) {
    case Collision::unstated:
      return;
    case Collision::none:
      return one.give(Role::scenery, "with no collision that the player meets");
    case Collision::solid:
      if (is_only_a_flag && one.tags.has(Tag::enemy)) {
        return one.give(Role::scenery, "as an enemy");
      }
      return one.give(Role::solid, is_only_a_flag ? "by its solid flag" : "by its collision shape");
    case Collision::one_way:
      return one.give(Role::one_way, "by its one-way collision");
    case Collision::trigger:
      return one.give(Role::scenery, "as an area whose names give no role");
    case Collision::actor:
      return one.give(Role::scenery, "as a body that code or physics moves");
  }
}

void take_platform(Candidate& one, bool is_among_plain_blocks) {
  if (one.object == nullptr || !one.tags.has(Tag::platform)) {
    return;
  }
  if (one.object->outline.form == Outline::Form::line) {
    one.give(Role::one_way, "as a line called platform");
  } else if (is_among_plain_blocks && one.tags.why(Tag::platform) == "class" && !one.is_point()) {
    one.give(Role::one_way, "as a platform among plain blocks");
  }
}

}  // namespace

void decide_specials(const MapDescription& map, std::span<Candidate> candidates) {
  const bool is_only_a_flag = map.editor == "GameMaker";
  std::set<const MapLayer*> with_plain_blocks;
  for (const Candidate& one : candidates) {
    if (one.object != nullptr && one.layer_tags->has(Tag::collision) && one.labels().name.empty() &&
        one.labels().kind.empty()) {
      with_plain_blocks.insert(one.layer);
    }
  }
  for (Candidate& one : candidates) {
    if (one.is_decided() || take_special(one, is_only_a_flag)) {
      continue;
    }
    take_stated(one, is_only_a_flag);
    if (!one.is_decided()) {
      take_platform(one, with_plain_blocks.contains(one.layer));
    }
  }
}

Role role_of(const TileShape& shape, Role of_its_tile) {
  const bool is_ground = of_its_tile == Role::solid || of_its_tile == Role::one_way;
  if (shape.collision == Collision::solid || shape.collision == Collision::one_way) {
    const Role stated = shape.collision == Collision::solid ? of_its_tile : Role::one_way;
    return is_ground ? stated : of_its_tile;
  }
  const Tags tags(shape.labels);
  for (const auto& special : kSpecials) {
    if (of_its_tile == Role::solid && special.second != Role::pickup && tags.has(special.first) &&
        !is_overruled(special, tags)) {
      return special.second;
    }
  }
  const bool stops_nothing = is_ground && shape.collision != Collision::unstated;
  return stops_nothing || tags.has(Tag::passable) ? Role::scenery : of_its_tile;
}

}  // namespace hangtime
