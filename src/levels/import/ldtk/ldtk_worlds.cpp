#include "levels/import/ldtk/ldtk_worlds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/text.hpp"
#include "levels/import/import_context.hpp"

namespace hangtime {
namespace {

constexpr double kLongestLevel = 1e7;  // px

bool are_neighbours(const LdtkLevel& a, const LdtkLevel& b) {
  return a.world == b.world && a.depth == b.depth && touch(a.box, b.box) &&
         (overlap_x(a.box, b.box) || overlap_y(a.box, b.box));
}

}  // namespace

LdtkWorlds::LdtkWorlds(const Fields& project)
    : tile_size_(std::max(project.number("defaultGridSize", 16), 1.0)) {
  const std::size_t count = project.list("worlds").size();
  project.each("worlds", [&](const Fields& world) { add_world(world, count > 1); });
  if (count == 0) {
    add_world(project, false);
  }
  if (levels_.empty()) {
    throw project.error("this LDtk project has no levels");
  }
  group_levels();
}

// Levels in a linear layout have no world position, so they are laid end to end.
void LdtkWorlds::add_world(const Fields& world, bool is_one_of_many) {
  const std::string_view layout = world.text("worldLayout");
  const bool is_linear = layout.empty() || layout.starts_with("Linear");
  worlds_.push_back({world.label("identifier"), is_linear});
  Vec2 next;
  world.each("levels", [&](const Fields& entry) {
    if (levels_.size() == kMostLdtkLevels) {
      throw entry.error(fmt::format("too many levels: the limit is {}", kMostLdtkLevels));
    }
    const Vec2 size{static_cast<double>(entry.whole("pxWid", 1, kLongestLevel)),
                    static_cast<double>(entry.whole("pxHei", 1, kLongestLevel))};
    const std::string name = entry.label("identifier");
    levels_.push_back({entry, is_one_of_many ? worlds_.back().name + "/" + name : name,
                       box_at(is_linear ? next : entry.pair("worldX", "worldY"), size),
                       is_linear ? 0 : entry.number("worldDepth"), worlds_.size() - 1});
    next = next + (layout == "LinearVertical" ? Vec2{0, size.y} : Vec2{size.x, 0});
    if (std::max(next.x, next.y) > kFurthestInMap) {
      next = {};  // no room can be this long, so these levels are only played singly
    }
  });
}

void LdtkWorlds::group_levels() {
  std::vector<bool> is_grouped(levels_.size());
  for (std::size_t first = 0; first < levels_.size(); ++first) {
    std::vector<std::size_t> open;
    const auto join = [&](std::size_t index) {
      if (!is_grouped[index]) {
        is_grouped[index] = true;
        levels_[index].group = first;
        open.push_back(index);
      }
    };
    for (join(first); !open.empty();) {
      const LdtkLevel& level = levels_[open.back()];
      open.pop_back();
      for (std::size_t other = first; other < levels_.size(); ++other) {
        if (are_neighbours(level, levels_[other])) {
          join(other);
        }
      }
    }
  }
}

std::vector<std::string> LdtkWorlds::picks() const {
  std::vector<std::string> names;
  for (std::size_t index = 0; index < levels_.size(); ++index) {
    const LdtkLevel& level = levels_[index];
    if (worlds_.size() > 1 && (index == 0 || levels_[index - 1].world != level.world)) {
      names.push_back(worlds_[level.world].name);
    }
    if (level.group == index && std::ranges::count(levels_, index, &LdtkLevel::group) > 1) {
      names.push_back(level.name + "+");
    }
    names.push_back(level.name);
  }
  return names;
}

std::optional<LdtkPick> LdtkWorlds::find(std::string_view name, const SpawnRank& rank) const {
  std::string wanted = folded(name);
  const bool joins = wanted.ends_with('+');
  wanted.resize(wanted.size() - (joins ? 1 : 0));
  for (const bool in_full : {true, false}) {
    for (const LdtkLevel& level : levels_) {
      if (folded(in_full ? level.name : level.entry.label("identifier")) == wanted) {
        return joins ? with_neighbours(level) : LdtkPick{level.name, {&level}};
      }
      if (in_full && folded(worlds_[level.world].name) == wanted) {
        return usual(rank, level.world);
      }
    }
  }
  return std::nullopt;
}

// In a linear world, levels that each have a spawn are separate stages, and are not joined.
LdtkPick LdtkWorlds::usual(const SpawnRank& rank, std::optional<std::size_t> world) const {
  const LdtkLevel* best = nullptr;
  int best_rank = -1;
  int as_good = 0;
  for (const LdtkLevel& level : levels_) {
    const int own = level.world == world.value_or(level.world) ? rank(level) : -1;
    if (own > best_rank) {
      best = &level;
      best_rank = own;
      as_good = 0;
    } else if (own > 0 && own == best_rank && level.world == best->world) {
      ++as_good;
    }
  }
  const LdtkLevel& level = best == nullptr ? levels_.front() : *best;
  LdtkPick joined = with_neighbours(level);
  const bool is_stage = as_good > 0 && worlds_[level.world].is_linear;
  return is_stage || !fits_in_a_room(joined) ? LdtkPick{level.name, {&level}} : joined;
}

const LdtkLevel* LdtkWorlds::kept_in(const fs::path& file, const fs::path& project) const {
  const auto found = std::ranges::find_if(levels_, [&](const LdtkLevel& level) {
    return path_from(project, level.entry.text("externalRelPath")) == file;
  });
  return found == levels_.end() ? nullptr : &*found;
}

LdtkPick LdtkWorlds::with_neighbours(const LdtkLevel& level) const {
  LdtkPick pick{levels_[level.group].name, {}};
  for (const LdtkLevel& other : levels_) {
    if (other.group == level.group) {
      pick.levels.push_back(&other);
    }
  }
  pick.name += pick.levels.size() > 1 ? "+" : "";
  return pick;
}

bool LdtkWorlds::fits_in_a_room(const LdtkPick& pick) const {
  Box extent = pick.levels.front()->box;
  for (const LdtkLevel* level : pick.levels) {
    extent = hull(extent, level->box);
  }
  const Vec2 tiles = size_of(extent) * (1 / tile_size_);
  return is_room_size(tiles.x, tiles.y);
}

}  // namespace hangtime
