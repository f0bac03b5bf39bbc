#include "workbench/sketch/sketch_draft.hpp"

#include <fmt/format.h>

#include <functional>
#include <system_error>

#include "base/limits.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kSketchDraftMark = "; hangtime-sketch";

// Another build may hash differently, which costs only a question before saving.
std::string hash_of_saved(std::string_view text) {
  return fmt::format("{:x}", std::hash<std::string_view>{}(text));
}

}  // namespace

std::optional<std::string> room_text_on_disk(const fs::path& path) {
  std::optional<std::string> text;
  if (std::error_code absent; fs::is_regular_file(path, absent)) {
    Warnings unreadable;
    warn_on_error(unreadable, [&] { text = read_exact_text(path, kMostRoomBytes); });
  }
  return text;
}

std::string sketch_draft_text(const OpenSketch& open) {
  const auto field = [](const std::string& text) {
    return text.find_first_of("\t\r\n") == std::string::npos ? text : "";
  };
  return fmt::format("{}\t{}\t{}\t{}\n{}", kSketchDraftMark, hash_of_saved(open.saved_text),
                     field(open.source.title), field(open.file.string()),
                     open.versions.present().text);
}

SketchDraft read_sketch_draft(const fs::path& path) {
  const std::string whole = read_exact_text(path, kMostRoomBytes + kMebibyte);
  std::string_view rest = whole;
  if (!rest.starts_with(kSketchDraftMark)) {
    return {whole, {}, {}, {}};
  }
  const auto take_until = [&](char end) {
    const std::string_view field = rest.substr(0, rest.find(end));
    rest.remove_prefix(std::min(field.size() + 1, rest.size()));
    return std::string(field);
  };
  take_until('\t');
  const std::string hash = take_until('\t');
  const std::string title = take_until('\t');
  const fs::path file = take_until('\n');
  const std::string on_disk = room_text_on_disk(file).value_or("");
  return {std::string(rest), title, file, hash_of_saved(on_disk) == hash ? on_disk : ""};
}

}  // namespace hangtime
