#include "export/template_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "base/text.hpp"

namespace hangtime {
namespace {

using TemplateLines = std::span<const std::string_view>;

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  LineReader reader(text, "");
  while (const auto line = reader.next()) {
    lines.push_back(*line);
  }
  return lines;
}

// Returns the name of the first {{tag}} in the line, or an empty string.
std::string_view tag_in(std::string_view line) {
  const std::size_t open = line.find("{{");
  const std::size_t close = line.find("}}", open);
  return close == std::string_view::npos ? "" : line.substr(open + 2, close - open - 2);
}

class Filler {
 public:
  explicit Filler(std::string_view source) : source_(source) {}

  // NOLINTNEXTLINE(misc-no-recursion): as deep as the template's lists nest
  void add_lines(TemplateLines lines, const TemplateValues& values) {
    for (auto line = lines.begin(); line != lines.end(); ++line) {
      const std::string_view tag = tag_in(*line);
      if (!tag.starts_with('#')) {
        add_line(*line, values);
        continue;
      }
      const auto first = std::next(line);
      const std::string closing = fmt::format("/{}", tag.substr(1));
      line = std::find_if(first, lines.end(), [&](auto other) { return tag_in(other) == closing; });
      if (line == lines.end()) {
        throw UserError(fmt::format("{}: {} is never closed", source_, excerpt(tag)));
      }
      for (const TemplateValues& item : look_up(values.lists, tag.substr(1))) {
        add_lines({first, line}, item);
      }
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  template <class Map>
  [[nodiscard]] const typename Map::mapped_type& look_up(const Map& map,
                                                         std::string_view tag) const {
    const auto found = map.find(tag);
    if (found == map.end()) {
      throw UserError(fmt::format("{}: unknown tag {}", source_, excerpt(tag)));
    }
    return found->second;
  }

  void add_line(std::string_view line, const TemplateValues& values) {
    std::string begun;
    for (std::string_view tag = tag_in(line); !tag.empty(); tag = tag_in(line)) {
      begun += line.substr(0, line.find("{{"));
      line.remove_prefix(line.find("{{") + tag.size() + 4);
      const std::vector<std::string_view> parts = lines_of(look_up(values.texts, tag));
      for (std::size_t part = 0; part + 1 < parts.size(); ++part) {
        end_line(begun + std::string(parts[part]));
      }
      begun += parts.empty() ? "" : parts.back();
    }
    end_line(begun + std::string(line));
  }

  void end_line(std::string_view line) {
    text_ += line.substr(0, line.find_last_not_of(' ') + 1);
    text_ += '\n';
  }

  std::string_view source_;
  std::string text_;
};

// Escapes a line that is not plain text. Quotes alone are safe in a comment, and need no escaping.
std::string harmless(const std::string& line) {
  std::string unquoted = line;
  std::erase(unquoted, '"');
  return unquoted.empty() || printable(unquoted) == unquoted ? line : printable(line);
}

}  // namespace

std::string render_template(std::string_view text, const TemplateValues& values,
                            std::string_view source) {
  Filler filler(source);
  filler.add_lines(lines_of(text), values);
  return filler.text();
}

std::string comment_lines(std::string_view text, std::size_t width) {
  std::string lines;
  for (std::string_view rest : lines_of(text)) {
    std::string line;
    for (auto word = take_word(rest, " \t"); !word.empty(); word = take_word(rest, " \t")) {
      if (!line.empty() && line.size() + 1 + word.size() > width) {
        lines += harmless(line) + '\n';
        line.clear();
      }
      line += line.empty() ? "" : " ";
      line += word;
    }
    lines += harmless(line) + '\n';
  }
  return lines;
}

}  // namespace hangtime
