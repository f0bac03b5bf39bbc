#include "levels/import/gamemaker/instances.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace hangtime::gamemaker {
namespace {

// A value is GML source, such as True, 4 or "left".
Property variable_of(std::string name, const Fields& fields) {
  std::string value = fields.label("value");
  if (value.size() >= 2 && value.starts_with('"') && value.ends_with('"')) {
    value = value.substr(1, value.size() - 2);
  } else if (value == "True" || value == "False") {
    value = folded(value);
  }
  return {std::move(name), std::move(value)};
}

void add_overrides(const Fields& owner, std::string_view key, std::vector<Property>& variables) {
  owner.each(key, [&](const Fields& one) {
    variables.push_back(variable_of(one.child("propertyId").label("name"), one));
  });
}

void keep_first_of_each_name(std::vector<Property>& variables) {
  std::set<std::string> seen;
  std::vector<Property> kept;
  for (Property& variable : variables) {
    if (seen.insert(variable.name).second) {
      kept.push_back(std::move(variable));
    }
  }
  variables = std::move(kept);
}

// GameMaker calls an instance "inst_" and a number, unless its author names it.
bool is_given_name(std::string_view name) {
  return !name.starts_with("inst_") ||
         name.find_first_not_of("0123456789ABCDEF_", 5) != std::string_view::npos;
}

bool names_a_slope(std::string_view name) {
  const std::string lower = folded(name);
  const auto has = [&](std::string_view word) { return lower.find(word) != std::string::npos; };
  return has("slope") || (has("ramp") && !has("trampol"));
}

}  // namespace

MapObject Instances::read(const Fields& instance) {
  const ObjectKind& kind = kind_of(instance.child("objectId"));
  MapObject object{.labels = {.kind = kind.labels.kind, .parents = kind.labels.parents},
                   .outline = {Outline::Form::point, {instance.pair("x", "y")}},
                   .visible = kind.visible,
                   .id = instance.label("name"),
                   .collision = Collision::none};
  object.labels.name = is_given_name(object.id) ? object.id : "";
  std::vector<Property>& variables = object.labels.properties;
  add_overrides(instance, "properties", variables);
  variables.insert(variables.end(), kind.labels.properties.begin(), kind.labels.properties.end());
  context_->properties.spend(variables.size() + kind.labels.parents.size(), instance.where());
  keep_first_of_each_name(variables);
  object.travel = travel_of(object.labels, instance);
  add_shapes(kind, instance, object);
  return object;
}

std::optional<double> Instances::block_size() const {
  const auto commonest =
      std::ranges::max_element(square_sprites_, {}, [](const auto& count) { return count.second; });
  return commonest == square_sprites_.end() ? std::nullopt : std::optional(commonest->first);
}

// A child object inherits its parents' variables, but has its own sprite, mask and flags.
const Instances::ObjectKind& Instances::kind_of(const Fields& reference) {
  const auto [known, is_new] = kinds_.try_emplace(reference.label("name"));
  ObjectKind& kind = known->second;
  const Resource* object = is_new ? resources_->find(reference) : nullptr;
  kind.labels.kind = known->first;
  if (object != nullptr) {
    const Fields own = object->fields();
    kind.sprite = resources_->find(own.child("spriteId"));
    kind.mask = own.has("spriteMaskId") ? resources_->find(own.child("spriteMaskId")) : kind.sprite;
    kind.solid = own.flag("solid", false);
    kind.visible = own.flag("visible", true);
    kind.is_named_a_slope = names_a_slope(known->first);
  }
  while (object != nullptr) {
    const Fields fields = object->fields();
    if (kind.labels.parents.size() > kMostMapNesting) {
      throw fields.error(
          fmt::format("its parents form a circle, or are more than {} deep", kMostMapNesting));
    }
    context_->properties.spend(
        fields.list("overriddenProperties").size() + fields.list("properties").size(),
        fields.where());
    add_overrides(fields, "overriddenProperties", kind.labels.properties);
    fields.each("properties", [&](const Fields& one) {
      kind.labels.properties.push_back(variable_of(one.label("name"), one));
    });
    if (fields.has("parentObjectId")) {
      kind.labels.parents.push_back(fields.child("parentObjectId").label("name"));
    }
    object = resources_->find(fields.child("parentObjectId"));
  }
  return kind;
}

void Instances::add_shapes(const ObjectKind& kind, const Fields& instance, MapObject& object) {
  constexpr double kLeastBlock = 8;  // px; a smaller sprite is only made to be stretched
  constexpr double kMostBlock = 128;
  const Pose pose = pose_of(instance);
  const double frame = instance.number("imageIndex");
  if (kind.sprite != nullptr) {
    if (const auto stamps = sprites_->stamps(*kind.sprite, frame, pose); !stamps.empty()) {
      object.stamp = stamps.front();
      object.more_stamps.assign(stamps.begin() + 1, stamps.end());
    }
  }
  if (kind.mask == nullptr) {
    return;
  }
  if (const auto outlines = sprites_->mask(*kind.mask, frame, pose); !outlines.empty()) {
    object.outline = outlines.front();
    object.more_outlines.assign(outlines.begin() + 1, outlines.end());
    // Most games leave the flag off, and test for their walls in code.
    object.collision = kind.solid ? Collision::solid : Collision::unstated;
    if (const auto corners =
            kind.is_named_a_slope ? sprites_->untraced_corners(*kind.mask, pose) : std::nullopt) {
      slopes_[kind.labels.kind].push_back(*corners);
    }
  }
  if (const Vec2 size = sprite_size(*kind.mask);
      size.x == size.y && size.x >= kLeastBlock && size.x <= kMostBlock) {
    ++square_sprites_[size.x];
  }
}

// Only code starts an instance on a path, but a variable that names one says which.
std::optional<Travel> Instances::travel_of(const Labels& labels, const Fields& instance) {
  for (const Property& variable : labels.properties) {
    const Resource* path = resources_->path_named(variable.value, instance);
    std::vector<Vec2> points =
        path == nullptr ? std::vector<Vec2>{} : path_points(*path, *context_);
    if (points.size() >= 2) {
      const Vec2 start = points.front();
      for (Vec2& point : points) {
        point = point - start;
      }
      return Travel{.points = std::move(points), .loops = path->fields().flag("closed", false)};
    }
  }
  return std::nullopt;
}

std::vector<Vec2> path_points(const Resource& path, ImportContext& context) {
  std::vector<Vec2> points;
  context.points.spend(path.fields().list("points").size(), path.where);
  path.fields().each("points",
                     [&](const Fields& point) { points.push_back(point.pair("x", "y")); });
  return points;
}

}  // namespace hangtime::gamemaker
