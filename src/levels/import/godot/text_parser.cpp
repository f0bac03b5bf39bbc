#include "levels/import/godot/text_parser.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/text.hpp"

namespace hangtime::godot {
namespace {

// Larger numbers are cut to this, so that any of them fits a 64-bit integer.
constexpr double kLargestNumber = 1e15;
constexpr std::size_t kLongestAttribute = 4096;  // bytes, of a name or a path in a heading

class Parser {
 public:
  Parser(std::string_view text, TextFile& file, ParseBudgets& budgets)
      : rest_(text), file_(file), budgets_(budgets) {}

  void parse() {
    while (peek() != '\0') {
      if (accept('[')) {
        read_heading();
      } else {
        read_property();
      }
    }
    if (!rest_.empty()) {
      throw expected("text");
    }
  }

 private:
  [[nodiscard]] UserError error(std::string_view message) const {
    return UserError{fmt::format("{}:{}: {}", file_.name, line_, message)};
  }

  [[nodiscard]] UserError expected(std::string_view what) const {
    if (rest_.starts_with("<<<<<<<") || rest_.starts_with("=======")) {
      return error("it has an unresolved merge conflict");
    }
    return error(fmt::format("expected {}, but found {}", what,
                             rest_.empty()
                                 ? "the end of the file"
                                 : excerpt(rest_.substr(0, rest_.find_first_of("\r\n")))));
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    line_ += static_cast<std::size_t>(std::ranges::count(taken, '\n'));
    return taken;
  }

  // Skips white space and comments, and returns the next character, or 0 at the end.
  char peek() {
    take(rest_.find_first_not_of(" \t\r\n"));
    while (rest_.starts_with(';')) {
      take(rest_.find_first_of("\r\n"));
      take(rest_.find_first_not_of(" \t\r\n"));
    }
    return rest_.empty() ? '\0' : rest_.front();
  }

  bool accept(char mark) { return peek() == mark && !take(1).empty(); }

  void require(char mark) {
    if (!accept(mark)) {
      throw expected(excerpt({&mark, 1}));
    }
  }

  std::string_view read_word(std::string_view what) {
    peek();
    const std::string_view word = take(rest_.find_first_of(" \t\r\n,:;=<()[]{}\""));
    if (word.empty()) {
      throw expected(what);
    }
    return word;
  }

  // Only names and paths are used, so an escape just stands for the character after it.
  std::string read_string() {
    require('"');
    std::string text;
    while (true) {
      text += take(rest_.find_first_of("\"\\"));
      if (rest_.empty()) {
        throw expected("a closing quote");
      }
      if (take(1) == "\"") {
        return text;
      }
      text += take(1);
    }
  }

  void read_heading() {
    budgets_.values.spend(1, file_.name);
    Section& section = file_.sections.emplace_back(Section{&file_, line_});
    section.tag = read_word("a heading");
    while (!accept(']')) {
      const std::string key(read_word("\"]\""));
      require('=');
      if ((section.heading[key] = read_value(0)).text.size() > kLongestAttribute) {
        throw error(fmt::format("its {} is too long: the limit is {} bytes", excerpt(key),
                                kLongestAttribute));
      }
    }
    if (section.tag == "ext_resource" || section.tag == "sub_resource") {
      resources_[{section.tag == "ext_resource", as_property(section.attribute("id"))}] = &section;
    }
  }

  void read_property() {
    if (file_.sections.empty()) {
      file_.sections.push_back({&file_, line_});
    }
    const std::size_t end = rest_.find_first_of("=\r\n");
    if (end == 0 || end == std::string_view::npos || (rest_[end] != '=' && peek() != '"')) {
      throw expected("a [heading] or a property = value");
    }
    const std::string key = peek() == '"' ? read_string() : std::string(trim(take(end)));
    require('=');
    file_.sections.back().properties[key] = read_value(0);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  Variant read_value(std::size_t depth) {
    if (depth > kMostMapJsonDepth) {
      throw error(fmt::format("nested too deeply: the limit is {}", kMostMapJsonDepth));
    }
    budgets_.values.spend(1, file_.name);
    if (accept('&') || accept('^') || accept('@') || peek() == '"') {
      return {Variant::Type::text, read_string()};
    }
    if (accept('[')) {
      return read_items(Variant::Type::list, ']', depth);
    }
    if (accept('{')) {
      return read_items(Variant::Type::dictionary, '}', depth);
    }
    if (starts_a_number()) {
      return {Variant::Type::number, {}, {read_number()}};
    }
    const std::string_view word = read_word("a value");
    if (word == "true" || word == "false") {
      return {Variant::Type::flag, {}, {word == "true" ? 1.0 : 0.0}};
    }
    if ((word == "Array" || word == "Dictionary") && accept('[')) {
      read_items(Variant::Type::list, ']', depth);  // the types of its items
    }
    return accept('(') ? read_constructor(word, depth) : Variant{};
  }

  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  Variant read_items(Variant::Type type, char closing, std::size_t depth) {
    Variant value{type};
    while (!accept(closing)) {
      value.items.push_back(read_value(depth + 1));
      skip_separator(closing);
    }
    return value;
  }

  void skip_separator(char closing) {
    if (!accept(',') && !accept(':') && peek() != closing) {
      throw expected(fmt::format(R"("," or "{}")", closing));
    }
  }

  bool starts_a_number() {
    const char next = peek();
    return next == '-' || next == '+' || next == '.' || (next >= '0' && next <= '9') ||
           rest_.starts_with("inf") || rest_.starts_with("nan");
  }

  double read_number() {
    const std::string_view word = read_word("a number");
    if (const auto number = parse_number(word)) {
      return std::clamp(*number, -kLargestNumber, kLargestNumber);
    }
    if (word == "inf" || word == "inf_neg" || word == "-inf") {
      return word == "inf" ? kLargestNumber : -kLargestNumber;
    }
    if (word != "nan") {
      throw error(fmt::format("expected a number, but found {}", excerpt(word)));
    }
    return 0;
  }

  // Reads what follows "Vector2(", "ExtResource(" and the like.
  // NOLINTNEXTLINE(misc-no-recursion): the depth is limited
  Variant read_constructor(std::string_view name, std::size_t depth) {
    Variant value{Variant::Type::list};
    while (!accept(')')) {
      if (starts_a_number()) {
        budgets_.numbers.spend(1, file_.name);
        value.numbers.push_back(read_number());
      } else {
        value.items.push_back(read_value(depth + 1));
      }
      skip_separator(')');
    }
    if (name == "ExtResource" || name == "SubResource") {
      return reference_to(name, value.items.empty() ? format_number(value.number())
                                                    : as_label(value.items[0].text));
    }
    const bool only_wraps =
        name == "NodePath" || name == "PackedByteArray" || name == "Array" || name == "Dictionary";
    if (only_wraps && value.items.size() == 1) {
      return std::move(value.items[0]);
    }
    return value;
  }

  Variant reference_to(std::string_view kind, const std::string& id) {
    const auto found = resources_.find({kind == "ExtResource", id});
    if (found == resources_.end()) {
      throw error(fmt::format("{}({}) is not declared above this line", kind, excerpt(id)));
    }
    return {.type = Variant::Type::reference, .target = found->second};
  }

  std::string_view rest_;
  TextFile& file_;
  ParseBudgets& budgets_;
  std::size_t line_ = 1;
  std::map<std::pair<bool, std::string>, const Section*> resources_;  // by "is external" and id
};

}  // namespace

void parse_text(std::string_view text, TextFile& file, ParseBudgets& budgets) {
  Parser(text, file, budgets).parse();
}

}  // namespace hangtime::godot
