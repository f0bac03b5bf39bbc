// The commands that change a setting or show a notice.
#include "workbench/apply.hpp"

namespace hangtime {
namespace {

struct SettingsHandler {
  Settings& settings;
  Notices& notices;

  void operator()(command::SetFlag set) const { settings.*set.flag = set.on; }
  void operator()(command::SetVolume set) const { settings.volume = set.volume; }

  void operator()(command::SetUnitSystem set) const {
    settings.units.system = set.system;
    for (const Engine engine : {Engine::gamemaker, Engine::godot, Engine::unity}) {
      settings.engine = is_native_to(set.system, engine) ? engine : settings.engine;
    }
  }

  void operator()(command::SetEngine set) const {
    settings.engine = set.engine;
    if (!is_native_to(settings.units.system, set.engine)) {
      settings.units.system = units_of(set.engine);
    }
  }

  void operator()(command::SetPixelsPerUnit set) const {
    if (settings.units.system == UnitSystem::metres_second) {
      settings.units.pixels_per_metre = set.pixels;
    } else {
      settings.units.pixels_per_unit = set.pixels;
    }
  }

  void operator()(const command::SetStepping& set) const {
    settings.stepping.at(index_of(set.engine)) = set.stepping;
  }

  void operator()(const command::Notify& notice) const { notices.add(notice.tone, notice.text); }
  void operator()(const command::Warn& warn) const { notices.warn(warn.warnings); }
};

}  // namespace

void apply_command(WorkbenchState& state, Host& /*host*/, const command::SettingsCommand& command) {
  std::visit(SettingsHandler{state.settings, state.notices}, command);
}

}  // namespace hangtime
