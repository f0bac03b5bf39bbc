// The on-screen controls, which are drawn over the room while a touch screen is in use.
#pragma once

#include <SDL.h>

#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "platform/devices.hpp"
#include "ui/overlays/hud.hpp"
#include "ui/widgets/control_index.hpp"
#include "workbench/play/session.hpp"
#include "workbench/tuning/document.hpp"

namespace hangtime {

class TouchControls {
 public:
  TouchControls(const Session& session, const Document& document)
      : session_(session), document_(document) {}

  // Returns true if the finger landed on a control, and so is not for the panel or the room. It may
  // then slide from one of the player's buttons to another. `at` is in points.
  bool handle(const SDL_TouchFingerEvent& finger, ImVec2 at);
  [[nodiscard]] ActionSet held() const;

  // Call one of these on each frame.
  void draw(Hud& hud, ControlIndex& index);
  void hide() {
    keys_.clear();
    sprints_ = false;
  }

 private:
  struct Key {
    Action action;
    std::string_view label;
    Box box;  // in points
  };

  void add_player_keys(ImVec2 view, float unit);
  [[nodiscard]] std::optional<Action> action_at(ImVec2 at) const;

  const Session& session_;
  const Document& document_;
  std::vector<Key> keys_;
  std::map<SDL_FingerID, std::optional<Action>> fingers_;
  // A thumb can't hold Sprint and press Jump, so a tap switches this on and the next tap off.
  bool sprints_ = false;
};

}  // namespace hangtime
