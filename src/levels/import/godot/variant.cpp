#include "levels/import/godot/variant.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"

namespace hangtime::godot {
namespace {

const Variant& entry_in(const Entries& entries, std::string_view key) {
  const auto found = entries.find(key);
  return found == entries.end() ? no_value() : found->second;
}

}  // namespace

const Variant& no_value() {
  static const Variant kNothing;
  return kNothing;
}

double Variant::number(double otherwise) const {
  return numbers.size() == 1 ? numbers[0] : otherwise;
}

std::int64_t Variant::whole(std::int64_t otherwise) const {
  return numbers.size() == 1 ? static_cast<std::int64_t>(numbers[0]) : otherwise;
}

bool Variant::flag(bool otherwise) const {
  return numbers.size() == 1 ? numbers[0] != 0 : otherwise;
}

Vec2 Variant::pair(Vec2 otherwise) const {
  return numbers.size() == 2 ? Vec2{numbers[0], numbers[1]} : otherwise;
}

Box Variant::rect() const {
  return numbers.size() == 4 ? box_at({numbers[0], numbers[1]}, {numbers[2], numbers[3]}) : Box{};
}

Colour Variant::colour(Colour otherwise) const {
  const auto channel = [&](std::size_t at) {
    return static_cast<std::uint8_t>(std::lround(std::clamp(numbers[at], 0.0, 1.0) * 0xff));
  };
  return numbers.size() == 4 ? Colour{channel(0), channel(1), channel(2), channel(3)} : otherwise;
}

std::vector<Vec2> Variant::points() const {
  std::vector<Vec2> points;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    points.push_back({numbers[at], numbers[at + 1]});
  }
  return points;
}

// The dictionaries that are asked for a key have a handful, so a huge one is not searched through.
const Variant& Variant::operator[](std::string_view key) const {
  constexpr std::size_t kMostSearched = 32;
  const std::size_t end = type == Type::dictionary ? std::min(items.size(), kMostSearched) : 0;
  for (std::size_t at = 0; at + 1 < end; at += 2) {
    if (items[at].text == key) {
      return items[at + 1];
    }
  }
  return no_value();
}

const Variant& Section::attribute(std::string_view key) const {
  return entry_in(heading, key);
}

const Variant& Section::operator[](std::string_view key) const {
  return entry_in(properties, key);
}

// No UTF-8 text has the byte 0xff, so that sorts after every key with the prefix.
EntryRange Section::starting_with(std::string_view prefix) const {
  return {properties.lower_bound(prefix), properties.lower_bound(std::string(prefix) + '\xff')};
}

std::string_view Section::type() const {
  return (tag == "resource" ? file->sections.front() : *this).attribute("type").text;
}

UserError Section::error(std::string_view message) const {
  return UserError{fmt::format("{}:{}: {}", file->name, line, message)};
}

std::string as_label(std::string_view text) {
  constexpr std::size_t kLongest = 200;  // bytes
  std::size_t end = std::min(text.size(), kLongest);
  while (end > 0 && end < text.size() && continues_a_character(text[end])) {
    --end;
  }
  return std::string(text.substr(0, end));
}

std::string as_property(const Variant& value) {
  switch (value.type) {
    case Variant::Type::flag:
      return value.flag() ? "true" : "false";
    case Variant::Type::number:
      return format_number(value.number());
    case Variant::Type::text:
      return as_label(value.text);
    default:
      return stem_of(value);
  }
}

std::string stem_of(const Variant& reference) {
  if (reference.target == nullptr) {
    return "";
  }
  std::string_view path = reference.target->attribute("path").text;
  path.remove_prefix(path.find_last_of("/\\") + 1);
  return as_label(path.substr(0, path.rfind('.')));
}

Colour multiplied(Colour a, Colour b) {
  const auto mix = [](int x, int y) { return static_cast<std::uint8_t>(x * y / 0xff); };
  return {mix(a.r, b.r), mix(a.g, b.g), mix(a.b, b.b), mix(a.a, b.a)};
}

}  // namespace hangtime::godot
