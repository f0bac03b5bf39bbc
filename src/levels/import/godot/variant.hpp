// The values and sections of Godot's text files. Every accessor gives its default for a value that
// is absent or of another type, since Godot leaves defaults out and ignores what doesn't fit.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/pixels.hpp"
#include "sim/geometry.hpp"

namespace hangtime::godot {

struct Section;
struct TextFile;

struct Variant {
  enum class Type : std::uint8_t { nothing, flag, number, text, list, dictionary, reference };

  Type type = Type::nothing;
  std::string text{};               // also a NodePath, or the base64 of a PackedByteArray
  std::vector<double> numbers{};    // of a number, a flag, a Vector2, a packed array and the like
  std::vector<Variant> items{};     // a dictionary's keys and values take turns
  const Section* target = nullptr;  // the ext_resource or sub_resource of a reference

  [[nodiscard]] bool exists() const { return type != Type::nothing; }
  [[nodiscard]] double number(double otherwise = 0) const;
  [[nodiscard]] std::int64_t whole(std::int64_t otherwise = 0) const;
  [[nodiscard]] bool flag(bool otherwise = false) const;
  [[nodiscard]] Vec2 pair(Vec2 otherwise = {}) const;
  [[nodiscard]] Box rect() const;
  [[nodiscard]] Colour colour(Colour otherwise = {}) const;
  [[nodiscard]] std::vector<Vec2> points() const;
  [[nodiscard]] const Variant& operator[](std::string_view key) const;  // in a dictionary
};

const Variant& no_value();

using Entries = std::map<std::string, Variant, std::less<>>;

struct EntryRange {
  Entries::const_iterator first;
  Entries::const_iterator last;

  [[nodiscard]] auto begin() const { return first; }
  [[nodiscard]] auto end() const { return last; }
};

// A heading such as [node name="Coin"], and the properties under it.
struct Section {
  const TextFile* file = nullptr;
  std::size_t line = 0;
  std::string tag{};
  Entries heading{};
  Entries properties{};

  [[nodiscard]] const Variant& attribute(std::string_view key) const;
  [[nodiscard]] const Variant& operator[](std::string_view key) const;  // a property

  [[nodiscard]] EntryRange starting_with(std::string_view prefix) const;  // of the properties

  // The class of a node or a resource. It is empty for an instance, whose scene has the class.
  [[nodiscard]] std::string_view type() const;

  [[nodiscard]] UserError error(std::string_view message) const;
};

// Sections point at their file and at each other, so a file stays where it was parsed.
struct TextFile {
  fs::path path;
  std::string name;  // for messages
  std::deque<Section> sections{};
};

// Cuts a name or value to the length that is searched for keywords.
std::string as_label(std::string_view text);

// A flag, number, text or file as the value of a Property. Empty for any other type.
std::string as_property(const Variant& value);

// "coin", for an ext_resource whose path is res://items/coin.tscn. Empty for anything else.
std::string stem_of(const Variant& reference);

Colour multiplied(Colour a, Colour b);

}  // namespace hangtime::godot
