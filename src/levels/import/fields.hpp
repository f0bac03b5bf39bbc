// Typed, range-checked access to the keys of a JSON object from Tiled or LDtk.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "base/json.hpp"
#include "levels/import/description.hpp"

namespace hangtime {

// A key that is null counts as absent. A number may be in quotes, as those from XML are.
class Fields {
 public:
  // Error messages start with `where`. Both arguments must outlive the Fields.
  Fields(const Json& object, std::string_view where) : object_(&object), where_(where) {}

  [[nodiscard]] const Json& json() const { return *object_; }
  [[nodiscard]] std::string_view where() const { return where_; }
  [[nodiscard]] Fields within(std::string_view where) const { return {*object_, where}; }

  [[nodiscard]] const Json* find(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }

  [[nodiscard]] std::string_view text(std::string_view key) const;
  [[nodiscard]] std::string label(std::string_view key) const;  // see label_of
  [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
  [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
  [[nodiscard]] Vec2 pair(std::string_view x, std::string_view y, Vec2 otherwise = {}) const;
  [[nodiscard]] double item(std::string_view key, std::size_t index, double otherwise = 0) const;

  // Reads a whole number. The key is required unless `otherwise` gives a default.
  [[nodiscard]] std::int64_t whole(std::string_view key, double least, double most,
                                   std::optional<std::int64_t> otherwise = {}) const;

  // Reads "#rrggbb" or "#aarrggbb". The # is optional.
  [[nodiscard]] std::optional<Colour> colour(std::string_view key) const;

  // These return an empty object or list if the key is missing.
  [[nodiscard]] Fields child(std::string_view key) const;
  [[nodiscard]] const Json& list(std::string_view key) const;

  template <class Visit>
  void each(std::string_view key, Visit visit) const {
    for (const Json& entry : list(key)) {
      visit(Fields(entry, where_));
    }
  }

  [[nodiscard]] UserError error(std::string_view message) const;

 private:
  [[nodiscard]] JsonEntry entry(std::string_view key, const Json& value) const;
  [[nodiscard]] double checked(std::string_view key, const Json& value) const;

  const Json* object_;
  std::string_view where_;
};

// Converts a name or property value to text, truncated if long, since labels are only searched for
// keywords. A list or an object gives an empty string.
std::string label_of(const Json& value);

}  // namespace hangtime
