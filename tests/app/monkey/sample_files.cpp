#include "app/monkey/sample_files.hpp"

#include <array>
#include <fstream>
#include <iterator>
#include <string_view>
#include <utility>

#include "formats/tuning_file.hpp"
#include "sim/parameters.hpp"

namespace hangtime {
namespace {

constexpr auto kSampleTexts = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"notes.json", "// why\n{\"grav\": 0.5, \"notes\": null, \"lives\": 3, \"name\": \"%s##\"}"},
    {"broken.json", R"({"grav": 0.)"},
    {"empty.txt", ""},
    {"caf\xE9 ##%n 🦊.json", R"({"air_jumps": 2, "dash_speed": 6})"},
    {"keys.json", R"({"keyboard": {"jump": ["J", "Escape"], "left": []}, "dead_zone": 0})"},
    {"spawn-only.txt", "P"},
    {"short.txt", "@next no-goal.txt\n@preset polished\n@title %s\xFF\nP*G\n###"},
    {"no-goal.txt", "@preset gone\n@sign 1 ##%s\n@platform A up 2\n.1O.H..<\nP/\\.HAA.\n###S#^^I"},
    {"high-goal.txt", "###\n#G#\n#.#\n#.#\n#.#\n#.#\n#.#\n#P#\n###"},
    {"unmarked.tmx", R"(<map width="2" height="2" tilewidth="32" tileheight="32">
<layer name="##%s"><data encoding="csv">0,0,1,1</data></layer>
<layer name=""><data encoding="csv">1,0,0,0</data></layer></map>)"},
    {"run.json", R"({"level_file": "short.txt", "steps": [{"frames": 30, "dir": 1},
{"set": {"grav": 0}, "pressed": ["jump"]}, {"frames": 30, "held": ["jump"]}]})"},
    {"no-steps.json", R"({"level": "playground", "steps": []})"},
    {"map-run.json", R"({"level_file": "course.tmx", "steps": [{"frames": 90, "dir": 1}]})"},
});

constexpr auto kSampleSources = std::to_array<std::string_view>(
    {"tests/fixtures/tiled", "tests/fixtures/released", "tests/fuzz/seeds", "assets/levels",
     "assets/sprites/scout.png"});

// With about one key in `one_in` at an end of its limits or of its slider.
std::string extreme_tuning(int one_in, Dice& dice) {
  TuningFile file;
  for (const Parameter& parameter : parameters()) {
    const std::array ends{parameter.limits.min, parameter.limits.max, parameter.slider.min,
                          parameter.slider.max};
    if (dice.one_in(one_in)) {
      set_value(file.values, parameter, dice.one_of(ends));
    }
  }
  return tuning_json(file);
}

// With something to draw on every tile.
std::string dense_room(Dice& dice) {
  std::string text = "P";
  for (int row = 0; row < 70; ++row) {
    text += '\n';
    for (int column = 0; column < 120; ++column) {
      text += dice.one_of(std::string_view("-|-|-|#I=/\\^v{}S<>OHCG"));
    }
  }
  return text;
}

void write_bytes(const fs::path& path, std::string_view bytes) {
  std::ofstream(path, std::ios::binary) << bytes;
}

}  // namespace

std::vector<fs::path> write_sample_files(const fs::path& folder, Dice& dice) {
  for (const std::string_view source : kSampleSources) {
    fs::copy(fs::path(HANGTIME_SOURCE_DIR) / source, folder);
  }
  for (const auto& [name, text] : kSampleTexts) {
    write_bytes(folder / name, text);
  }
  for (const int one_in : {1, 3, 10, 30}) {
    write_bytes(folder / ("extreme-" + std::to_string(one_in) + ".json"),
                extreme_tuning(one_in, dice));
  }
  write_bytes(folder / "dense.txt", dense_room(dice));
  fs::create_directory(folder / "sub");
  std::vector<fs::path> paths = entries_of(folder);
  paths.push_back(folder / "absent.json");
  return paths;
}

void disturb_file(const fs::path& path, Dice& dice) {
  if (!is_file(path)) {
    return;
  }
  std::ifstream file(path, std::ios::binary);
  std::string bytes(std::istreambuf_iterator<char>(file), {});
  file.close();
  if (bytes.empty() || dice.one_in(8)) {
    fs::remove(path);
    return;
  }
  const auto place = static_cast<std::size_t>(dice.between(0, static_cast<int>(bytes.size()) - 1));
  if (dice.one_in(4)) {
    bytes.resize(place);
  } else if (dice.one_in(2)) {
    bytes[place] = dice.one_of(std::string_view("#.0129 "));
  } else {
    bytes += '\n';
  }
  write_bytes(path, bytes);
}

}  // namespace hangtime
