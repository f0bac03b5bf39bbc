#include "levels/import/fields.hpp"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::size_t kLongestLabel = 200;  // bytes

// A null value that stands in for a missing object or list.
const Json& nothing() {
  static const Json kNothing;
  return kNothing;
}

}  // namespace

const Json* Fields::find(std::string_view key) const {
  const auto found = object_->find(key);
  return found == object_->end() || found->is_null() ? nullptr : &*found;
}

std::string_view Fields::text(std::string_view key) const {
  const Json* value = find(key);
  if (value != nullptr && !value->is_string()) {
    throw entry(key, *value).expected("text");
  }
  return value == nullptr ? std::string_view{} : value->get_ref<const std::string&>();
}

std::string Fields::label(std::string_view key) const {
  return has(key) ? label_of(*find(key)) : "";
}

bool Fields::flag(std::string_view key, bool otherwise) const {
  return has(key) ? entry(key, *find(key)).flag() : otherwise;
}

double Fields::number(std::string_view key, double otherwise) const {
  const Json* value = find(key);
  return value == nullptr ? otherwise : checked(key, *value);
}

Vec2 Fields::pair(std::string_view x, std::string_view y, Vec2 otherwise) const {
  return {number(x, otherwise.x), number(y, otherwise.y)};
}

double Fields::item(std::string_view key, std::size_t index, double otherwise) const {
  const Json& items = list(key);
  return index < items.size() ? checked(key, items[index]) : otherwise;
}

std::int64_t Fields::whole(std::string_view key, double least, double most,
                           std::optional<std::int64_t> otherwise) const {
  if (const Json* value = find(key)) {
    return entry(key, *value).whole_within(least, most);
  }
  if (!otherwise) {
    throw error(fmt::format("\"{}\" is missing", key));
  }
  return *otherwise;
}

std::optional<Colour> Fields::colour(std::string_view key) const {
  std::string_view digits = trim(text(key));
  digits.remove_prefix(digits.starts_with('#') ? 1 : 0);
  std::uint32_t bits = 0;
  const char* const end = digits.data() + digits.size();
  if ((digits.size() != 6 && digits.size() != 8) ||
      std::from_chars(digits.data(), end, bits, 16).ptr != end) {
    return std::nullopt;
  }
  bits |= digits.size() == 6 ? 0xFF000000U : 0;
  const auto byte = [&](unsigned shift) { return static_cast<std::uint8_t>(bits >> shift); };
  return Colour{byte(16), byte(8), byte(0), byte(24)};
}

Fields Fields::child(std::string_view key) const {
  const Json* value = find(key);
  return {value == nullptr ? nothing() : *value, where_};
}

const Json& Fields::list(std::string_view key) const {
  const Json* value = find(key);
  if (value != nullptr && !value->is_array()) {
    throw entry(key, *value).expected("a list in square brackets");
  }
  return value == nullptr ? nothing() : *value;
}

UserError Fields::error(std::string_view message) const {
  return UserError{fmt::format("{}: {}", where_, message)};
}

JsonEntry Fields::entry(std::string_view key, const Json& value) const {
  return {where_, std::string(key), {}, &value};
}

double Fields::checked(std::string_view key, const Json& value) const {
  return entry(key, value).number_within(-kFurthestInMap, kFurthestInMap);
}

std::string label_of(const Json& value) {
  if (value.is_string()) {
    return value.get_ref<const std::string&>().substr(0, kLongestLabel);
  }
  return value.is_boolean() || value.is_number() ? compact_text(value) : "";
}

}  // namespace hangtime
