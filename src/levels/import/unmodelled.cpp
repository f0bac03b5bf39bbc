#include "levels/import/unmodelled.hpp"

#include <fmt/format.h>

#include <array>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr auto kIdleNouns = std::to_array<std::pair<Tag, std::string_view>>({
    {Tag::lever, "switch"},
    {Tag::door, "door"},
    {Tag::teleport, "teleport"},
    {Tag::key, "key"},
    {Tag::crate, "crate"},
});

constexpr std::string_view kStillPlatform = "platform that moves by script";
constexpr std::string_view kStillHazard = "hazard that moves by script";

constexpr auto kOddPlurals = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"enemy", "enemies"},
    {"switch", "switches"},
    {"moving body", "moving bodies"},
    {kStillPlatform, "platforms that move by script"},
    {kStillHazard, "hazards that move by script"},
});

std::string_view noun_of_idle(const Candidate& one) {
  if (one.is_or_lies_in(Tag::enemy)) {
    return "enemy";
  }
  for (const Tags* tags : {&one.tags, one.layer_tags}) {
    for (const auto& [tag, noun] : kIdleNouns) {
      if (tags->has(tag)) {
        return noun;
      }
    }
  }
  if (one.is_or_lies_in(Tag::liquid)) {
    return one.object != nullptr ? "water area" : "water tile";
  }
  return one.collision() == Collision::actor ? "moving body" : "";
}

}  // namespace

std::string_view unmodelled_noun_of(const Candidate& one) {
  const Role role = one.piece.role;
  // In an engine, a thing with no collision is a picture or a part of the interface.
  if (one.collision() == Collision::none || one.is_or_lies_in(Tag::fitting) ||
      one.tags.has_any({Tag::decor, Tag::path}) ||
      (one.object == nullptr && one.layer_tags->has(Tag::decor))) {
    return {};
  }
  const bool has_speed =
      one.object != nullptr && number_among(one.labels(), "speed movespeed").value_or(0) != 0;
  const bool is_still = !one.piece.travel && (has_speed || one.is_or_lies_in(Tag::moving));
  if (role == Role::solid || role == Role::one_way) {
    if (one.tags.has(Tag::door)) {
      return "door";
    }
    if (one.is_or_lies_in(Tag::fragile)) {
      return "breakable platform";
    }
    return is_still ? kStillPlatform : "";
  }
  if (role == Role::hazard) {
    return is_still || (!one.piece.travel && one.tags.has(Tag::enemy)) ? kStillHazard : "";
  }
  if (role == Role::pickup) {
    return one.is_or_lies_in(Tag::key) ? "key" : "";
  }
  return role == Role::scenery && !one.layer_tags->has(Tag::path) ? noun_of_idle(one) : "";
}

std::string counted_unmodelled(std::size_t count, std::string_view noun) {
  for (const auto& [singular, plural] : kOddPlurals) {
    if (count != 1 && noun == singular) {
      return fmt::format("{} {}", count, plural);
    }
  }
  return counted(count, noun);
}

}  // namespace hangtime
