#include "workbench/character/character.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "workbench/character/clip_guesses.hpp"
#include "workbench/character/frame_pixels.hpp"
#include "workbench/look/art_scale.hpp"

namespace hangtime {
namespace {

constexpr int kMostPasses = 16;  // a tag that repeats more often is looped

void require_frames_within(const CharacterFiles& files, const SpriteSheet& sheet) {
  const Vec2i size = files.picture->size;
  bool fits = sheet.image_size.value_or(size) == size;
  double pixels = 0;
  for (const auto& [box, offset, milliseconds] : sheet.frames) {
    fits = fits && box.at.x + box.size.x <= size.x && box.at.y + box.size.y <= size.y;
    pixels += 1.0 * box.size.x * box.size.y;
  }
  if (!fits) {
    throw UserError(fmt::format(
        "{}: its frames don't match {}, which is {} by {} px. Export the two together",
        files.description_path.string(), files.picture_path.filename().string(), size.x, size.y));
  }
  if (pixels > 4.0 * kMostSheetPixels) {  // frames may overlap, and each one is looked through
    throw UserError(fmt::format("{}: its frames are too large: the limit is {} pixels in all",
                                files.description_path.string(), 4 * kMostSheetPixels));
  }
}

void cut_frames(Character& character) {
  const CharacterChoices& choices = character.choices;
  const CharacterFiles& files = character.files;
  const double background = background_share(*files.picture).value_or(1);
  character.may_clear_background = background < 1;
  character.picture = files.picture;
  // A plain block with a face has more of its corner's colour than a sheet's background has.
  if (background < 1 && choices.clears_background.value_or(background > 0.25 && background < 0.9)) {
    character.picture = std::make_shared<const Picture>(without_background(*files.picture));
  }
  const Picture& picture = *character.picture;
  character.sheet = files.description
                        ? *files.description
                        : cut_grid(picture, choices.cell ? *choices.cell : guess_cell(picture),
                                   choices.margin, 1000 / choices.frame_rate);
  for (const SheetFrame& frame : character.sheet.frames) {
    character.blank.push_back(is_blank(picture, frame));
  }
  if (std::count(character.blank.begin(), character.blank.end(), false) == 0) {
    throw UserError(files.picture_path.string() + ": its frames are all transparent");
  }
  if (!files.description) {
    character.sheet.tags = tags_of_rows(character.sheet, character.blank);
  }
}

// A choice of a tag or of frames that the sheet has since lost leaves the guess in place.
void apply_clip_choice(const SpriteSheet& sheet, const ClipChoice& choice,
                       std::optional<SheetTag>& tag) {
  const int count = static_cast<int>(sheet.frames.size());
  if (!choice.tag.empty()) {
    const auto named = std::ranges::find(sheet.tags, choice.tag, &SheetTag::name);
    tag = named == sheet.tags.end() ? tag : *named;
  } else if (choice.first < 0) {
    tag.reset();
  } else if (choice.first < count) {
    tag = {"", choice.first, std::clamp(choice.last, choice.first, count - 1)};
  }
}

// Each way of a ping-pong is one pass, and the frame that it turns on is not shown twice.
ClipFrames play_tag(const Character& character, const SheetTag& tag, bool loops) {
  std::vector<std::size_t> pass;
  for (int index = tag.first; index <= tag.last; ++index) {
    // A grid's empty cells only fill up its rows, but an animator's empty frame is meant.
    if (character.files.description || !character.blank[static_cast<std::size_t>(index)]) {
      pass.push_back(static_cast<std::size_t>(index));
    }
  }
  if (pass.empty()) {
    return {};
  }
  if (tag.is_reversed) {
    std::ranges::reverse(pass);
  }
  const bool is_counted = tag.passes > 0 && tag.passes <= kMostPasses;
  ClipFrames clip{.own = tag, .frames = pass, .loops = !is_counted && (loops || tag.is_ping_pong)};
  const bool turns = tag.is_ping_pong && pass.size() > 1;
  const int passes = is_counted ? tag.passes : turns ? 2 : 1;
  for (int done = 1; done < passes; ++done) {
    if (turns) {
      std::ranges::reverse(pass);
    }
    clip.frames.insert(clip.frames.end(), pass.begin() + (turns ? 1 : 0), pass.end());
  }
  if (turns && clip.loops) {
    clip.frames.pop_back();
  }
  return clip;
}

ClipFrames borrow_frames(const Character& character, const ClipRow& row) {
  const auto* found = std::find_if(row.fallbacks.data(), row.fallbacks.data() + 3, [&](Clip other) {
    return character.frames_of(other).own.has_value();
  });
  const Clip lender = found == row.fallbacks.data() + 3 ? Clip::idle : *found;
  ClipFrames clip = character.frames_of(lender);
  clip.own.reset();
  clip.lender = lender;
  if (row_of(lender).place != row.place) {
    clip.frames = {clip.frames.front()};
  } else if (row.loops && !clip.loops) {  // a fall goes on from where the rise ended
    clip.frames = {clip.frames.back()};
  }
  return clip;
}

void choose_clips(Character& character) {
  const ClipTags guesses = guess_clips(*character.picture, character.sheet, character.blank);
  for (std::size_t index = 0; index < kClips.size(); ++index) {
    const ClipRow& row = kClips.at(index);
    const auto guess = guesses.find(static_cast<Clip>(index));
    std::optional<SheetTag> tag;
    if (guess != guesses.end()) {
      tag = guess->second;
    }
    if (const auto choice = character.choices.clips.find(row.name);
        choice != character.choices.clips.end()) {
      apply_clip_choice(character.sheet, choice->second, tag);
    }
    character.clips.at(index) = tag ? play_tag(character, *tag, row.loops) : ClipFrames{};
  }
  if (ClipFrames& idle = character.clips.front(); !idle.own) {
    const std::vector<bool>& blank = character.blank;
    const ClipFrames& run = character.frames_of(Clip::run);
    const auto drawn = std::find(blank.begin(), blank.end(), false) - blank.begin();
    idle.frames = {run.own ? run.frames.front() : static_cast<std::size_t>(drawn)};
  }
  for (std::size_t index = 1; index < kClips.size(); ++index) {
    if (!character.clips.at(index).own) {
      character.clips.at(index) = borrow_frames(character, kClips.at(index));
    }
  }
}

// Most heroes are between one and two tiles tall.
int guess_tile_size(int body_height) {
  int tile = body_height < 10 ? kArtTile / 2 : kArtTile;
  while (body_height >= 2 * tile) {
    tile *= 2;
  }
  return tile;
}

void place_body(Character& character) {
  const SpriteSheet& sheet = character.sheet;
  const CharacterChoices& choices = character.choices;
  const std::vector<bool>& blank = character.blank;
  std::size_t standing = character.frames_of(Clip::idle).frames.front();
  if (blank[standing]) {
    standing =
        static_cast<std::size_t>(std::find(blank.begin(), blank.end(), false) - blank.begin());
  }
  const PixelBox box =
      sheet.body ? *sheet.body : body_in(*character.picture, sheet.frames[standing]);
  character.feet = choices.feet.value_or(
      sheet.pivot.value_or(Vec2i{box.at.x + box.size.x / 2, box.at.y + box.size.y}));
  character.body = {box.size.x, std::max(character.feet.y - box.at.y, 1)};
  const int stated_tile = choices.tile_size > 0 ? choices.tile_size : sheet.tile_size;
  character.tile_size = stated_tile > 0 ? stated_tile : guess_tile_size(box.size.y);
  character.stretches = choices.stretches.value_or(sheet.stretches);
  const std::optional<SheetTag>& run = character.frames_of(Clip::run).own;
  character.faces_left = choices.faces_left.value_or(run && folded(run->name).ends_with("left"));
}

}  // namespace

std::size_t Character::frame_at(Clip clip, std::int64_t steps) const {
  const ClipFrames& played = frames_of(clip);
  std::int64_t length = 0;  // ms
  for (const std::size_t frame : played.frames) {
    length += sheet.frames[frame].milliseconds;
  }
  std::int64_t time = steps * 1000 / kStepsPerSecond;
  time = played.loops && length > 0 ? time % length : time;
  for (const std::size_t frame : played.frames) {
    time -= sheet.frames[frame].milliseconds;
    if (time < 0) {
      return frame;
    }
  }
  return played.frames.back();
}

const SheetFrame& Character::frame_for(Pose pose, int clip_steps) const {
  const Clip clip = clip_of(pose);
  if (!sheet.is_paced) {
    return sheet.frames[frame_at(clip, clip_steps)];
  }
  const std::vector<std::size_t>& frames = frames_of(clip).frames;
  const std::size_t beat =
      static_cast<std::size_t>(pose) - static_cast<std::size_t>(row_of(clip).first_pose);
  return sheet.frames[frames[beat % frames.size()]];
}

Vec2 Character::body_at(double other_tile_size) const {
  return {body.x * other_tile_size / tile_size, body.y * other_tile_size / tile_size};
}

// The files are stamped before they are read, so that a save meanwhile is seen as a change.
CharacterFiles read_character_files(const fs::path& picture, const fs::path& description) {
  CharacterFiles files{picture, description};
  files.stamps.push_back(stamp_of(picture));
  files.picture = std::make_shared<const Picture>(read_picture(picture));
  if (!description.empty()) {
    files.stamps.push_back(stamp_of(description));
    files.description =
        parse_sprite_sheet(read_text(description, kMostSheetJsonBytes), description.string());
  }
  return files;
}

Character make_character(CharacterFiles files, CharacterChoices choices) {
  if (files.description) {
    require_frames_within(files, *files.description);
  }
  Character character{std::move(files), std::move(choices)};
  cut_frames(character);
  choose_clips(character);
  place_body(character);
  return character;
}

}  // namespace hangtime
