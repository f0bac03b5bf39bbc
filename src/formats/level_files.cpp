#include "formats/level_files.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/replay_file.hpp"
#include "levels/import/image_size.hpp"
#include "levels/loading/map_file.hpp"
#include "levels/loading/project_choices.hpp"
#include "levels/text/text_room.hpp"

namespace hangtime {
namespace {

using FileKind = std::optional<std::string_view>;
using Clue = std::pair<std::string_view, std::string_view>;  // text to find, and the file kind

constexpr std::string_view kAMapFile = "a file of an editor's or an engine's level";

// Extensions of a map's supporting files. has_a_map_ending covers the maps themselves.
constexpr auto kMapFileEndings =
    std::to_array<std::string_view>({".tsj", ".tx", ".tj", ".world", ".tiled-project", ".ase",
                                     ".aseprite", ".tres", ".godot", ".yyp"});
constexpr auto kEngineFileEndings =
    std::to_array<std::string_view>({".tres", ".res", ".yy", ".yyz"});

// TypeScript also uses the extension ".tsx", so a Tiled tileset is recognised by its XML element.
constexpr auto kXmlClues = std::to_array<Clue>({{"<map ", "a level"},
                                                {"<map>", "a level"},
                                                {"<tileset", kAMapFile},
                                                {"<template", kAMapFile}});

constexpr auto kDamagedJsonClues = std::to_array<Clue>({{R"("hangtime-replay")", "a replay"},
                                                        {R"("steps")", "a replay"},
                                                        {R"("layers")", kAMapFile},
                                                        {R"("tilewidth")", kAMapFile},
                                                        {R"("jsonVersion")", kAMapFile}});

FileKind kind_by_clues(std::string_view text, std::span<const Clue> clues) {
  const auto clue = std::ranges::find_if(
      clues, [&](const Clue& one) { return text.find(one.first) != std::string_view::npos; });
  return clue == clues.end() ? FileKind{} : clue->second;
}

FileKind kind_of_json(std::string_view text) {
  try {
    if (is_map_json(text, "")) {
      return kAMapFile;
    }
    return is_replay(text, "") ? FileKind("a replay") : std::nullopt;
  } catch (const UserError&) {
    return kind_by_clues(text, kDamagedJsonClues);
  }
}

// Recognises a text room that fails to parse, because of a typo or a missing spawn, by its being
// mostly ground and empty space.
bool is_drawn_like_a_room(std::string_view text) {
  std::size_t rows = 0;
  std::size_t characters = 0;
  std::size_t terrain = 0;
  LineReader lines(text, "");
  while (const auto line = lines.next()) {
    const std::string_view row = trim(*line);
    if (!row.empty() && !row.starts_with(';') && !row.starts_with('@')) {
      ++rows;
      for (const char character : row) {
        characters += character == ' ' ? 0 : 1;
        terrain += character == '.' || character == '#' ? 1 : 0;
      }
    }
  }
  return rows > 1 && 2 * terrain >= characters && text.find('#') != std::string_view::npos;
}

bool opens_as_a_room(std::string_view text) {
  Warnings faults;
  warn_on_error(faults, [&] { static_cast<void>(parse_text_room(text, "")); });
  return faults.empty();
}

FileKind kind_of_text(std::string_view text) {
  if (!opens_as_json(text) && (is_drawn_like_a_room(text) || opens_as_a_room(text))) {
    return "a level";
  }
  if (trim(text).starts_with('<')) {
    return kind_by_clues(text, kXmlClues);
  }
  return trim(text).starts_with('{') || trim(text).starts_with('/') ? kind_of_json(text)
                                                                    : std::nullopt;
}

}  // namespace

FileKind level_file_kind(const fs::path& path) {
  if (!is_replaced_by_a_write(path)) {
    return std::nullopt;
  }
  const fs::path file = full_path(path);
  if (has_a_map_ending(file)) {
    return "a level";
  }
  if (std::ranges::count(kMapFileEndings, folded(file.extension().string())) > 0) {
    return kAMapFile;
  }
  if (std::ranges::count(kEngineFileEndings, folded(file.extension().string())) > 0) {
    return "a file of a Godot or GameMaker project";
  }
  if (file.filename() == kProjectChoicesName) {
    return "a project's choices";
  }
  if (image_size(file)) {
    return "an image, which a level may use";
  }
  try {
    return kind_of_text(read_text(file, kMostMapFileBytes));
  } catch (const UserError&) {
    return std::nullopt;
  }
}

}  // namespace hangtime
