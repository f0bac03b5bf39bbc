#include "export/export_stamp.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <algorithm>
#include <array>

#include "base/text.hpp"

namespace hangtime {
namespace {

struct CommentSyntax {
  std::string_view ending;
  std::string_view open;
  std::string_view close{};
};

constexpr auto kCommentSyntaxes = std::to_array<CommentSyntax>(
    {{".gd", "# "}, {".gml", "// "}, {".cs", "// "}, {".md", "<!-- ", " -->"}});

struct ReleasedFile {
  std::string_view name;
  std::string_view checksum;
};

// The bodies of earlier releases that work with today's motor. tests/fixtures/released holds them.
constexpr auto kCompatibleFiles = std::to_array<ReleasedFile>({
    {"Create_0.gml", "fd0c2aff"},
    {"Step_0.gml", "0d44e338"},
    {"godot3/hangtime_body.gd", "a734e74b"},
    {"godot4/hangtime_body.gd", "f3444fa8"},
    {"HangtimeBody.cs", "471019c2"},
    {"HangtimeInput.cs", "e4545aca"},
});

const CommentSyntax* syntax_for(const fs::path& name) {
  const auto found =
      std::ranges::find(kCommentSyntaxes, name.extension().string(), &CommentSyntax::ending);
  return found == kCommentSyntaxes.end() ? nullptr : &*found;
}

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  LineReader reader(trim(text), "");
  while (const auto line = reader.next()) {
    plain += line->substr(0, line->find_last_not_of(" \t") + 1);
    plain += '\n';
  }
  return plain;
}

std::string_view last_line_of(std::string_view text) {
  text = trim(text);
  return text.substr(text.rfind('\n') + 1);
}

}  // namespace

bool can_be_stamped(const fs::path& name) {
  return syntax_for(name) != nullptr;
}

std::string_view comment_prefix_of(const fs::path& name) {
  return trim(syntax_for(name)->open);
}

// Users' projects already contain this line, so changing its wording would make their files look
// edited.
std::string stamped(const fs::path& name, std::string_view text) {
  const std::string plain = with_plain_line_ends(text);
  const auto checksum = crc32_z(0, reinterpret_cast<const Bytef*>(plain.data()), plain.size());
  const CommentSyntax& syntax = *syntax_for(name);
  return fmt::format(
      "{}\n{}Keep this checksum. By it, Hangtime's next export spares your edits: {:08x}{}\n",
      plain, syntax.open, checksum, syntax.close);
}

bool is_as_stamped(const fs::path& name, std::string_view text) {
  const std::string plain = with_plain_line_ends(text);
  const std::string_view rest = trim(plain);
  return plain == stamped(name, rest.substr(0, rest.size() - last_line_of(rest).size()));
}

bool bears_stamp_of(std::string_view edited, std::string_view original) {
  return edited.find(last_line_of(original)) != std::string_view::npos;
}

bool began_as_compatible(const fs::path& name, std::string_view edited) {
  return std::ranges::any_of(kCompatibleFiles, [&](const ReleasedFile& file) {
    return name.generic_string() == file.name &&
           edited.find(fmt::format("spares your edits: {}", file.checksum)) !=
               std::string_view::npos;
  });
}

}  // namespace hangtime
