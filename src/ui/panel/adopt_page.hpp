// The page that starts a tuning from the numbers in the user's own script.
#pragma once

#include <array>
#include <optional>
#include <string>

#include "formats/controller.hpp"
#include "formats/settings.hpp"
#include "ui/widgets/widgets.hpp"
#include "workbench/commands.hpp"
#include "workbench/tuning/shown_tuning.hpp"

namespace hangtime {

// What the File menu and the list of presets call the page.
constexpr const char* kAdoptTitle = "Start from your game...";

class AdoptPage {
 public:
  AdoptPage(const Settings& settings, const ShownTuning& shown, CommandQueue& commands,
            Widgets& widgets)
      : settings_(settings), shown_(shown), commands_(commands), widgets_(widgets) {}

  // Takes the engine and the scale from the settings and the tuning. Typed numbers are kept.
  void open();
  // Returns true if the user is done with the page.
  bool draw();

 private:
  void draw_number(const ControllerField& field);
  void draw_scale();
  void draw_outcome();
  [[nodiscard]] command::Adopt request() const;

  const Settings& settings_;
  const ShownTuning& shown_;
  CommandQueue& commands_;
  Widgets& widgets_;
  Engine engine_ = Engine::godot;
  // In the order of Engine. Godot's are its starter script's, and the others are only examples.
  std::array<Controller, kEngineNames.size()> typed_{
      {{0.3, 7, 4}, {980, 400, 300}, {29.43, 14, 8}}};
  double tile_size_ = 0;
  std::optional<double> pixels_per_unit_;
  std::optional<command::Adopt> tried_;  // the request that `outcome_` describes
  std::string outcome_;
  bool is_refused_ = false;
};

}  // namespace hangtime
