#include "levels/import/spawn_rules.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace hangtime {
namespace {

// The kinds of evidence, weakest first.
enum class SpawnSign : std::uint8_t {
  none,
  lone_spawner,
  way_in,
  picture,
  layer_name,
  lone_actor,
  own_name,
  named_actor,
};

struct SpawnScore {
  SpawnSign sign = SpawnSign::none;
  int rank = 0;  // among those with the same sign
  std::string why{};
};

bool is_plain_actor(const Candidate& one) {
  return one.collision() == Collision::actor && !one.is_or_lies_in(Tag::thing) &&
         !one.tags.has_any({Tag::crate, Tag::platform, Tag::block, Tag::hazard, Tag::loot});
}

// "BatSpawn", or a potion of class "spawn": probably not the player's.
bool is_spawner(const Candidate& one) {
  return one.tags.spawn_rank() == 1;
}

bool is_way_in(const Candidate& one) {
  return one.object != nullptr &&
         (one.tags.has(Tag::entrance) || (one.tags.has(Tag::door) && one.tags.has(Tag::main)));
}

struct SpawnRivals {
  std::ptrdiff_t actors = 0;
  std::ptrdiff_t spawners = 0;
};

SpawnScore spawn_score(const Candidate& one, const MapDescription& map, SpawnRivals rivals) {
  const Tags& layer = *one.layer_tags;
  const int rank = one.tags.spawn_rank();
  if (one.collision() == Collision::actor && one.tags.has(Tag::player) &&
      !one.tags.has(Tag::enemy)) {
    return {SpawnSign::named_actor, rank, fmt::format("by its {}", one.tags.why_spawn())};
  }
  const bool is_ground =  // as "start_platform" is
      (one.collision() == Collision::solid ||
       one.tags.has_any({Tag::ground, Tag::wall, Tag::platform, Tag::floor})) &&
      !one.tags.has(Tag::player);
  if (one.piece.count > 1 || is_ground || (layer.has(Tag::thing) && !one.tags.has(Tag::player))) {
    return {};
  }
  if (rank > 1 || (rank == 1 && rivals.spawners == 1)) {
    return {rank > 1 ? SpawnSign::own_name : SpawnSign::lone_spawner, rank,
            fmt::format("by its {}", one.tags.why_spawn())};
  }
  if (rivals.actors == 1 && is_plain_actor(one)) {
    return {SpawnSign::lone_actor, 0, "as the only character"};
  }
  if (one.layer->objects.size() + cells_of(*one.layer).size() == 1 && layer.spawn_rank() > 0 &&
      !layer.has(Tag::collision)) {
    return {SpawnSign::layer_name, layer.spawn_rank(), "as the only thing in a layer of that name"};
  }
  if (one.object != nullptr && one.tile != nullptr && one.tile->image &&
      Tags({map.images[*one.tile->image].path.stem().string()}).has(Tag::player)) {
    return {SpawnSign::picture, 0, "by its picture's name"};
  }
  return is_way_in(one) ? SpawnScore{SpawnSign::way_in, 0, "as the way in"} : SpawnScore{};
}

}  // namespace

void decide_spawn(const MapDescription& map, std::span<Candidate> candidates) {
  const SpawnRivals rivals{std::ranges::count_if(candidates, is_plain_actor),
                           std::ranges::count_if(candidates, is_spawner)};
  SpawnScore best;
  Candidate* spawn = nullptr;
  for (Candidate& one : candidates) {
    SpawnScore score = one.is_decided() ? SpawnScore{} : spawn_score(one, map, rivals);
    if (std::pair{score.sign, score.rank} > std::pair{best.sign, best.rank}) {
      best = std::move(score);
      spawn = &one;
    }
  }
  if (spawn != nullptr) {
    spawn->give(Role::spawn, best.why);
  }
}

}  // namespace hangtime
