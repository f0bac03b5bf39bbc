// GameMaker's objects, and their instances in a room.
#pragma once

#include <map>
#include <optional>

#include "levels/import/gamemaker/sprites.hpp"

namespace hangtime::gamemaker {

class Instances {
 public:
  Instances(Resources& resources, Sprites& sprites, ImportContext& context)
      : resources_(&resources), sprites_(&sprites), context_(&context) {}

  MapObject read(const Fields& instance);

  // The side of the square sprite that most instances so far have, as blocks of ground do.
  [[nodiscard]] std::optional<double> block_size() const;

  [[nodiscard]] const UntracedSlopes& untraced_slopes() const { return slopes_; }

 private:
  struct ObjectKind {
    Labels labels;
    const Resource* sprite = nullptr;
    const Resource* mask = nullptr;
    bool solid = false;
    bool visible = true;
    bool is_named_a_slope = false;
  };

  const ObjectKind& kind_of(const Fields& reference);
  void add_shapes(const ObjectKind& kind, const Fields& instance, MapObject& object);
  std::optional<Travel> travel_of(const Labels& labels, const Fields& instance);

  Resources* resources_;
  Sprites* sprites_;
  ImportContext* context_;
  std::map<std::string, ObjectKind> kinds_;
  std::map<double, std::size_t> square_sprites_;  // counts, by side
  UntracedSlopes slopes_;
};

// The points of a path resource, in the room. A smooth path is taken by its control points.
std::vector<Vec2> path_points(const Resource& path, ImportContext& context);

}  // namespace hangtime::gamemaker
