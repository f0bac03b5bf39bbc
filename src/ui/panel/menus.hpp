// What is in the File, Edit, View and Help menus.
#pragma once

#include <array>
#include <cstdint>
#include <functional>

#include "platform/devices.hpp"
#include "ui/widgets/menu_bar.hpp"
#include "workbench/commands.hpp"
#include "workbench/state.hpp"

namespace hangtime {

// The menu items that change only what the panel shows.
enum class PanelAction : std::uint8_t {
  show_settings,
  show_adopt,
  show_character,
  show_keys,
  show_chart,
  show_comparison,
  search,
  pick_start,
  hide,
  make_way_for_a_strip,
};

class Menus {
 public:
  Menus(const WorkbenchState& state, const Devices& devices, CommandQueue& commands,
        std::function<void(FileTask)> begin_task, std::function<void(PanelAction)> act);

  [[nodiscard]] std::array<Menu, 4> all() const;

 private:
  [[nodiscard]] std::vector<MenuItem> file() const;
  [[nodiscard]] std::vector<MenuItem> edit() const;
  [[nodiscard]] std::vector<MenuItem> view() const;
  [[nodiscard]] std::vector<MenuItem> help() const;

  [[nodiscard]] const char* unless_sketching(const char* shortcut) const;
  [[nodiscard]] std::string key_of(Action action) const;
  [[nodiscard]] std::function<void()> issuing(Command command, bool is_possible = true) const;
  [[nodiscard]] std::function<void()> beginning(FileTask task) const;
  [[nodiscard]] std::function<void()> acting(PanelAction action) const;
  [[nodiscard]] MenuItem switch_for(const char* label, bool Settings::*flag,
                                    std::string shortcut = {}) const;
  [[nodiscard]] MenuItem strip_for(const char* label, bool Settings::*flag, Action key) const;

  const WorkbenchState& state_;
  const Devices& devices_;
  CommandQueue& commands_;
  std::function<void(FileTask)> begin_task_;
  std::function<void(PanelAction)> act_;
};

}  // namespace hangtime
