#include "workbench/character/clip_guesses.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>

#include "base/text.hpp"
#include "workbench/character/frame_pixels.hpp"

namespace hangtime {
namespace {

struct NameMatch {
  Clip clip = Clip::idle;
  std::size_t length = 0;   // of the word that matched
  std::size_t penalty = 0;  // of several tags for one clip, the one with the least wins
};

// "Wall_Slide 2" gives "wallslide". A character is mirrored, so "right" says nothing.
std::string letters_of_tag(std::string_view name) {
  std::string letters = folded(name);
  std::erase_if(letters, [](char letter) { return letter < 'a' || letter > 'z'; });
  return letters.ends_with("right") ? letters.substr(0, letters.size() - 5) : letters;
}

bool names_another_action(std::string_view letters) {
  constexpr auto kWords = std::to_array<std::string_view>(
      {"attack", "shoot", "hurt", "death", "dead", "crouch", "land", "swim", "push", "change"});
  return std::ranges::any_of(
      kWords, [&](std::string_view word) { return letters.find(word) != std::string_view::npos; });
}

// The longest word decides, so "wall slide" is not taken for a slide on the floor.
std::optional<NameMatch> match_tag_name(std::string_view name) {
  const std::string letters = letters_of_tag(name);
  std::optional<NameMatch> best;
  for (std::size_t index = 0; index < kClips.size() && !names_another_action(letters); ++index) {
    std::string_view words = kClips.at(index).words;
    for (std::size_t rank = 0; !words.empty(); ++rank) {
      const std::string_view word = take_word(words, " ");
      if (letters.find(word) != std::string::npos && word.size() > (best ? best->length : 0)) {
        best = {static_cast<Clip>(index), word.size(), 2 * (letters.size() - word.size()) + rank};
      }
    }
  }
  return best;
}

ClipTags clips_by_name(const std::vector<SheetTag>& tags) {
  ClipTags clips;
  std::map<Clip, std::size_t> penalties;
  for (const SheetTag& tag : tags) {
    const auto match = match_tag_name(tag.name);
    if (match && (!clips.contains(match->clip) || match->penalty < penalties[match->clip])) {
      clips[match->clip] = tag;
      penalties[match->clip] = match->penalty;
    }
  }
  return clips;
}

int length_of(const SheetTag& tag) {
  return tag.last - tag.first + 1;
}

// One run of frames for a whole jump has its rise first, and then its fall.
void split_the_jump(ClipTags& clips) {
  if (!clips.contains(Clip::rise) || clips.contains(Clip::fall)) {
    return;
  }
  const SheetTag jump = clips[Clip::rise];
  const std::string letters = letters_of_tag(jump.name);
  if (length_of(jump) > 1 && !jump.is_reversed && !jump.is_ping_pong && !letters.ends_with("up") &&
      letters.find("ris") == std::string::npos) {
    const int middle = jump.first + (length_of(jump) + 1) / 2;
    clips[Clip::rise] = {.name = "", .first = jump.first, .last = middle - 1};
    clips[Clip::fall] = {.name = "", .first = middle, .last = jump.last, .passes = 1};
  }
}

// Compares frames by their outlines. Feet that keep still tell standing from running.
class Outlines {
 public:
  Outlines(const Picture& picture, const SpriteSheet& sheet, int first)
      : picture_(picture), sheet_(sheet), body_(body_in(picture, frame(first))) {}

  [[nodiscard]] int change(int one, int other) const {
    return outline_change(picture_, frame(one), frame(other), 0);
  }

  [[nodiscard]] bool have_the_same_feet(int one, int other) const {
    const int rows = std::max(body_.size.y / 8, 2);
    const int top = body_.at.y + body_.size.y - rows;
    return 12 * outline_change(picture_, frame(one), frame(other), top) <= rows * body_.size.x;
  }

  // Returns the last frame of the run's start, in which the feet have not yet moved.
  [[nodiscard]] int last_standing(const SheetTag& run) const {
    int last = run.first;
    while (last < run.last && have_the_same_feet(run.first, last + 1)) {
      ++last;
    }
    return last;
  }

  // The greatest change from one frame of a cycle to the next.
  [[nodiscard]] int greatest_step(int first, int last) const {
    int greatest = 0;
    for (int index = first; index < last; ++index) {
      greatest = std::max(greatest, change(index, index + 1));
    }
    return greatest;
  }

 private:
  [[nodiscard]] const SheetFrame& frame(int index) const {
    return sheet_.frames.at(static_cast<std::size_t>(index));
  }

  const Picture& picture_;
  const SpriteSheet& sheet_;
  PixelBox body_;
};

// A strip usually has its standing frames, then a run, and perhaps one frame each to rise and fall.
ClipTags clips_in_a_strip(const Outlines& outlines, SheetTag rest) {
  ClipTags clips{{Clip::idle, {"", rest.first, outlines.last_standing(rest)}}};
  const int after_idle = clips[Clip::idle].last + 1;
  if (after_idle > rest.last) {
    return clips;
  }
  const auto stands_out = [&](int one, int other, int first, int last) {
    return 4 * outlines.change(one, other) > 5 * outlines.greatest_step(first, last);
  };
  if (length_of(clips[Clip::idle]) > 1 ||
      stands_out(rest.first, after_idle, after_idle, rest.last)) {
    rest.first = after_idle;
  }
  // A cycle's last frame leads back to its first, and a fall does not.
  const int before_jump = rest.last - 2;
  if (length_of(rest) >= 5 && stands_out(rest.last, rest.first, rest.first, before_jump)) {
    clips[Clip::rise] = {"", rest.last - 1, rest.last - 1};
    clips[Clip::fall] = {"", rest.last, rest.last};
    rest.last = before_jump;
  }
  clips[Clip::run] = rest;
  return clips;
}

// Rows usually go idle, run, jump, fall. The feet say which of the first rows is which.
ClipTags clips_in_rows(const Outlines& outlines, std::vector<SheetTag> rows) {
  ClipTags clips;
  const auto stands = [&](const SheetTag& row) { return outlines.last_standing(row) == row.last; };
  const auto take = [&](Clip clip, std::vector<SheetTag>::iterator row) {
    if (row != rows.end()) {
      clips[clip] = *row;
      rows.erase(row);
    }
  };
  take(Clip::idle, !stands(rows[0]) && length_of(rows[1]) > 1 && stands(rows[1]) ? rows.begin() + 1
                                                                                 : rows.begin());
  const auto running = std::ranges::find_if(
      rows, [&](const SheetTag& row) { return length_of(row) > 2 && !stands(row); });
  take(Clip::run, running == rows.end() ? rows.begin() : running);
  take(Clip::rise, rows.begin());
  if (!rows.empty() && length_of(rows.front()) <= 3) {
    take(Clip::fall, rows.begin());
  }
  return clips;
}

}  // namespace

std::vector<SheetTag> tags_of_rows(const SpriteSheet& sheet, const std::vector<bool>& blank) {
  std::vector<SheetTag> rows;
  for (std::size_t index = 0; index < sheet.frames.size(); ++index) {
    if (blank[index]) {
      continue;
    }
    const int row = sheet.frames[index].box.at.y - sheet.frames.front().box.at.y;
    const std::string name = fmt::format("Row {}", row / sheet.frame_size.y + 1);
    if (rows.empty() || rows.back().name != name) {
      rows.push_back({name, static_cast<int>(index)});
    }
    rows.back().last = static_cast<int>(index);
  }
  return rows.size() > 1 ? rows : std::vector<SheetTag>{};
}

ClipTags guess_clips(const Picture& picture, const SpriteSheet& sheet,
                     const std::vector<bool>& blank) {
  ClipTags clips = clips_by_name(sheet.tags);
  if (clips.empty()) {
    const SheetTag all{
        "", static_cast<int>(std::find(blank.begin(), blank.end(), false) - blank.begin()),
        static_cast<int>(blank.rend() - std::find(blank.rbegin(), blank.rend(), false)) - 1};
    const Outlines outlines(picture, sheet, all.first);
    clips = sheet.tags.size() > 1 ? clips_in_rows(outlines, sheet.tags)
                                  : clips_in_a_strip(outlines, all);
  }
  split_the_jump(clips);
  return clips;
}

}  // namespace hangtime
