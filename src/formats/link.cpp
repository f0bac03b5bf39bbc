#include "formats/link.hpp"

#include <fmt/format.h>
#include <zlib.h>

#include <array>
#include <vector>

#include "base/base64.hpp"
#include "base/json.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace hangtime {
namespace {

constexpr std::string_view kLinkFormat = "hangtime-link";
constexpr int kLinkVersion = 1;
constexpr std::string_view kLinkStart = "#link=";
constexpr auto kLinkKeys =
    std::to_array<std::string_view>({"a", "b", "on_b", "level", "room", "room_title"});

UserError link_too_large() {
  return UserError{
      fmt::format("Too large for a link: the limit is {} KiB, and {} MiB when unpacked",
                  kMostLinkBytes / 1024, kMostUnpackedLinkBytes / kMebibyte)};
}

std::vector<std::uint8_t> pack(std::string_view text) {
  uLongf size = compressBound(static_cast<uLong>(text.size()));
  std::vector<std::uint8_t> packed(size);
  if (compress(packed.data(), &size, reinterpret_cast<const Bytef*>(text.data()),
               static_cast<uLong>(text.size())) != Z_OK) {
    throw std::bad_alloc();
  }
  packed.resize(size);
  return packed;
}

// zlib's checksum catches a link that was cut short or mistyped. Bytes after its end are ignored,
// so words that follow a link do no harm.
std::string unpack(const std::vector<std::uint8_t>& packed) {
  std::string text(kMostUnpackedLinkBytes, '\0');
  auto size = static_cast<uLongf>(text.size());
  const int result = uncompress(reinterpret_cast<Bytef*>(text.data()), &size, packed.data(),
                                static_cast<uLong>(packed.size()));
  if (result == Z_BUF_ERROR) {
    throw link_too_large();
  }
  if (result != Z_OK) {
    throw UserError(
        "This link is damaged or cut short, so nothing was opened. Copy it again, whole.");
  }
  text.resize(size);
  return text;
}

TuningFile tuning_in(const JsonEntry& entry, Warnings& warnings) {
  const std::string source = fmt::format("{}: {}", entry.source, entry.key);
  const std::string text = compact_text(*entry.value);
  require_within(source, text, kMostJsonBytes);
  return parse_tuning(text, source, warnings);
}

}  // namespace

std::string link_json(const Link& link) {
  OrderedJson object = versioned_object(kLinkFormat, kLinkVersion);
  object["a"] = parse_own_json(short_tuning_json(link.tunings.a));
  if (link.tunings.b) {
    object["b"] = parse_own_json(short_tuning_json(*link.tunings.b));
    object["on_b"] = link.tunings.is_on_b;
  }
  if (!link.level.empty()) {
    object["level"] = link.level;
  } else if (!link.room.empty()) {
    object["room"] = link.room;
    object["room_title"] = link.room_title;
  }
  return compact_text(object);
}

Link parse_link_json(std::string_view text, Warnings& warnings) {
  constexpr std::string_view kSource = "The link";
  const Json object = parse_json_object(text, kSource, kMostJsonDepth + 1);
  Link link;
  bool has_tuning = false;
  for (const JsonEntry& entry : versioned_entries(object, kSource, kLinkFormat, kLinkVersion)) {
    if (entry.key == "a") {
      link.tunings.a = tuning_in(entry, warnings);
      has_tuning = true;
    } else if (entry.key == "b") {
      link.tunings.b = tuning_in(entry, warnings);
    } else if (entry.key == "on_b") {
      link.tunings.is_on_b = entry.flag();
    } else if (entry.key == "level") {
      link.level = trim(entry.text_or_empty());
    } else if (entry.key == "room") {
      link.room = entry.text_or_empty();
    } else if (entry.key == "room_title") {
      link.room_title = entry.text_or_empty();
    } else {
      warnings.push_back(entry.unknown(kLinkKeys));
    }
  }
  if (!has_tuning || (!link.level.empty() && !link.room.empty())) {
    throw UserError(R"(The link: expected a tuning as "a", and at most one of "level" and "room")");
  }
  link.tunings.is_on_b = link.tunings.is_on_b && link.tunings.b;
  return link;
}

std::string link_fragment(const Link& link) {
  const std::string json = link_json(link);
  if (json.size() >= kMostUnpackedLinkBytes) {
    throw link_too_large();
  }
  std::string fragment = std::string(kLinkStart) + to_base64(pack(json), kBase64UrlDigits);
  if (fragment.size() > kMostLinkBytes) {
    throw link_too_large();
  }
  return fragment;
}

bool holds_link(std::string_view text) {
  return text.find(kLinkStart) != std::string_view::npos;
}

Link parse_link(std::string_view text, Warnings& warnings) {
  text = trim(text.substr(std::min(text.find(kLinkStart), text.size())));
  if (text.size() > kMostLinkBytes) {
    throw link_too_large();
  }
  text.remove_prefix(std::min(kLinkStart.size(), text.size()));
  return parse_link_json(unpack(take_base64(text, kBase64UrlDigits)), warnings);
}

}  // namespace hangtime
