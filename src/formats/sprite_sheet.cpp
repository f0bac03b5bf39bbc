#include "formats/sprite_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/json.hpp"
#include "base/text.hpp"
#include "levels/import/fields.hpp"

namespace hangtime {
namespace {

constexpr int kLargestSheetNumber = 65'535;  // of a duration or a frame, as in Aseprite

int sheet_pixels(const Fields& fields, std::string_view key, int least) {
  return static_cast<int>(fields.whole(key, least, kMostSheetSide));
}

Vec2i sheet_point(const Fields& fields, int least = -kMostSheetSide) {
  return {sheet_pixels(fields, "x", least), sheet_pixels(fields, "y", least)};
}

Vec2i sheet_size(const Fields& fields) {
  return {sheet_pixels(fields, "w", 0), sheet_pixels(fields, "h", 0)};
}

void add_sheet_frame(SpriteSheet& sheet, const Fields& frame) {
  if (frame.flag("rotated", false)) {
    throw frame.error("it is packed on its side. Export the sheet with rotation turned off");
  }
  if (!frame.has("frame")) {
    throw frame.error("expected the key \"frame\", with its place in the picture");
  }
  const PixelBox box{sheet_point(frame.child("frame"), 0), sheet_size(frame.child("frame"))};
  const Vec2i offset =
      frame.has("spriteSourceSize") ? sheet_point(frame.child("spriteSourceSize")) : Vec2i{};
  const Vec2i whole = frame.has("sourceSize") ? sheet_size(frame.child("sourceSize")) : box.size;
  const auto duration = static_cast<int>(frame.whole("duration", 0, kLargestSheetNumber, 100));
  sheet.frames.push_back({box, offset, std::max(duration, 1)});
  sheet.frame_size = {std::max({sheet.frame_size.x, whole.x, 1}),
                      std::max({sheet.frame_size.y, whole.y, 1})};
}

// "run_12.png" gives "run".
std::string without_frame_number(const std::string& whole_name) {
  const std::string name = whole_name.substr(0, whole_name.rfind('.'));
  return name.substr(0, name.find_last_not_of("0123456789 _-()") + 1);
}

// Tags count a hash's frames in the order of the text. A tool that sorts keys puts "hero 10" before
// "hero 9", so names that differ only in their numbers go by those.
std::vector<std::string> names_in_a_hash(std::string_view text, std::string_view source) {
  std::vector<std::string> names = keys_in_order(text, source, "frames");
  const std::string first = names.empty() ? "" : without_frame_number(names.front());
  if (std::ranges::all_of(names,
                          [&](const auto& name) { return without_frame_number(name) == first; })) {
    std::ranges::sort(names, [](const std::string& one, const std::string& other) {
      return one.size() != other.size() ? one.size() < other.size() : one < other;
    });
  }
  return names;
}

// Returns the frames' names.
std::vector<std::string> read_sheet_frames(SpriteSheet& sheet, const Fields& file,
                                           std::string_view text) {
  const Json* frames = file.find("frames");
  if (frames == nullptr || !frames->is_structured() || frames->empty()) {
    throw file.error("expected at least one frame under the key \"frames\"");
  }
  if (frames->size() > kMostSheetFrames) {
    throw file.error(fmt::format("too many frames: the limit is {}", kMostSheetFrames));
  }
  const bool is_hash = frames->is_object();
  std::vector<std::string> names = names_in_a_hash(text, file.where());
  for (std::size_t index = 0; index < frames->size(); ++index) {
    const std::string where = fmt::format("{}: frame {}", file.where(), index + 1);
    const Fields frame(is_hash ? frames->at(names.at(index)) : frames->at(index), where);
    add_sheet_frame(sheet, frame);
    if (!is_hash) {
      names.push_back(frame.label("filename"));
    }
  }
  return names;
}

// An export of only some frames may list every tag, so one can run past the end.
void add_sheet_tag(SpriteSheet& sheet, const Fields& fields) {
  SheetTag tag{fields.label("name")};
  const std::string where = fmt::format("{}: tag {}", fields.where(), excerpt(tag.name));
  const Fields named = fields.within(where);
  const int last_frame = static_cast<int>(sheet.frames.size()) - 1;
  tag.first = static_cast<int>(named.whole("from", 0, kLargestSheetNumber));
  tag.last =
      std::min(static_cast<int>(named.whole("to", tag.first, kLargestSheetNumber)), last_frame);
  const std::string direction = folded(named.label("direction"));
  tag.is_reversed = direction == "reverse" || direction == "pingpong_reverse";
  tag.is_ping_pong = direction == "pingpong" || direction == "pingpong_reverse";
  if (!tag.is_reversed && !tag.is_ping_pong && !direction.empty() && direction != "forward") {
    throw named.error(
        "expected the direction forward, reverse, pingpong or pingpong_reverse, "
        "found " +
        excerpt(direction));
  }
  tag.passes = static_cast<int>(named.whole("repeat", 0, kLargestSheetNumber, 0));
  if (tag.first <= last_frame) {
    sheet.tags.push_back(tag);
  }
}

// Other packers write no tags, but name their frames run_1.png, run_2.png and so on.
std::vector<SheetTag> tags_from_names(const std::vector<std::string>& names) {
  std::vector<SheetTag> tags;
  int index = 0;
  for (const std::string& whole_name : names) {
    const std::string name = without_frame_number(whole_name);
    if (tags.empty() || tags.back().name != name) {
      tags.push_back({name, index});
    }
    tags.back().last = index++;
  }
  return tags.size() > 1 && tags.size() <= kMostSheetTags ? tags : std::vector<SheetTag>{};
}

void read_sheet_slice(SpriteSheet& sheet, const Fields& slice) {
  const std::string name = folded(slice.label("name"));
  const bool is_body = name == "body" || name == "hitbox";
  if ((!is_body && name != "feet" && name != "pivot" && name != "origin") ||
      slice.list("keys").empty()) {
    return;
  }
  const Fields key(slice.list("keys").front(), slice.where());
  const PixelBox box{sheet_point(key.child("bounds")), sheet_size(key.child("bounds"))};
  if (is_body && box.size.x > 0 && box.size.y > 0) {
    sheet.body = box;
  }
  if (key.has("pivot")) {  // it is measured from the slice's corner
    const Vec2i pivot = sheet_point(key.child("pivot"));
    sheet.pivot = {box.at.x + pivot.x, box.at.y + pivot.y};
  } else if (!is_body) {
    sheet.pivot = {box.at.x + box.size.x / 2, box.at.y + box.size.y};
  }
}

}  // namespace

bool is_sprite_sheet(std::string_view text) {
  const std::size_t frames = text.find("\"frames\"");
  if (frames == std::string_view::npos) {
    return false;
  }
  try {
    const Json json = parse_json_object(text, "");
    const Fields file(json, "");
    return file.has("frames") && !file.has("format") &&
           (file.has("meta") || text.find("\"frame\"", frames) != std::string_view::npos);
  } catch (const UserError&) {
    return trim(text.substr(0, frames)) == "{";
  }
}

SpriteSheet parse_sprite_sheet(std::string_view text, std::string_view source) {
  require_within(source, text, kMostSheetJsonBytes);
  const Json json = parse_json_object(text, source);
  const Fields file(json, source);
  const Fields meta = file.child("meta");
  SpriteSheet sheet;
  const std::vector<std::string> names = read_sheet_frames(sheet, file, text);
  if (meta.list("frameTags").size() > kMostSheetTags) {
    throw file.error(fmt::format("too many tags: the limit is {}", kMostSheetTags));
  }
  meta.each("frameTags", [&](const Fields& tag) { add_sheet_tag(sheet, tag); });
  if (sheet.tags.empty()) {
    sheet.tags = tags_from_names(names);
  }
  meta.each("slices", [&](const Fields& slice) { read_sheet_slice(sheet, slice); });
  sheet.image = meta.text("image");
  std::ranges::replace(sheet.image, '\\', '/');
  if (meta.has("size")) {
    sheet.image_size = sheet_size(meta.child("size"));
  }
  const Fields own = meta.child("hangtime");
  sheet.tile_size = static_cast<int>(own.whole("tile_size", 1, kMostSheetSide, 0));
  sheet.stretches = own.flag("stretches", false);
  sheet.is_paced = own.flag("paced", false);
  return sheet;
}

}  // namespace hangtime
